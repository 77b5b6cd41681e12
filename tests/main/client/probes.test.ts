import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROBE_HELP, PROBES, Probes, resolvesPathIn } from '../../../main/client/probes.ts';
import { PracticeServer } from '../../../main/practice/server/practice-server.ts';
import { SPAWN } from '../../../main/practice/world/content.ts';
import { hex } from '../../../shared/hex.ts';
import { landblockOf } from '../../../shared/space/position.ts';
import { usePractice } from '../../support/practice.ts';
import { fromSpawn, PuppetServer } from '../../support/puppet-server.ts';
import { lossy } from '../../support/recording.ts';
import { resolveAgain } from '../../support/resolves.ts';
import { endpointOptions, Rig } from '../../support/rig.ts';

const practice = usePractice();
const EVERY_FLAG = Object.fromEntries(PROBES.map(({ variable }) => [variable, '1']));

function probing(env = {}) {
  const [lines, resolves] = [[] as string[], [] as string[]];
  const probes = new Probes(
    (line) => lines.push(line),
    (record) => resolves.push(JSON.stringify(record)),
  );
  const warnings = probes.adopt(env);
  return { probes, lines, resolves, warnings, trace: probes.trace(() => 7) };
}

/** Runs among the townsfolk and into a building, then teleports, on a network that loses some. */
function tour(env: object) {
  const probed = probing(env);
  const server = lossy(new PracticeServer(endpointOptions()), 0.1);
  const sent: string[] = [];
  const rig = new Rig(practice, {
    tick: server.tick,
    receive: (datagram, nowMs) => (
      sent.push(`${nowMs} ${datagram.bytes.join()}`),
      server.receive(datagram, nowMs)
    ),
  });
  const seat = rig.connect('Ann', {}, probed.trace);
  rig.until(() => seat.client.idle);
  const town = practice.load({ kind: 'collision', landblock: landblockOf(SPAWN.cell) }).asset;
  const [x, y] = town.solids.find(({ role }) => role === 'building').frame.origin;
  const headingDeg = (Math.atan2(x - SPAWN.origin[0], y - SPAWN.origin[1]) * 180) / Math.PI;
  const { cell, origin } = fromSpawn([-800, -900, 0]);
  seat.type(
    '/jump',
    `/face ${headingDeg}`,
    '/run 12',
    `@teleloc ${hex(cell)} ${origin.join(' ')}`,
    '/wait 1',
  );
  return { ...probed, seat, sent };
}

