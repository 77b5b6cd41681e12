import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonLines, acdream } from '../support/cli.ts';
import { describeReference, referenceJson, referencePath } from '../support/reference.ts';

function countRecords(path: string) {
  const file = readFileSync(path);
  let records = 0;
  for (let at = 24; at < file.length; at += 16 + file.readUInt32LE(at + 8)) records++;
  return records;
}

/** Every record is a sound datagram with a known key, and every message is read whole. */
async function decodeCleanly(name: string) {
  const path = referencePath(name);
  const { stdout, stderr, code } = await acdream(['capture', path, '--json']);
  expect([code, stderr]).toEqual([0, '']);
  const lines = jsonLines(stdout);
  expect(lines.pop()).toEqual({
    summary: {
      datagrams: countRecords(path),
      badChecksums: 0,
      messages: lines.length,
      undecoded: 0,
    },
    details: { sessions: 1, unverified: 0, malformed: 0, incomplete: 0 },
  });
  expect(lines.filter((line) => !line.fields)).toEqual([]);
  return lines;
}

function tally(values: string[]) {
  const groups = Map.groupBy(values, (value) => value);
  return Object.fromEntries([...groups].map(([value, all]) => [value, all.length]));
}

describeReference("the retail client's login", 'captures/login-to-character-list.pcap', () => {
  test('decodes in both directions', async () => {
    const lines = await decodeCleanly('captures/login-to-character-list.pcap');
    expect(lines.map(({ direction, name }) => `${direction} ${name}`)).toEqual(
      expect.arrayContaining(['s2c CharacterList', 'c2s DDD_InterrogationResponse']),
    );
  });
});

describeReference('a login to the world', 'captures/login-to-world.pcap', () => {
  test('decodes to the messages of an independent decoder', async () => {
    const expected = referenceJson('captures/login-to-world.expected.json');
    const lines = await decodeCleanly('captures/login-to-world.pcap');
    const going = (way: string) => lines.filter(({ direction }) => direction === way);
    const opcodes = (way: string) => tally(going(way).map(({ opcode }) => opcode));
    const types = (way: string) => tally(going(way).flatMap(({ type }) => type ?? []));

    expect(lines).toHaveLength(expected.consumedToLastByte.messages);
    expect({ serverToClient: opcodes('s2c'), clientToServer: opcodes('c2s') }).toEqual(
      expected.opcodes,
    );
    expect([types('s2c'), types('c2s')]).toEqual([expected.gameEvents, expected.gameActions]);
    for (const { message, guid } of expected.createdObjects) {
      expect(lines[message]).toMatchObject({
        name: 'CreateObject',
        fields: { guid: Number(guid) },
      });
    }
  });
});
