import dns from 'node:dns/promises';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Capture } from '../../../main/net/capture/index.ts';
import { parseAddress } from '../../../main/net/links/address.ts';
import {
  bindPortPair,
  lossFromEnv,
  openLink,
  type LinkOptions,
} from '../../../main/net/links/index.ts';
import { UdpSocket } from '../../../main/net/links/udp-socket.ts';
import { UserError } from '../../../shared/errors.ts';
import { connect, echoServer, eventually, listeningPair } from '../../support/loopback.ts';
import { CREDENTIALS, GREETING, numberedMessage } from '../../support/network.ts';
import { tempDir } from '../../support/temp.ts';

// No test asks a real name server.
vi.spyOn(dns, 'lookup').mockImplementation(async (host: string) => {
  if (host !== '127.0.0.1') throw new Error('ENOTFOUND');
  return { address: host, family: 4 };
});
syncBuiltinESMExports();

async function rawLink(address: string, options?: LinkOptions) {
  const got: number[] = [];
  const handlers = { onDatagram: ([first]: Uint8Array) => got.push(first), onFailure: expect.fail };
  const link = await openLink(address, handlers, options);
  onTestFinished(() => link.close());
  return { link, got };
}

test.each([
  ['play.example', 'play.example', 9000],
  [' play.example:9050 ', 'play.example', 9050],
  ['[::1]:9002', '::1', 9002],
  ['[::1]', '::1', 9000],
  ['fd00::5', 'fd00::5', 9000],
])('"%s" is a UDP address', (text, host, port) => {
  expect(parseAddress(text)).toEqual({ kind: 'udp', host, port });
});

test.each(['ws://localhost:1', 'WS://127.0.0.9/x', 'ws://[::1]:1/', 'wss://play.example/ac'])(
  '%s is a WebSocket address',
  (text) => expect(parseAddress(text).kind).toBe('websocket'),
);

test.each(['', 'a:', 'a:b', 'a:0', 'a:65535', 'a b', '[a]:1', 'http://a', 'wss://', 'wss://a/#b'])(
  '"%s" is no address',
  (text) => expect(() => parseAddress(text)).toThrow(UserError),
);

test.each([
  'play.example',
  '192.0.2.1',
  '127.0.0.1.example',
  'localhost@play.example',
  '[fd00::1]',
])('plain ws:// to %s is refused, for the password’s sake', (host) =>
  expect(() => parseAddress(`ws://${host}/`)).toThrow(/password.*wss:/),
);

test.each(['https://ann:hunter2@play.example/', 'ann:hunter2@play.example:9000'])(
  'the mistaken address %s is quoted without its password',
  (text) => expect(() => parseAddress(text)).toThrow(/^"(https:\/\/)?…@play\.example/),
);

test('a WebSocket that is still waiting for its answer can be called off', async () => {
  const mute = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void mute.close());
  await once(mute, 'listening');
  const attempt = new AbortController();
  const url = `ws://127.0.0.1:${(mute.address() as AddressInfo).port}/`;
  const opening = rawLink(url, { signal: attempt.signal });
  const [socket] = await once(mute, 'connection');
  const hungUp = new Promise((resolve) =>
    socket.resume().on('error', resolve).on('close', resolve),
  );
  attempt.abort();
  await expect(opening).rejects.toThrow(/aborted/);
  await hungUp;
});

test('a name that does not resolve is a clear error', async () => {
  await expect(rawLink('nowhere.invalid')).rejects.toThrow(
    new UserError(
      'The server "nowhere.invalid" could not be found; check its name and your network.',
    ),
  );
});

test("a link hears only the server's two ports, and sends to both from one", async () => {
  const server = await listeningPair();
  const { link, got } = await rawLink(server.address);
  link.send({ port: 0, bytes: Uint8Array.of(0) });
  link.send({ port: 1, bytes: Uint8Array.of(1) });
  await eventually(() => server.heard.length === 2);
  const [{ peer }] = server.heard;
  for (const datagram of server.heard) {
    expect(datagram).toEqual({ peer, port: datagram.bytes[0], bytes: datagram.bytes });
  }

  const strangers = [{ address: '127.0.0.1', port: 0 }];
  // Only Linux has a second loopback address without set-up.
  if (process.platform === 'linux')
    strangers.push({ address: '127.0.0.2', port: server.ports.port });
  for (const at of strangers) {
    const stranger = await UdpSocket.bind(at, { onDatagram() {}, onError() {} });
    stranger.send(Uint8Array.of(9), peer);
    await stranger.close();
  }
  for (const port of [0, 1] as const) server.ports.send({ peer, port, bytes: Uint8Array.of(port) });
  await eventually(() => got.length >= 2);
  expect(got.toSorted()).toEqual([0, 1]);
});

