import { expect, test } from 'vitest';
import { ClientSession } from '../../../main/net/client-session.ts';
import {
  decodeLoginRequest,
  encodeLoginRequest,
  passwordLogin,
} from '../../../main/net/login-request.ts';
import { decodePacket, encodePacket } from '../../../main/net/packet.ts';
import { refusalFor } from '../../../main/net/refusals.ts';
import { ServerEndpoint } from '../../../main/net/server-endpoint.ts';
import { UserError } from '../../../shared/errors.ts';
import { toHex } from '../../support/bytes.ts';
import {
  CREDENTIALS,
  GREETING,
  logging,
  losing,
  Network,
  numberedMessage,
  perfect,
  seededRandom,
  stormy,
  WRONG_PASSWORD,
  type Passage,
} from '../../support/network.ts';

const greeted = (network: Network) => network.runUntil(() => network.toClient.length > 0, 40_000);
const peer = (port: number) => ({ address: '127.0.0.1', port });
const login = (version = '1802') =>
  encodePacket({ loginRequest: encodeLoginRequest({ ...passwordLogin(CREDENTIALS, 0), version }) });

test('each datagram uses the port that ACE expects', () => {
  const log: Passage[] = [];
  Network.connected(logging(log)).run(5000);
  for (const { direction, port, packet } of log) {
    const isOnSecond =
      direction === 'c2s' ? packet.connectResponse !== undefined : !packet.connectRequest;
    expect(port).toBe(isOnSecond ? 1 : 0);
  }
  expect(log.filter(({ packet }) => packet.loginRequest)).toHaveLength(1);
  expect(log.filter(({ packet }) => packet.connectResponse)).toHaveLength(1);
});

const STEPS: Record<string, (passage: Passage) => unknown> = {
  LoginRequest: ({ packet }) => packet.loginRequest,
  ConnectRequest: ({ packet }) => packet.connectRequest,
  ConnectResponse: ({ packet }) => packet.connectResponse,
  'the first time sync': ({ packet }) => packet.timeSync,
  'the first message': ({ packet }) => packet.fragments.length,
};

for (const [name, matches] of Object.entries(STEPS)) {
  test.each([1, 3])(`the handshake survives losing ${name} %i times`, (count) => {
    const network = new Network(losing(matches, count));
    network.client.send(9, numberedMessage(0xf7c8, 1));
    expect(greeted(network)).toBe(true);
    network.run(5000);
    expect(network.toClient).toEqual([GREETING]);
    expect(network.toServer).toEqual([numberedMessage(0xf7c8, 1)]);
    expect(network.closed).toBeUndefined();
  });
}

test('a slow password check is waited out, with no second LoginRequest', () => {
  const network = new Network();
  network.checkMs = 5000;
  expect(greeted(network)).toBe(true);
  expect(network.toClient).toEqual([GREETING]);
  expect(network.serverEvents.map(({ kind }) => kind)).toEqual(['login', 'connected']);
});

test('a duplicated LoginRequest destroys the session, and the client starts another', () => {
  let copies = 2;
  const network = new Network(({ packet }) =>
    packet.loginRequest && copies-- === 2 ? [20, 40] : [20],
  );
  expect(greeted(network)).toBe(true);
  expect(network.serverEvents).toMatchObject([
    { kind: 'login' },
    { kind: 'closed', reason: 'bad-handshake' },
    { kind: 'login' },
    { kind: 'connected' },
  ]);
});

test('a hundred seeded logins all get through a storm', () => {
  for (let seed = 0; seed < 100; seed++) {
    const network = new Network(stormy(seed));
    greeted(network);
    expect(network.toClient, `seed ${seed}`).toEqual([GREETING]);
  }
});

test.each([
  ['nothing', () => false],
  ['ConnectRequest', STEPS.ConnectRequest],
  ['the refusal', STEPS['the first message']],
])('a refusal is delivered once when %s is lost', (_, matches) => {
  const log: Passage[] = [];
  const network = new Network(logging(log, losing(matches)), { account: 'a', password: 'wrong' });
  network.run(20_000);
  expect(network.toClient).toEqual([WRONG_PASSWORD]);
  expect(network.closed).toBe('refused');
  expect(log.filter(({ direction, port }) => direction === 's2c' && port === 1)).toEqual([]);
});

