import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer, type ClientOptions } from 'ws';
import { openLink } from '../../../main/net/links/index.ts';
import { startRelay } from '../../../main/net/relay/index.ts';
import type { RelayOptions } from '../../../main/net/relay/options.ts';
import { fromHex, toHex } from '../../support/bytes.ts';
import { acdream, CAN_INTERRUPT, start } from '../../support/cli.ts';
import { connect, echoServer, eventually, listeningPair } from '../../support/loopback.ts';
import { GREETING, numberedMessage } from '../../support/network.ts';

async function relayTo(server: string, options: Partial<RelayOptions> = {}) {
  const relay = await startRelay({ server, port: 0, ...options });
  onTestFinished(() => relay.close());
  return relay;
}

/** A bare WebSocket, whose messages are written and read as hex. */
async function dial(url: string, options?: ClientOptions) {
  const socket = new WebSocket(url, options);
  const got: string[] = [];
  socket.on('message', (message: Buffer) => got.push(toHex(message)));
  const closed = new Promise((resolve) =>
    socket.on('close', (code, why) => resolve(`${code} ${why}`)),
  );
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  const send = (...messages: string[]) => {
    for (const hex of messages) socket.send(fromHex(hex.replaceAll(' ', '')));
  };
  return { socket, got, closed, send };
}

async function rig(options?: Partial<RelayOptions>) {
  const server = await listeningPair();
  const relay = await relayTo(server.address, options);
  const heard = () => server.heard.map(({ port, bytes }) => `${port}:${toHex(bytes)}`);
  return { server, relay, heard };
}

test('the link writes and reads the community’s frames', async () => {
  const far = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => far.close());
  await once(far, 'listening');
  const sent: string[] = [];
  const got: string[] = [];
  far.on('connection', (socket) => {
    socket.on('message', (message: Buffer) => sent.push(toHex(message)));
    socket.send('#(text');
    for (const hex of ['23', '232a01', '232802', '232903']) socket.send(fromHex(hex));
  });
  const link = await openLink(`ws://127.0.0.1:${(far.address() as { port: number }).port}/`, {
    onDatagram: (bytes) => got.push(toHex(bytes)),
    onFailure: expect.fail,
  });
  const parting = [{ port: 0, bytes: fromHex('ddeeff') }] as const;
  link.setParting([]);
  link.send({ port: 0, bytes: fromHex('aa') });
  link.send({ port: 1, bytes: fromHex('bb') });
  for (const datagrams of [parting, parting, []]) link.setParting(datagrams);
  await eventually(() => got.length >= 2);
  await link.close();
  expect(got).toEqual(['02', '03']);
  expect(sent).toEqual(['2328aa', '2329bb', '000000032328ddeeff', '0000']);
});

test('a session plays through the relay, and is logged off when its socket just closes', async () => {
  const server = await echoServer();
  const { session, link, messages, failures } = await connect((await relayTo(server.address)).url);
  const action = numberedMessage(0xf7b1, 1, 3000);
  session.send(9, action);
  await eventually(() => messages.length === 2);
  expect(messages).toEqual([GREETING, action]);
  await link.close();
  await eventually(() => server.events.at(-1).kind === 'closed');
  expect(server.events.at(-1)).toMatchObject({ reason: 'disconnected' });
  expect(failures).toEqual([]);
});

test("the first message names the pair, in the client's own numbering", async () => {
  const { server, relay, heard } = await rig();
  const client = await dial(relay.url);
  client.socket.send('text');
  client.send('05', '0500 aa', '04ff 01', '0502 02', `0500 ${'00'.repeat(1025)}`, '0501 bb');
  await eventually(() => heard().length >= 2);
  expect(heard().sort()).toEqual(['0:aa', '1:bb']);
  for (const datagram of server.heard) server.ports.send(datagram);
  await eventually(() => client.got.length === 2);
  expect(client.got.sort()).toEqual(['0500aa', '0501bb']);
});

