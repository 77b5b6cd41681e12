import { expect, test } from 'vitest';
import { ClientSession } from '../../main/net/client-session.ts';
import { hash32 } from '../../main/net/hash.ts';
import { Isaac } from '../../main/net/isaac.ts';
import { decodePacket, encodePacket, Flag } from '../../main/net/packet.ts';
import { ServerSender } from '../../main/net/server/sender.ts';
import { fromHex, toHex } from '../support/bytes.ts';
import { describeReference, referenceJson } from '../support/reference.ts';

const sessions = () => referenceJson('wire/packets.json').sessions;
const cookieOf = (hex: string) => Buffer.from(hex, 'hex').readBigUInt64LE();

/** Feeds datagrams to a new client, and gives the messages that come out. */
function feed(datagrams: { hex: string }[]) {
  const client = new ClientSession({ account: 'a', password: 'b' }, 0);
  for (const { hex } of datagrams) client.receive(fromHex(hex), 0);
  const drained = client.drain();
  const messages = drained.events.map((event) =>
    event.kind === 'message' ? toHex(event.bytes) : event.reason,
  );
  return { client, messages, sent: drained.datagrams };
}

const inNumberOrder = (messages) =>
  messages.toSorted((a, b) => a.fragmentSequence - b.fragmentSequence).map(({ hex }) => hex);

describeReference('the packet hash', 'wire/hash32.json', () => {
  test("matches ACE's", () => {
    const { vectors } = referenceJson('wire/hash32.json');
    expect(vectors.map(({ hex }) => ({ hex, hash: hash32(fromHex(hex)) }))).toEqual(vectors);
  });
});

describeReference('the key stream', 'wire/isaac.json', () => {
  test("matches ACE's", () => {
    for (const { seed, keys } of referenceJson('wire/isaac.json').vectors) {
      const stream = new Isaac(seed);
      expect(keys.map(() => stream.next())).toEqual(keys);
    }
  });
});

describeReference("ACE's datagrams", 'wire/packets.json', () => {
  test('decode to their header, sections, fragments and key', () => {
    for (const { hex, header, optional, fragments, key } of sessions().flatMap(
      (s) => s.datagrams,
    )) {
      const { sequence, flags, id, time, iteration } = header;
      const offer = optional.connectRequest;
      expect(decodePacket(fromHex(hex))).toEqual({
        key: key ?? 0,
        packet: {
          ...{ sequence, flags, id, time, iteration },
          ...optional,
          ...(offer && { connectRequest: { ...offer, cookie: cookieOf(offer.cookie) } }),
          fragments: fragments.map(({ sequence, hex, ...rest }) => ({
            ...rest,
            message: sequence,
            body: fromHex(hex),
          })),
        },
      });
    }
  });

  test('encode back to the same bytes', () => {
    for (const { hex, key } of sessions().flatMap((s) => s.datagrams)) {
      const packet = { ...decodePacket(fromHex(hex))?.packet };
      expect(toHex(encodePacket(packet, key ?? undefined))).toBe(hex);
    }
  });

  test('give a client each message once, by number', () => {
    for (const session of sessions()) {
      const { client, messages, sent } = feed(session.datagrams);
      expect(messages).toEqual(inNumberOrder(session.messages));
      const resends = session.datagrams.filter(({ header }) => header.flags & Flag.resend);
      expect(client.stats).toMatchObject({
        malformed: 0,
        badChecksums: 0,
        duplicates: resends.length,
      });
      expect(client.serverTimeS).toBeCloseTo(session.serverTime, 3);

      const [, response, first] = sent.map(({ port, bytes }) => ({ port, ...decodePacket(bytes) }));
      expect(response).toMatchObject({
        port: 1,
        packet: { connectResponse: cookieOf(session.cookie) },
      });
      const highest = Math.max(...session.datagrams.map(({ header }) => header.sequence));
      expect(first).toMatchObject({
        port: 0,
        key: new Isaac(session.clientSeed).next(),
        packet: { sequence: 2, id: session.clientId, ack: highest },
      });
    }
  });

  test('give the same messages when they come backwards', () => {
    for (const session of sessions()) {
      const [offer, ...rest] = session.datagrams;
      expect(feed([offer, ...rest.toReversed()]).messages).toEqual(inNumberOrder(session.messages));
    }
  });

  test('are packed by our server as ACE packed them', () => {
    const layout = (fragments) => fragments.map(({ index, count, size }) => [index, count, size]);
    for (const session of sessions()) {
      const carriers = session.datagrams.filter(
        ({ header, fragments }) => fragments.length > 0 && !(header.flags & Flag.resend),
      );
      // Datagrams that share a note left in one flush, unless they are a run of single messages.
      for (const batch of Map.groupBy<string, (typeof carriers)[0]>(
        carriers,
        (d) => d.note,
      ).values()) {
        if (batch.every(({ fragments }) => fragments.length === 1 && fragments[0].count === 1)) {
          continue;
        }
        const numbers = batch.flatMap(({ fragments }) => fragments.map((f) => f.sequence));
        const packed: unknown[] = [];
        const sender = new ServerSender(session.serverSeed, (bytes) => {
          packed.push(layout(decodePacket(bytes)?.packet.fragments));
        });
        for (const { fragmentSequence, queue, hex } of session.messages) {
          if (numbers.includes(fragmentSequence)) sender.enqueue(queue, fromHex(hex));
        }
        sender.flush({ nowMs: 0, serverTimeS: session.serverTime });
        expect(packed, batch[0].note).toEqual(batch.map(({ fragments }) => layout(fragments)));
      }
    }
  });
});
