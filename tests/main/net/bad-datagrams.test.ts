import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Isaac } from '../../../main/net/isaac.ts';
import { decodeLoginRequest } from '../../../main/net/login-request.ts';
import { decodePacket, encodePacket, Flag, hasFlag } from '../../../main/net/packet.ts';
import { mutation } from '../../support/mutation.ts';
import { logging, Network, numberedMessage, stormy, type Passage } from '../../support/network.ts';

const PEER = { address: '127.0.0.1', port: 50000 };
const message = (number: number) => numberedMessage(0xf7b0, number, 8 + ((number * 331) % 1000));

function exchange(network: Network, count: number) {
  for (let number = 0; number < count; number++) {
    network.client.send(9, message(number));
    network.server.send(network.seat, 9, message(number));
    network.run(100);
  }
}

function sampleTraffic() {
  const log: Passage[] = [];
  exchange(Network.connected(logging(log, stormy(1))), 30);
  return log;
}

test('a mutated datagram is a packet or nothing, and a packet encodes back to itself', async () => {
  const sample = fc.constantFrom(...sampleTraffic().map(({ bytes }) => bytes));
  const property = fc.property(sample, mutation, (original, mutate) => {
    const received = decodePacket(mutate(original));
    if (!received) return;
    const { packet, key } = received;
    if (packet.loginRequest) decodeLoginRequest(packet.loginRequest);
    const again = decodePacket(encodePacket(packet, hasFlag(packet, Flag.keyed) ? key : undefined));
    expect(again.packet).toEqual(packet);
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('with a mutated copy ahead of every datagram, both sides play on', async () => {
  const mutations = fc.array(mutation, { minLength: 20, maxLength: 20 });
  const property = fc.property(mutations, (mutators) => {
    const network = Network.connected();
    let turn = 0;
    network.fate = ({ direction, port, bytes }) => {
      const copy = mutators[turn++ % mutators.length](bytes);
      if (direction === 's2c') network.client.receive(copy, network.nowMs);
      else network.server.receive({ peer: PEER, port, bytes: copy }, network.nowMs);
      return [20];
    };
    exchange(network, 10);
    network.run(3000);
    const expected = Array.from({ length: 10 }, (_, number) => message(number));
    expect(network.toClient.map(String)).toEqual(expected.map(String));
    expect(network.toServer.map(String)).toEqual(expected.map(String));
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
});

test('nonsense under a good checksum never throws, hangs or floods', async () => {
  const sample = fc.constantFrom(...sampleTraffic());
  const property = fc.property(
    fc.array(fc.tuple(sample, mutation), { maxLength: 30 }),
    (inputs) => {
      const log: Passage[] = [];
      const network = Network.connected(logging(log));
      const offer = log.find(({ packet }) => packet.connectRequest).packet.connectRequest;
      const keys = { s2c: new Isaac(offer.serverSeed), c2s: new Isaac(offer.clientSeed) };
      for (const stream of Object.values(keys)) for (let n = 0; n < 100; n++) stream.next();
      for (const [{ direction, port, bytes }, mutate] of inputs) {
        const packet = decodePacket(mutate(bytes))?.packet;
        if (!packet) continue;
        const forged = encodePacket(
          packet,
          hasFlag(packet, Flag.keyed) ? keys[direction].next() : undefined,
        );
        if (direction === 's2c') network.client.receive(forged, network.nowMs);
        else network.server.receive({ peer: PEER, port, bytes: forged }, network.nowMs);
        network.step();
      }
      network.run(1000);
      expect(log.length).toBeLessThan(1000);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

test('each kind of bad datagram is counted', () => {
  const log: Passage[] = [];
  const { client } = Network.connected(logging(log));
  const greeting = log.find(({ packet }) => packet.fragments.length > 0);
  client.receive(new Uint8Array(), 0);
  client.receive(greeting.bytes.subarray(0, -1), 0);
  client.receive(encodePacket({ ...greeting.packet, sequence: 9 }, 12345), 0);
  client.receive(encodePacket({ ack: 1 }).with(20, 2), 0);
  client.receive(greeting.bytes, 0);
  expect(client.stats).toMatchObject({ malformed: 2, badChecksums: 2, duplicates: 1 });
  expect(client.drain().events).toEqual([]);
});

test('fragments that never make a message end the session at a bound', () => {
  const log: Passage[] = [];
  const { client } = Network.connected(logging(log));
  const offer = log.find(({ packet }) => packet.connectRequest).packet.connectRequest;
  const keys = new Isaac(offer.serverSeed);
  const part = { id: 0, count: 0xffff, index: 1, queue: 9, body: new Uint8Array(448) };
  for (let packet = 0; packet < 1000; packet++) {
    const fragments = Array.from({ length: 100 }, (_, n) => ({
      ...part,
      message: 5 + packet * 100 + n,
    }));
    client.receive(encodePacket({ sequence: 2 + packet, fragments }, keys.next()), 0);
  }
  expect(client.drain().events).toEqual([{ kind: 'closed', reason: 'overflow' }]);
  expect(client.stats.bufferedBytes).toBeLessThan(33 * 1024 * 1024);
});