test('no frame, will or path steers the relay to another port', async () => {
  const { relay, heard } = await rig();
  const other = await listeningPair();
  const port = other.ports.port.toString(16).padStart(4, '0');
  const client = await dial(`${relay.url}${other.address}?server=${other.address}`);
  client.send(`${port} aa`, `0000 0001 ${port} bb`);
  client.socket.close();
  await eventually(() => heard().length === 2);
  expect([heard(), other.heard]).toEqual([['0:aa', '0:bb'], []]);
});

test('the last will is delivered once when a client vanishes, less its bad entries', async () => {
  const { relay, heard } = await rig();
  const client = await dial(relay.url);
  const will = '0000 0001 2328 02  0001 232a 03  0002 2328 0405  0009 2328 06';
  client.send('0000 0001 2328 01', will, '2328 aa');
  await eventually(() => heard().length);
  client.socket.terminate();
  await eventually(() => heard().length >= 3);
  await relay.close();
  expect(heard()).toEqual(['0:aa', '0:02', '0:0405']);
});

test('a client that names the last port does not break the relay', async () => {
  const { server, relay, heard } = await rig();
  const client = await dial(relay.url);
  client.send('ffff aa');
  await eventually(() => heard().length);
  for (const port of [1, 0] as const) server.ports.send({ ...server.heard[0], port });
  await eventually(() => client.got.length);
  expect(client.got).toEqual(['ffffaa']);
});

test.each([
  [{ maxConnections: 2 }, '503'],
  [{ maxPerAddress: 2 }, '429'],
])('connections are limited by %o, and a place is freed on close', async (limit, status) => {
  const { relay } = await rig(limit);
  const [first] = [await dial(relay.url), await dial(relay.url)];
  await expect(dial(relay.url)).rejects.toThrow(status);
  first.socket.close();
  await eventually(() => dial(relay.url).catch(() => false));
});

test('only pages from a listed origin may connect', async () => {
  const { relay } = await rig({ origins: ['https://play.example'] });
  await dial(relay.url, { origin: 'https://play.example' });
  await expect(dial(relay.url, { origin: 'https://other.example' })).rejects.toThrow('403');
});

test('an oversized message, a flood and a long silence each end their connection', async () => {
  const { relay, heard } = await rig({ messagesASecond: 5 });
  const [big, flood] = [await dial(relay.url), await dial(relay.url)];
  big.send('23'.repeat(20_000));
  flood.send(...Array(500).fill('2328 aa'));
  expect(await big.closed).toMatch(/^1009/);
  expect(await flood.closed).toBe('1008 too many messages');
  expect(heard().length).toBeLessThan(100);
  const idle = await dial((await rig({ idleMs: 50 })).relay.url);
  expect(await idle.closed).toBe('1008 idle too long');
});

test('a refused WebSocket is a clear error', async () => {
  const { relay } = await rig({ maxConnections: 1 });
  await dial(relay.url);
  await expect(connect(relay.url)).rejects.toThrow(/A WebSocket to .* could not be opened .*503/);
});

test.runIf(CAN_INTERRUPT)(
  'acdream relay serves on loopback, and logs its players off when stopped',
  async () => {
    const server = await echoServer();
    const relay = start(['relay', '--server', server.address, '--port', '0', '--json']);
    const { url } = JSON.parse(await relay.nextLine());
    expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+\/$/);
    const { session, messages, failures } = await connect(url);
    session.send(9, GREETING);
    await eventually(() => messages.length === 2);

    expect((await relay.stop()).code).toBe(0);
    await eventually(() => failures.length && server.events.at(-1).kind === 'closed');
    expect(failures).toEqual([expect.stringContaining('closed (the relay is stopping).')]);
    expect(server.events.at(-1)).toMatchObject({ reason: 'disconnected' });
  },
);

test('acdream relay explains bad arguments', async () => {
  const { server, relay } = await rig();
  const cases = [
    [['--max-rate', '0'], '--max-rate must be a whole number'],
    [['--cert', 'a.pem'], '--cert and --key go together.'],
    [['--server', relay.url], 'in front of a UDP server'],
    [['--port', new URL(relay.url).port], 'The relay cannot listen'],
  ] as const;
  for (const [args, problem] of cases) {
    const { code, stderr } = await acdream(['relay', '--server', server.address, ...args]);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(problem)]]);
  }
});