test('closing lets pending sends leave, and may be repeated', async () => {
  const server = await listeningPair();
  const { link } = await rawLink(server.address);
  for (let count = 0; count < 50; count++) link.send({ port: 0, bytes: Uint8Array.of(count) });
  await Promise.all([link.close(), link.close()]);
  link.send({ port: 0, bytes: Uint8Array.of(99) });
  await eventually(() => server.heard.length === 50);
});

test('ports that are taken are a clear error', async () => {
  const { ports } = await listeningPair();
  await expect(bindPortPair(() => {}, ports.port)).rejects.toThrow(
    /UDP ports \d+ and \d+ could not/,
  );
});

test('loss goes both ways, is counted, and repeats with its seed', async () => {
  const survivors = async (dropSeed: number) => {
    const server = await listeningPair();
    const { link, got } = await rawLink(server.address, { dropPct: 30, dropSeed });
    for (let count = 0; count < 100; count++) link.send({ port: 0, bytes: Uint8Array.of(count) });
    const droppedGoing = link.droppedDatagrams;
    await eventually(() => server.heard.length + droppedGoing === 100);
    for (const datagram of server.heard) server.ports.send(datagram);
    await eventually(() => got.length + link.droppedDatagrams === 100);
    expect(droppedGoing).toBeGreaterThan(15);
    expect(link.droppedDatagrams - droppedGoing).toBeGreaterThan(10);
    expect(got.length).toBeGreaterThan(30);
    return got;
  };
  expect(await survivors(1)).toEqual(await survivors(1));
  expect(await survivors(1)).not.toEqual(await survivors(2));
});

test('the loss settings are read from the environment and checked', () => {
  expect(lossFromEnv({ ACDREAM_NET_DROP_PCT: '' })).toEqual({ dropPct: 0, dropSeed: 0 });
  expect(lossFromEnv({ ACDREAM_NET_DROP_PCT: '2.5', ACDREAM_NET_DROP_SEED: '7' })).toEqual({
    dropPct: 2.5,
    dropSeed: 7,
  });
  for (const text of ['101', '-1', 'ten', '10%']) {
    expect(() => lossFromEnv({ ACDREAM_NET_DROP_PCT: text })).toThrow(/_PCT must be a number/);
  }
  expect(() => lossFromEnv({ ACDREAM_NET_DROP_SEED: '1.5' })).toThrow(/_SEED must be a whole/);
});

test('a session over UDP is recorded whole, without its password', async () => {
  const capturePath = join(tempDir(), 'session.pcap');
  const server = await echoServer();
  const { session, link, messages } = await connect(server.address, { capturePath });
  const action = numberedMessage(0xf7b1, 1, 1500);
  session.send(9, action);
  await eventually(() => messages.length === 2);
  await link.close();

  expect(server.events[0]).toMatchObject(CREDENTIALS);
  const file = readFileSync(capturePath, 'latin1');
  expect(file).toContain(CREDENTIALS.account);
  expect(file).not.toContain(CREDENTIALS.password);
  const capture = new Capture(capturePath);
  expect([...capture.messages()]).toMatchObject([
    { direction: 's2c', bytes: GREETING },
    { direction: 'c2s', bytes: action },
    { direction: 's2c', bytes: action },
  ]);
  expect(capture.counts).toMatchObject({ badChecksums: 0, unverified: 0, malformed: 0 });
});

test('a capture that cannot be written is a clear error', async () => {
  const { address } = await listeningPair();
  const capturePath = join(tempDir(), 'absent', 'session.pcap');
  await expect(rawLink(address, { capturePath })).rejects.toThrow(
    /capture .* could not be written/,
  );
});

test('a capture never replaces a DAT file', async () => {
  const { address } = await listeningPair();
  const capturePath = join(tempDir(), 'CLIENT_PORTAL.DAT');
  writeFileSync(capturePath, 'precious');
  await expect(rawLink(address, { capturePath })).rejects.toThrow(/never writes over/);
  expect(readFileSync(capturePath, 'utf8')).toBe('precious');
});