test('a wrong version gets no seeds, and its refusal is believed without them', () => {
  const server = new ServerEndpoint({ randomU32: () => 5, epochS: 0 });
  server.receive({ peer: peer(1), port: 0, bytes: login('1801') }, 0);
  const before = server.drain();
  expect(before).toMatchObject({ datagrams: [], events: [{ kind: 'login', version: '1801' }] });
  server.terminate(before.events[0].client, WRONG_PASSWORD);

  const client = new ClientSession(CREDENTIALS, 0);
  for (const { bytes } of server.drain().datagrams) client.receive(bytes, 0);
  expect(client.drain().events).toEqual([
    { kind: 'message', bytes: WRONG_PASSWORD },
    { kind: 'closed', reason: 'refused' },
  ]);
});

test('no other message is believed without seeds', () => {
  const client = new ClientSession(CREDENTIALS, 0);
  const fragments = [{ message: 0, id: 0, count: 1, index: 0, queue: 9, body: GREETING }];
  client.receive(encodePacket({ sequence: 2, fragments }, 1234), 0);
  expect(client.drain().events).toEqual([]);
});

test('a full server says so, and keeps no session for it', () => {
  const server = new ServerEndpoint({ randomU32: () => 5, epochS: 0, maxSessions: 2 });
  for (const port of [1, 2, 3]) server.receive({ peer: peer(port), port: 0, bytes: login() }, 0);
  const { datagrams, events } = server.drain();
  expect(events.map(({ kind }) => kind)).toEqual(['login', 'login']);
  const to = (port: number) =>
    datagrams.filter((d) => d.peer.port === port).map(({ bytes }) => decodePacket(bytes).packet);
  expect([1, 2].map((port) => to(port)[0].connectRequest.clientId)).toEqual([0, 1]);
  expect(toHex(to(3)[1].fragments[0].body)).toBe('59f6000015000000');
});

test('a server that never answers, and one whose second port is blocked, are told apart', () => {
  const deaf = new Network(() => []);
  const blocked = new Network((passage) => (passage.port === 1 ? [] : perfect(passage)));
  for (const network of [deaf, blocked]) network.run(45_000);
  expect([deaf.closed, blocked.closed]).toEqual(['no-answer', 'handshake-stalled']);
});

test('accented credentials are counted in characters, as ACE reads them', () => {
  const request = passwordLogin({ account: 'Zoë', password: 'ü€𝄞' }, 7);
  const section = encodeLoginRequest(request);
  expect(toHex(section.subarray(24))).toBe(
    ['0300', '5a6fc3ab', '000000', '00000000', '05000000', '04', 'c3bce282acf09d849e'].join(''),
  );
  expect(decodeLoginRequest(section)).toEqual(request);
});

test('a password too long for the wire is refused without being shown', () => {
  const start = () => new ClientSession({ account: 'a', password: 'x'.repeat(128) }, 0);
  expect(start).toThrow(new UserError('The password is longer than 127 characters.'));
});

test.each([
  ['is slow, and so meets a repeat, is asked again', 5000, 1, ['message']],
  ['is slow and then shutting down is believed the second time', 5000, 2, ['message', 'closed']],
  ['answers at once is believed', 0, 1, ['message', 'closed']],
])('a server that ends the handshake when it %s', (_, deafMs, refusals, kinds) => {
  const [random, client] = [seededRandom(1), new ClientSession(CREDENTIALS, 0)];
  const server = new ServerEndpoint({ randomU32: () => Math.floor(random() * 2 ** 32), epochS: 0 });
  const heard = [];
  for (let nowMs = 0; nowMs < 20_000; nowMs += 100) {
    client.tick(nowMs);
    const { datagrams, events } = client.drain();
    heard.push(...events);
    if (nowMs < deafMs) continue;
    for (const datagram of datagrams) server.receive({ peer: peer(1), ...datagram }, nowMs);
    server.tick(nowMs);
    const output = server.drain();
    for (const { bytes } of output.datagrams) client.receive(bytes, nowMs);
    for (const { kind, client: id } of output.events) {
      if (kind === 'connected') server.send(id, 9, GREETING);
      else if (kind === 'login' && refusals-- > 0)
        server.terminate(id, refusalFor('bad-handshake'));
      else if (kind === 'login') server.accept(id);
    }
  }
  expect(heard.map(({ kind }) => kind)).toEqual(kinds);
  expect(heard[0].bytes).toEqual(kinds.length > 1 ? refusalFor('bad-handshake') : GREETING);
});
