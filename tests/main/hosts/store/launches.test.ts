import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { saveBugReport } from '../../../../main/hosts/store/bug-report.ts';
import { Launches } from '../../../../main/hosts/store/launches.ts';
import { Log } from '../../../../main/hosts/store/log.ts';
import { tempDir } from '../../../support/temp.ts';

const DEAD_PID = spawnSync(process.execPath, ['--version']).pid;
const idOf = (day: number, pid: number) => `2020010${day}T000000000Z-${pid}-abcd`;

test("pruning takes the oldest, but never a live client's or a stranger's file", () => {
  const dir = tempDir();
  const launches = new Launches(dir);
  const ids = [idOf(1, process.pid), ...[2, 3, 4, 5].map((day) => idOf(day, DEAD_PID))];
  for (const id of ids.slice(0, 2)) launches.begin(id);
  const names = ids.map((id) => `${id}-001.acrec`);
  const theirs = [`${ids[4]}-001.acrec.bak`, `${ids[4]}-001.invisible.acrec`, 'keep.acrec'];
  mkdirSync(join(dir, 'recordings'));
  for (const name of [...names, ...theirs]) {
    writeFileSync(join(dir, 'recordings', name), new Uint8Array(100));
  }
  const left = () => readdirSync(join(dir, 'recordings')).sort();
  launches.prune('recordings', { bytes: 250, files: 10 });
  expect(left()).toEqual([names[0], names[3], names[4], ...theirs]);
  launches.prune('recordings', { bytes: 1000, files: 1 });
  expect(left()).toEqual([names[0], names[4], ...theirs]);
  expect(launches.filesOf(ids[4], 'recordings')).toEqual([join(dir, 'recordings', names[4])]);
});

test('a crash is claimed once, and neither a live client nor a clean end is one', () => {
  const dir = tempDir();
  const launches = new Launches(dir);
  const [crashed, live, clean] = [idOf(1, DEAD_PID), idOf(2, process.ppid), idOf(3, DEAD_PID)];
  for (const id of [crashed, live, clean]) launches.begin(id);
  launches.end(clean);
  expect([launches.claimCrash(), new Launches(dir).claimCrash()]).toEqual([crashed, undefined]);

  // After a restart, its process id is someone else's.
  utimesSync(join(dir, 'running', live), 0, 0);
  expect(launches.claimCrash()).toBe(live);
});

test('bug reports that are saved in the same millisecond do not share a name', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const dir = tempDir();
  await Promise.all([1, 2, 3].map((day) => saveBugReport(dir, idOf(day, 1), { settings: {} })));
  expect(readdirSync(join(dir, 'bug-reports')).length).toBeGreaterThan(1);
});

test('a log keeps its latest lines in two files', () => {
  const dir = tempDir();
  const log = new Log(join(dir, 'run.log'), 10, expect.fail);
  for (let line = 0; line < 7; line++) log.write(`line ${line}`);
  log.close();
  const texts = readdirSync(dir)
    .sort()
    .map((name) => readFileSync(join(dir, name), 'utf8'));
  expect(texts).toEqual(['line 6\n', 'line 4\nline 5\n']);
});
