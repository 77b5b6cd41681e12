import { expect, test } from 'vitest';
import { ClientSession } from '../../main/net/client-session.ts';
import { decodePacket } from '../../main/net/packet.ts';
import { ServerEndpoint } from '../../main/net/server-endpoint.ts';
import { ServerSession } from '../../main/net/server-session.ts';
import { fromHex, toHex } from '../support/bytes.ts';
import { describeReference, referenceJson } from '../support/reference.ts';

const ACE_REASONS = {
  disconnected: 'PacketHeaderDisconnect',
  'abnormal-sequence': 'AbnormalSequenceReceived',
};

/** ACE's clock stood still in each scenario, and only its replies show where. */
function clockIn(steps): number {
  const replies = steps.flatMap((step) => step.replies.map((hex) => decodePacket(fromHex(hex))));
  const synced = replies.find(({ packet }) => packet.timeSync !== undefined);
  return synced?.packet.timeSync ?? replies[0]?.packet.time ?? 0;
}

describeReference('what ACE made of client datagrams', 'wire/client.json', () => {
  const { loginRequests, scenarios } = referenceJson('wire/client.json');

  test('our client writes the login requests that ACE read', () => {
    for (const { hex, aceReads } of loginRequests) {
      const credentials = { account: aceReads.Account, password: aceReads.Password };
      const { datagrams } = new ClientSession(credentials, aceReads.Timestamp * 1000).drain();
      expect(datagrams).toEqual([{ port: 0, bytes: fromHex(hex) }]);
    }
  });

  test('our server reads them as ACE did', () => {
    for (const { hex, aceReads } of loginRequests) {
      const server = new ServerEndpoint({ randomU32: () => 1, epochS: 0 });
      server.receive({ peer: { address: 'a', port: 1 }, port: 0, bytes: fromHex(hex) }, 0);
      expect(server.drain().events).toMatchObject([
        {
          kind: 'login',
          version: aceReads.ClientVersion,
          authType: aceReads.authType,
          timestamp: aceReads.Timestamp,
          account: aceReads.Account,
          password: aceReads.Password,
        },
      ]);
    }
  });

  for (const { name, clientSeed, serverSeed, clientId, steps } of scenarios) {
    test(`our server does as ACE did: ${name}`, () => {
      const terms = { clientSeed, serverSeed, clientId, cookie: 1n, epochS: clockIn(steps) };
      const session = new ServerSession(terms, 0);
      session.offer();
      session.accept();
      session.confirm(terms.cookie);
      session.drain();

      for (const { note, hex, delivered, replies, aceLastSequence, terminated } of steps) {
        const received = decodePacket(fromHex(hex));
        if (received) session.receive(received, 0);
        const { datagrams, events } = session.drain();
        expect(
          {
            delivered: events.map((event) => event.kind === 'message' && toHex(event.bytes)),
            replies: datagrams.map(({ bytes }) => toHex(bytes)),
            aceLastSequence: session.lastSequence,
            ended: session.phase === 'ending',
          },
          note,
        ).toEqual({ delivered, replies, aceLastSequence, ended: terminated !== null });
      }

      session.tick(2000);
      const closed = session.drain().events.find((event) => event.kind === 'closed');
      expect(closed ? ACE_REASONS[closed.reason] : null).toBe(steps.at(-1).terminated);
    });
  }
});
