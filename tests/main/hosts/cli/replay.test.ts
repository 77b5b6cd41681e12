import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { jsonLines, start } from '../../../support/cli.ts';
import { usePractice } from '../../../support/practice.ts';

const practice = usePractice();
const PLAY = ['headless', '--practice', '--quick-portals', '--json'];
const said = (events) => events.flatMap(({ text }) => /^You say, "(.*)"/.exec(text)?.[1] ?? []);

test('/bugreport saves one zip, which replays with probes that were off', async () => {
  const env = { ACDREAM_HOME: practice.freshHome() };
  const played = await start(PLAY, { ...env, ACDREAM_PROBE_PARKING: '1' }).finish(
    '/probe ent\n/run 0.3\n/probe off\nhello\n/bugreport\n',
  );
  expect(played.code).toBe(0);
  expect(played.stderr).toMatch(/^ACDREAM_PROBE_PARKING is not a probe/);
  expect(played.stderr).toMatch(/^\[resolve\] guid=0x5\w{7} /m);
  const { path, message } = jsonLines(played.stdout).find(({ event }) => event === 'bug-report');
  expect(message).toMatch(/chat.*Nothing was uploaded/);
  const files = unzipSync(readFileSync(path));
  const text = (name: RegExp) =>
    Buffer.from(files[Object.keys(files).find((key) => name.test(key))]).toString();
  expect(text(/^logs\//)).toMatch(/^\[resolve\] guid=/m);
  expect(JSON.parse(text(/report.json/))).toMatchObject({
    version: 1,
    versions: { node: process.versions.node },
    settings: { quickPortals: true },
  });

  const replayed = await start(['replay', path, '--headless', '--json', '--why', 'wanderer'], {
    ...env,
    ACDREAM_DUMP_LIVE_SPAWNS: '1',
  }).finish();
  const events = jsonLines(replayed.stdout);
  expect(replayed.code).toBe(0);
  expect(replayed.stderr).toMatch(/^\[spawn\] guid=0x/);
  expect(said(events)).toEqual(['hello']);
  expect(events.slice(-2)).toMatchObject([
    { event: 'why', guid: expect.stringMatching(/^0x5/), drawn: true },
    { event: 'replayed', entities: expect.toSatisfy((count) => count > 1), identical: true },
  ]);
  expect(readdirSync(join(env.ACDREAM_HOME, 'running'))).toEqual([]);
});

test('after kill -9, the next start offers a report, which replays to the last second', async () => {
  const env = { ACDREAM_HOME: practice.freshHome() };
  const victim = start(PLAY, env);
  victim.type('last words\n/run 1.2\n/loc\n');
  while (JSON.parse(await victim.nextLine()).event !== 'location');
  await victim.kill();

  const next = start([...PLAY, '--no-record'], env);
  await next.nextLine();
  const [, run] = /"acdream bugreport (\S+)" saves a report/.exec((await next.stop()).stderr);
  expect(readdirSync(join(env.ACDREAM_HOME, 'recordings'))).toEqual([`${run}-001.acrec`]);
  const { path } = JSON.parse((await start(['bugreport', run, '--json'], env).finish()).stdout);
  const events = jsonLines((await start(['replay', path, '--json'], env).finish()).stdout);
  expect(said(events)).toEqual(['last words']);
  expect(events.at(-1)).toMatchObject({ event: 'replayed', identical: true });
});

test('a file that cannot be replayed is one sentence, before any window opens', async () => {
  const env = { ACDREAM_HOME: practice.freshHome() };
  expect(await start(['replay', import.meta.filename], env).finish()).toEqual({
    code: 1,
    stdout: '',
    stderr: `${import.meta.filename} is not a recording, a bug report, a pcap or a pcapng.\n`,
  });
});
