// Real sockets on loopback, for tests of the links and the relay. All close when the test ends.

import { randomInt } from 'node:crypto';
import { onTestFinished, vi } from 'vitest';
import { ClientSession } from '../../main/net/client-session.ts';
import { bindPortPair, openLink, type LinkOptions } from '../../main/net/links/index.ts';
import {
  ServerEndpoint,
  type EndpointEvent,
  type PeerDatagram,
} from '../../main/net/server-endpoint.ts';
import { CREDENTIALS, GREETING } from './network.ts';

/** The limit is for a hang, not a measure of speed. */
export const eventually = (done: () => unknown) =>
  vi.waitUntil(done, { timeout: 60_000, interval: 5 });

function every(intervalMs: number, action: () => void) {
  const timer = setInterval(action, intervalMs);
  onTestFinished(() => clearInterval(timer));
}

/** Two ports that keep what they are sent. */
export async function listeningPair() {
  const heard: PeerDatagram[] = [];
  const ports = await bindPortPair((datagram) => heard.push(datagram));
  onTestFinished(() => ports.close());
  return { heard, ports, address: `127.0.0.1:${ports.port}` };
}

/** Accepts anyone, greets them, and sends every message back. */
export async function echoServer() {
  const { heard, ports, address } = await listeningPair();
  const endpoint = new ServerEndpoint({ randomU32: () => randomInt(2 ** 32), epochS: 0 });
  const events: EndpointEvent[] = [];
  every(5, () => {
    for (const datagram of heard.splice(0)) endpoint.receive(datagram, performance.now());
    endpoint.tick(performance.now());
    const drained = endpoint.drain();
    for (const datagram of drained.datagrams) ports.send(datagram);
    for (const event of drained.events) {
      events.push(event);
      if (event.kind === 'login') endpoint.accept(event.client);
      if (event.kind === 'connected') endpoint.send(event.client, 9, GREETING);
      if (event.kind === 'message') endpoint.send(event.client, 9, event.bytes);
    }
  });
  return { address, events };
}

export async function connect(address: string, options?: LinkOptions) {
  const session = new ClientSession(CREDENTIALS, performance.now());
  const messages: Uint8Array[] = [];
  const failures: string[] = [];
  const link = await openLink(
    address,
    {
      onDatagram: (bytes) => session.receive(bytes, performance.now()),
      onFailure: (message) => failures.push(message),
    },
    options,
  );
  onTestFinished(() => link.close());
  every(5, () => {
    session.tick(performance.now());
    const { datagrams, events } = session.drain();
    for (const datagram of datagrams) link.send(datagram);
    link.setParting(session.partingDatagrams);
    for (const event of events) if (event.kind === 'message') messages.push(event.bytes);
  });
  await eventually(() => messages.length);
  return { session, link, messages, failures };
}
