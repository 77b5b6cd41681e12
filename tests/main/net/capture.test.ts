import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Capture } from '../../../main/net/capture/index.ts';
import { KeyHistory } from '../../../main/net/capture/key-history.ts';
import { Isaac } from '../../../main/net/isaac.ts';
import { UserError } from '../../../shared/errors.ts';
import { toHex } from '../../support/bytes.ts';
import {
  ethernetFrames,
  ethernetPcap,
  ipv4,
  ipv6,
  LINKS,
  pcap,
  pcapng,
  recordSession,
  type Udp,
} from '../../support/captures.ts';
import { mutation } from '../../support/mutation.ts';
import { seededRandom, stormy } from '../../support/network.ts';

const SESSION = recordSession();
const FRAMES = ethernetFrames(SESSION.datagrams);

function read(...chunks: Uint8Array[]) {
  const capture = new Capture('x.pcap', chunks);
  const all = [...capture.messages()];
  const of = (session: number) => {
    const one = (way: string) =>
      all.filter((m) => m.session === session && m.direction === way).map((m) => toHex(m.bytes));
    return { s2c: one('s2c'), c2s: one('c2s') };
  };
  return { all, of, counts: capture.counts, ending: capture.ending };
}

const hexOf = ({ messages }: typeof SESSION) => ({
  s2c: messages.s2c.map(toHex),
  c2s: messages.c2s.map(toHex),
});

function expectWhole(file: Uint8Array, session = SESSION) {
  const result = read(file);
  expect(result.of(1)).toEqual(hexOf(session));
  expect(result.ending).toBe('complete');
  expect(result.counts).toEqual({
    sessions: 1,
    datagrams: session.datagrams.length,
    badChecksums: 0,
    unverified: 0,
    malformed: 0,
    incomplete: 0,
  });
  return result;
}

describe.each([true, false])('little-endian: %s', (little) => {
  const firstS = SESSION.log.find(({ packet }) => packet.fragments.length > 0).atMs / 1000;

  test.each([false, true])('pcap, in nanoseconds: %s', (nano) => {
    expect(expectWhole(pcap(1, FRAMES, { little, nano })).all[0].unixS).toBeCloseTo(firstS, 6);
  });

  test.each([6, 2, 3])('pcapng with blocks of type %i', (block) => {
    const [first] = expectWhole(pcapng(1, FRAMES, { little, block })).all;
    expect(first.unixS).toBeCloseTo(block === 3 ? 0 : firstS, 6);
  });
});

test('pcapng sections can differ in byte order and link type', () => {
  const raw = SESSION.datagrams.slice(20).map((udp) => ({ bytes: ipv4(udp), atMs: udp.atMs }));
  expectWhole(Buffer.concat([pcapng(1, FRAMES.slice(0, 20)), pcapng(101, raw, { little: false })]));
});

test.each(Object.keys(LINKS))('%s, with IPv4 and IPv6', (name) => {
  const [type, wrap] = LINKS[name];
  for (const ip of [ipv6, (udp: Udp) => ipv4(udp, { options: 8 })]) {
    expectWhole(
      pcap(
        type,
        SESSION.datagrams.map((udp) => ({ ...udp, bytes: wrap(ip(udp)) })),
      ),
    );
  }
});

test.each([0, 9, 60_000])('a made-up IP and UDP length of %i', (length) => {
  const frames = SESSION.datagrams.map((udp) => ({ ...udp, bytes: ipv4(udp, { length }) }));
  expectWhole(pcap(101, frames));
});

test('a resent or duplicated message counts once, on a port above the client’s', () => {
  const session = recordSession({ fate: stormy(2), seed: 2, count: 60, serverPort: 61234 });
  expect(session.log.some(({ packet }) => packet.flags & 1)).toBe(true);
  const result = read(ethernetPcap(session.datagrams.flatMap((udp) => [udp, udp])));
  expect(result.of(result.counts.sessions)).toEqual(hexOf(session));
  expect(result.counts.badChecksums).toBe(0);
});

test('other traffic is passed over, even on the usual port', () => {
  const random = seededRandom(1);
  const frames = SESSION.datagrams.flatMap((udp, index) => {
    const noise = new Uint8Array(index * 3).map(() => (index % 2 ? random() * 256 : 0));
    const other: Udp = { ...udp, from: [7, 9001], to: [1, 50000], payload: noise };
    const arp = Buffer.concat([Buffer.alloc(12), Uint8Array.of(8, 6), ipv4(udp)]);
    const frames = [ipv4(other), ipv4(udp, { protocol: 6 }), ipv4(udp)].map(LINKS.ethernet[1]);
    return [arp, noise, ...frames].map((bytes) => ({ bytes, atMs: udp.atMs }));
  });
  expectWhole(pcap(1, frames));
});

