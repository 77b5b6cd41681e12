import { expect, test } from 'vitest';
import { Flag, hasFlag } from '../../../main/net/packet.ts';
import {
  EPOCH_S,
  logging,
  losing,
  Network,
  numberedMessage,
  perfect,
  seededRandom,
  STEP_MS,
  stormy,
  type Passage,
} from '../../support/network.ts';

const action = (number: number, size?: number) => numberedMessage(0xf7b1, number, size);
const event = (number: number, size?: number) => numberedMessage(0xf7b0, number, size);
const carries = (direction: string) => (passage: Passage) =>
  passage.direction === direction && passage.packet.fragments.length > 0;

test('100,000 messages cross a storm each way, once and in order, in bounded memory', () => {
  const total = 100_000;
  const random = seededRandom(2);
  const sizes = Array.from({ length: total }, () =>
    random() < 0.005 ? 449 + Math.floor(random() * 2000) : 8 + Math.floor(random() * 40),
  );
  const network = Network.connected(stormy(3));
  const { client, server, toClient, toServer } = network;
  const arrived = { toClient: 0, toServer: 0 };
  let sent = 0;
  let mostBufferedBytes = 0;
  let mostUnacked = 0;

  while (arrived.toClient < total || arrived.toServer < total) {
    for (const end = Math.min(total, sent + 5); sent < end; sent++) {
      client.send(9, action(sent, sizes[sent]));
      server.send(network.seat, 10, event(sent, sizes[sent]));
    }
    network.step();
    for (const [side, inbox, make] of [
      ['toClient', toClient, event],
      ['toServer', toServer, action],
    ] as const) {
      for (const bytes of inbox.splice(0)) {
        const number = arrived[side]++;
        if (Buffer.compare(bytes, make(number, sizes[number]))) expect.fail(`${side} ${number}`);
      }
    }
    mostBufferedBytes = Math.max(mostBufferedBytes, client.stats.bufferedBytes);
    mostUnacked = Math.max(mostUnacked, client.stats.unackedPackets);
    if (network.closed || network.nowMs > 1_000_000) expect.fail(network.closed ?? 'stalled');
  }

  network.run(10_000);
  expect([toClient, toServer]).toEqual([[], []]);
  expect(mostBufferedBytes).toBeLessThan(1024 * 1024);
  expect(mostUnacked).toBeLessThanOrEqual(256);
  expect(client.stats).toMatchObject({ bufferedBytes: 0, badChecksums: 0, malformed: 0 });
  const { resends, resendRequests, duplicates } = client.stats;
  expect(Math.min(resends, resendRequests, duplicates)).toBeGreaterThan(1000);
});

const PHASES_MS = [0, 300, 700, 1100, 1500, 1900];

test.each(PHASES_MS)('a lost last action arrives with no further input (at %i ms)', (phaseMs) => {
  const network = Network.connected(losing(carries('c2s')));
  network.run(10_000 + phaseMs);
  network.client.send(9, action(1));
  network.runUntil(() => network.toServer.length, 1000);
  expect(network.toServer).toEqual([action(1)]);
  expect(network.client.stats.resends).toBeGreaterThan(0);
});

test('it still arrives within 5 s when every NAK is lost too', () => {
  const first = losing(carries('c2s'));
  const network = Network.connected((p) => (p.packet.requestRetransmit ? [] : first(p)));
  network.client.send(9, action(1));
  expect(network.runUntil(() => network.toServer.length, 5000)).toBe(true);
});

test.each(PHASES_MS)('a lost last server message arrives within 5 s (at %i ms)', (phaseMs) => {
  const network = Network.connected();
  network.run(10_000 + phaseMs);
  network.fate = losing(carries('s2c'), 2);
  network.server.send(network.seat, 9, event(1));
  network.runUntil(() => network.toClient.length, 5000);
  expect(network.toClient).toEqual([event(1)]);
});

test("a burst stays inside ACE's key window, even while its first packet keeps getting lost", () => {
  const network = Network.connected();
  network.fate = losing(({ packet }) => packet.fragments[0]?.message === 1, 40);
  const burst = Array.from({ length: 1000 }, (_, number) => action(number, 440));
  for (const message of burst) network.client.send(9, message);
  network.runUntil(() => network.toServer.length === burst.length, 120_000);
  expect(network.toServer).toEqual(burst);
});

test('a server burst far longer than the receive window arrives when its start is lost', () => {
  const network = Network.connected();
  network.fate = losing(carries('s2c'), 5000);
  for (let number = 0; number < 6000; number++) {
    network.server.send(network.seat, 9, event(number, 440));
  }
  network.runUntil(() => network.toClient.length === 6000, 30_000);
  expect(network.toClient.at(-1)).toEqual(event(5999, 440));
});