test('every probe speaks, and none changes a receipt or a datagram', () => {
  const [on, off] = [tour(EVERY_FLAG), tour({})];
  expect(off.lines).toEqual([]);
  expect(on.sent).toEqual(off.sent);
  expect(JSON.stringify(on.seat.receipts) === JSON.stringify(off.seat.receipts)).toBe(true);

  const tags = new Set(on.lines.map((line) => /^\[([a-z-]+)\]/.exec(line)[1]));
  const expected = PROBES.flatMap((probe) => probe.tags).filter(
    (tag) => !['impact', 'dropped', 'opcode'].includes(tag),
  );
  expect(expected.filter((tag) => !tags.has(tag))).toEqual([]);
  const form =
    /^\[(?:(?:net|stream|opcode)\]|[a-z-]+\] guid=0x[0-9A-F]{8})(?: \w+=(?:[^\s"]+|"(?:[^"\\]|\\.)*"))+$/;
  expect(on.lines.filter((line) => !form.test(line))).toEqual([]);
});

test.each([
  ['0', 'off', undefined],
  ['1', 'on', undefined],
  ['0x50000002', 'on for 0x50000002', undefined],
  ['out.jsonl', 'on', 'out.jsonl'],
])('ACDREAM_CAPTURE_RESOLVE=%s is %s', (value, state, path) => {
  const [env, probes] = [{ ACDREAM_CAPTURE_RESOLVE: value }, new Probes(() => {})];
  probes.adopt(env);
  expect(probes.command('')).toContain(`capture-resolve is ${state}:`);
  expect(resolvesPathIn(env)).toBe(path);
});

test('captured resolves come out the same when they are run again', () => {
  const { resolves } = tour({ ACDREAM_CAPTURE_RESOLVE: 'a path' });
  const sample = resolves.filter(
    (line, at) => at % 12 === 0 || /"objects":\[\d|"building"/.test(line),
  );
  expect(sample.length).toBeGreaterThan(100);
  expect(sample.join()).toMatch(/"kind":"place".*"building":true/);
  for (const line of sample) {
    const { result, again } = resolveAgain(line, practice);
    expect(again, line).toEqual(result);
  }
});

test('a flag takes 1 or guids, and ENT follows the player', () => {
  const { trace, probes, lines } = probing({
    ACDREAM_PROBE_PARK: '0x50000002, 80000003',
    ACDREAM_PROBE_ENT: '1',
    ACDREAM_PROBE_CELL: '0',
  });
  trace.follow(0x50000001);
  const speaking = (tag) =>
    [0x50000001, 0x50000002, 0x80000003, 0x80000004].map((guid) => !!trace.at(tag, guid));
  expect(speaking('park')).toEqual([true, true, true, false]);
  expect(speaking('snap')).toEqual([true, false, false, false]);
  expect(trace.at('net')).toBeUndefined();

  expect(probes.command('ENT 0x80000004')).toBe('The probe ent is on for 0x80000004.');
  expect(speaking('snap')).toEqual([false, false, false, true]);
  expect(probes.command('park maybe')).toMatch(/not a list of guids/);
  expect(probes.command('parking')).toMatch(/no probe called parking/);
  expect(probes.command('')).toMatch(/park is on for 0x50000002, 0x80000003/);
  trace.at('park', 0x50000002)({ at: { ...SPAWN, origin: [1, 2.123456, 3] }, absent: undefined });
  expect(lines).toEqual([`[park] guid=0x50000002 tick=7 at=${hex(SPAWN.cell)}:1,2.1235,3`]);
  probes.command('off');
  expect(trace.active).toBe(false);
});

test('an unknown name or an unreadable value gets a warning', () => {
  const { warnings, trace } = probing({
    ACDREAM_PROBE_VISGAET: '1',
    ACDREAM_PROBE_NET: 'Ann',
    PATH: '1',
  });
  expect(warnings).toEqual([
    'ACDREAM_PROBE_VISGAET is not a probe; --help lists them.',
    'ACDREAM_PROBE_NET takes 1 or a list of guids, not "Ann".',
  ]);
  expect(trace.active).toBe(false);
});

test("a server's text cannot forge a line or a field", () => {
  const { trace, lines } = probing(EVERY_FLAG);
  const name = 'Ann" guid=0x1\n[park] \u2028\u0085\x1b[2J\u202e\u{E0001}é';
  trace.at('spawn', 2)({ name });
  const [, quoted] = /^\[spawn\] guid=0x00000002 tick=7 name=([ -<>-Z\\^-~é]+)$/.exec(lines[0]);
  expect(JSON.parse(quoted)).toBe(name);
});

test('unknown and malformed messages are dumped, without their contents', () => {
  const { trace, lines } = probing({ ACDREAM_DUMP_OPCODES: '1' });
  const rig = new Rig(practice, new PuppetServer());
  rig.connect('Ann', {}, trace);
  rig.until(() => rig.server.connected);
  rig.server.sayBytes(Uint8Array.of(0x34, 0x12, 0, 0, 9));
  rig.server.sayBytes(Uint8Array.of(0xe0, 0xf7, 0, 0, 9));
  rig.server.say({ name: 'ServerMessage', fields: { text: 'handled', chatType: 0 } });
  rig.run(0.2);
  expect(lines).toEqual([
    '[opcode] tick=7 opcode=0x1234 why=unknown bytes=5',
    expect.stringMatching(/opcode=0xF7E0 why=malformed name=ServerMessage error=".*" bytes=5$/),
  ]);
});

test('the docs and the help list the same probes as the code', () => {
  const docs = readFileSync(join(import.meta.dirname, '../../../docs/testing.md'), 'utf8');
  const rows = docs
    .split('\n')
    .filter((line) => line.startsWith('| `ACDREAM_'))
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim().replaceAll('`', '')),
    );
  expect(rows).toEqual(
    PROBES.map(({ variable, name, tags, about }) => [variable, name, tags.join(', '), about]),
  );
  for (const { variable } of PROBES) expect(PROBE_HELP).toContain(variable);
});