test('begun at any datagram, it finds the directions and calls no checksum bad', () => {
  const session = recordSession({ serverPort: 61234 });
  const whole = hexOf(session);
  for (let start = 2; start < session.datagrams.length; start++) {
    const result = read(ethernetPcap(session.datagrams.slice(start)));
    for (const way of ['s2c', 'c2s'] as const) {
      const missed = session.log
        .slice(0, start)
        .flatMap(({ direction, packet }) => (direction === way ? packet.fragments : []));
      const missedCount = new Set(missed.map(({ message }) => message)).size;
      expect(result.of(1)[way]).toEqual(whole[way].slice(missedCount));
    }
    expect(result.counts).toMatchObject({
      datagrams: session.datagrams.length - start,
      badChecksums: 0,
    });
  }
});

test('sessions are kept apart: side by side, and one after another on the same ports', () => {
  const beside = recordSession({ seed: 2, clientPort: 50001 });
  const elsewhere = recordSession({ seed: 3, serverPort: 9002 });
  const after = recordSession({ seed: 4 });
  const together = [SESSION, beside, elsewhere].flatMap(({ datagrams }) => datagrams);
  const result = read(
    ethernetPcap([...together.sort((a, b) => a.atMs - b.atMs), ...after.datagrams]),
  );
  expect([1, 2, 3, 4].map(result.of)).toEqual([SESSION, beside, elsewhere, after].map(hexOf));
  expect(result.counts).toMatchObject({ sessions: 4, badChecksums: 0, unverified: 0 });
});

describe('one fragment of a long message', () => {
  const index = SESSION.log.findIndex(
    ({ direction, packet }) => direction === 's2c' && packet.fragments[0]?.count > 1,
  );
  const udp = SESSION.datagrams[index];
  const whole = hexOf(SESSION);
  const rest = {
    ...whole,
    s2c: whole.s2c.toSpliced(SESSION.log[index].packet.fragments[0].message, 1),
  };

  test.each([
    ['missing', [], {}],
    ['altered', [udp.payload.with(40, udp.payload[40] ^ 1)], { badChecksums: 1 }],
    ['clipped', [udp.payload.subarray(0, 60)], { malformed: 1 }],
  ])('%s costs only that message', (_, payloads, counts) => {
    const changed = payloads.map((payload) => ({ ...udp, payload }));
    const result = read(ethernetPcap(SESSION.datagrams.toSpliced(index, 1, ...changed)));
    expect(result.of(1)).toEqual(rest);
    expect(result.counts).toMatchObject({
      badChecksums: 0,
      malformed: 0,
      incomplete: 1,
      ...counts,
    });
  });
});

test('keys stay known through a long session with holes, and beyond reach are not bad', () => {
  const stream = new Isaac(9);
  const keys = Array.from({ length: 140_000 }, () => stream.next());
  const history = new KeyHistory(9);
  const check = (index: number) => history.check(keys[index], index + 2);
  const verdicts = new Set<string>();
  for (let index = 0; index <= 100_000; index += index % 1000 ? 1 : 500) verdicts.add(check(index));
  expect([...verdicts, check(95_000)]).toEqual(['good', 'good']);
  expect(history.check(1, 95_003)).toBe('bad');
  check(130_000);
  expect(check(130_001)).toBe('unknown');
});

test.each([pcap, pcapng])('a file cut short gives what came before the cut (%#)', (format) => {
  const file = format(1, FRAMES);
  const whole = read(file).all;
  for (const length of [file.length - 1, (file.length >> 1) | 1]) {
    const { all, ending } = read(file.subarray(0, length));
    expect(ending).toBe('cut-short');
    expect(all.length).toBeGreaterThan(5);
    expect(all).toEqual(whole.slice(0, all.length));
  }
});

test('a record that claims four gigabytes is damage', () => {
  const result = read(pcap(1, FRAMES), Buffer.alloc(64, 0xff));
  expect([result.ending, result.of(1)]).toEqual(['damaged', hexOf(SESSION)]);
});

test('messages come out while the file is still being read, whatever its chunks', () => {
  const file = pcapng(1, FRAMES);
  let at = 0;
  function* trickle() {
    while (at < file.length) yield file.subarray(at, (at += 7));
  }
  const messages = new Capture('x', trickle()).messages();
  const first = messages.next().value;
  expect(at).toBeLessThan(1000);
  expect([first, ...messages]).toEqual(read(file).all);
});

test.each([
  ['is empty', Buffer.alloc(0)],
  ['is not a pcap or pcapng capture', Buffer.from('hello there')],
  ['is compressed; unpack it first', Uint8Array.of(0x1f, 0x8b, 8, 0, 0)],
  ['is cut short before its first packet', pcap(1, FRAMES).subarray(0, 10)],
  ['has link type 105', pcap(105, FRAMES)],
])('a file that %s says so', (problem, file) => {
  expect(() => read(file)).toThrow(UserError);
  expect(() => read(file)).toThrow(`x.pcap ${problem}`);
});

test('a mutated capture gives messages or a UserError', async () => {
  const frames = FRAMES.slice(0, 12);
  const files = fc.constantFrom(
    pcap(1, frames),
    pcapng(1, frames),
    pcapng(1, frames, { block: 3 }),
  );
  const property = fc.property(files, mutation, (file, mutate) => {
    try {
      const sizes = read(mutate(file)).all.map(({ bytes }) => bytes.length);
      expect(sizes.reduce((sum, size) => sum + size, 0)).toBeLessThan(file.length);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