test('the client avoids the packets that stall ACE, and never acks past a gap', () => {
  const log: Passage[] = [];
  const storm = stormy(4);
  const reached = new Set([1]);
  const network = Network.connected(
    logging(log, (passage) => {
      const { direction, packet } = passage;
      const delays = storm(passage);
      if (direction === 's2c' && delays.length > 0) {
        if (hasFlag(packet, Flag.keyed) || packet.rejectRetransmit) reached.add(packet.sequence);
      } else if (direction === 'c2s' && packet.ack !== undefined) {
        for (let number = 1; number <= packet.ack; number++) {
          if (!reached.has(number)) expect.fail(`acked ${packet.ack} without ${number}`);
        }
      }
      return delays;
    }),
  );
  for (let number = 0; number < 300; number++) {
    network.client.send(9, action(number));
    network.server.send(network.seat, 9, event(number));
    network.run(100);
  }
  const sent = log.filter(({ direction }) => direction === 'c2s').map(({ packet }) => packet);
  const keyed = sent.filter((packet) => hasFlag(packet, Flag.keyed));
  const plain = sent.filter((packet) => !hasFlag(packet, Flag.keyed));
  const fresh = keyed.filter((packet) => !hasFlag(packet, Flag.resend));
  expect(fresh.map(({ sequence }) => sequence)).toEqual(fresh.map((_, index) => index + 2));
  expect(plain.filter(({ ack }) => ack !== undefined)).toEqual([]);
  expect(keyed.filter(({ requestRetransmit }) => requestRetransmit)).toEqual([]);
  expect(plain.filter(({ requestRetransmit }) => requestRetransmit)).not.toEqual([]);
});

test('messages leave the server by queue, not in the order they were made', () => {
  const network = Network.connected();
  for (const queue of [10, 9, 5, 9]) network.server.send(network.seat, queue, event(queue));
  network.run(100);
  expect(network.toClient).toEqual([5, 9, 9, 10].map((queue) => event(queue)));
});

test('an idle session lasts, on real echo times, and learns the round trip and the clock', () => {
  const log: Passage[] = [];
  const network = Network.connected(logging(log, () => [100]));
  network.run(30 * 60_000);
  expect(network.closed).toBeUndefined();
  expect(network.serverEvents.at(-1).kind).toBe('connected');
  expect(network.client.stats).toMatchObject({ resends: 0, resendRequests: 0 });
  expect(network.client.stats.roundTripMs).toBeCloseTo(200, 0);
  expect(network.client.serverTimeS).toBeCloseTo(EPOCH_S + network.nowMs / 1000, 2);

  const echoes = log.filter(({ packet }) => packet.echoRequest !== undefined);
  const drifts = echoes.map(({ packet, atMs }) => packet.echoRequest - atMs / 1000);
  expect(Math.max(...drifts) - Math.min(...drifts)).toBeLessThan(0.001);
  const fromServer = log.filter(({ direction }) => direction === 's2c');
  expect(fromServer.filter(({ packet }) => packet.timeSync)).toHaveLength(91);
  expect(fromServer.filter(({ packet }) => packet.ack)).toHaveLength(900);
});

test('a 25 s outage is mended', () => {
  const network = Network.connected();
  network.fate = () => [];
  network.client.send(9, action(1));
  network.server.send(network.seat, 9, event(1));
  network.run(25_000);
  network.fate = perfect;
  network.run(5000);
  expect([network.toServer, network.toClient]).toEqual([[action(1)], [event(1)]]);
  expect(network.closed).toBeUndefined();
});

test('each side gives up on a silent peer', () => {
  const network = Network.connected();
  network.run(STEP_MS);
  network.fate = () => [];
  network.run(31_000);
  expect(network.closed).toBe('silent');
  network.run(32_000);
  expect(network.serverEvents.at(-1)).toMatchObject({ kind: 'closed', reason: 'timed-out' });
});

test('a message that never comes ends the session rather than blocking it for ever', () => {
  const network = Network.connected();
  network.fate = losing(({ packet }) => packet.fragments[0]?.message === 1, Infinity);
  for (const number of [1, 2]) network.server.send(network.seat, 9, event(number, 440));
  network.run(65_000);
  expect([network.toClient, network.closed]).toEqual([[], 'lost-data']);
});

test('disconnecting sends what was queued, then survives a lost goodbye', () => {
  const network = Network.connected(losing(({ packet }) => hasFlag(packet, Flag.disconnect)));
  network.client.send(9, action(1));
  network.client.disconnect();
  network.run(2500);
  expect([network.toServer, network.closed]).toEqual([[action(1)], 'disconnected']);
  expect(network.serverEvents.at(-1)).toMatchObject({ kind: 'closed', reason: 'disconnected' });
});

test('a backlog that outgrows its limit ends the session', () => {
  const network = Network.connected();
  for (let number = 0; number < 50; number++) network.client.send(9, action(number, 100_000));
  network.step();
  expect(network.closed).toBe('overflow');
});
