// A client and our ACE-like server on virtual time, with a network of the test's making between.

import { ClientSession, type CloseReason } from '../../main/net/client-session.ts';
import type { Datagram } from '../../main/net/datagram.ts';
import { Isaac } from '../../main/net/isaac.ts';
import { decodePacket, type Packet } from '../../main/net/packet.ts';
import { ServerEndpoint, type EndpointEvent } from '../../main/net/server-endpoint.ts';

export const STEP_MS = 20;
export const CREDENTIALS = { account: 'traveller', password: 'open sesame' };
export const EPOCH_S = 300_000_000;
const PEER = { address: '127.0.0.1', port: 50000 };

export function seededRandom(seed: number) {
  const stream = new Isaac(seed);
  return () => stream.next() / 2 ** 32;
}

/** An opcode, a number, and filler that depends on the number. */
export function numberedMessage(opcode: number, number: number, size = 8) {
  const bytes = new Uint8Array(size).map((_, at) => at * 7 + number);
  new DataView(bytes.buffer).setUint32(0, opcode, true);
  new DataView(bytes.buffer).setUint32(4, number, true);
  return bytes;
}

export const GREETING = numberedMessage(0xf658, 0);
export const WRONG_PASSWORD = numberedMessage(0xf7dc, 0);

export interface Passage extends Datagram {
  readonly direction: 'c2s' | 's2c';
  readonly packet: Packet;
  readonly atMs: number;
}

/** The delay of each copy that arrives: none for a loss, two for a duplicate. */
export type Fate = (passage: Passage) => number[];

export const perfect: Fate = () => [STEP_MS];

export function stormy(seed: number, loss = 0.2): Fate {
  const random = seededRandom(seed);
  const delay = () => 20 + random() * 300;
  return () => (random() < loss ? [] : random() < 0.1 ? [delay(), delay()] : [delay()]);
}

/** Loses the first `count` datagrams that match. */
export function losing(matches: (passage: Passage) => unknown, count = 1): Fate {
  return (passage) => (matches(passage) && count-- > 0 ? [] : [STEP_MS]);
}

export class Network {
  nowMs = 0;
  fate: Fate;
  /** How long the server takes over a password. */
  checkMs = 0;
  readonly client: ClientSession;
  readonly server: ServerEndpoint;
  readonly toClient: Uint8Array[] = [];
  readonly toServer: Uint8Array[] = [];
  readonly serverEvents: EndpointEvent[] = [];
  closed: CloseReason | undefined;
  /** The server's name for the client, once connected. */
  seat = 0;
  readonly #schedule = new Map<number, (() => void)[]>();

  constructor(fate = perfect, credentials = CREDENTIALS, seed = 1) {
    this.fate = fate;
    const secrets = new Isaac(seed);
    this.client = new ClientSession(credentials, 0);
    this.server = new ServerEndpoint({ randomU32: () => secrets.next(), epochS: EPOCH_S });
  }

  static connected(fate = perfect, seed = 1) {
    const network = new Network(fate, CREDENTIALS, seed);
    if (!network.runUntil(() => network.toClient.length > 0, 40_000)) throw new Error('no login');
    network.toClient.length = 0;
    return network;
  }

  run(durationMs: number) {
    this.runUntil(() => false, durationMs);
  }

  /** Whether `done` came true within `limitMs`. */
  runUntil(done: () => unknown, limitMs: number) {
    for (const endMs = this.nowMs + limitMs; !done() && this.nowMs < endMs;) this.step();
    return Boolean(done());
  }

  step() {
    this.nowMs += STEP_MS;
    for (const due of this.#schedule.get(this.nowMs) ?? []) due();
    this.#schedule.delete(this.nowMs);

    this.client.tick(this.nowMs);
    const fromClient = this.client.drain();
    for (const datagram of fromClient.datagrams) this.#carry('c2s', datagram);
    for (const event of fromClient.events) {
      if (event.kind === 'message') this.toClient.push(event.bytes);
      else this.closed = event.reason;
    }

    this.server.tick(this.nowMs);
    const fromServer = this.server.drain();
    for (const datagram of fromServer.datagrams) this.#carry('s2c', datagram);
    for (const event of fromServer.events) this.#serve(event);
  }

  #serve(event: EndpointEvent) {
    if (event.kind === 'message') return void this.toServer.push(event.bytes);
    this.serverEvents.push(event);
    if (event.kind === 'connected') {
      this.seat = event.client;
      this.server.send(event.client, 9, GREETING);
    } else if (event.kind === 'login') {
      const answer = () =>
        event.password === CREDENTIALS.password
          ? this.server.accept(event.client)
          : this.server.terminate(event.client, WRONG_PASSWORD);
      if (this.checkMs > 0) this.#after(this.checkMs, answer);
      else answer();
    }
  }

  #carry(direction: Passage['direction'], { port, bytes }: Datagram) {
    const { packet } = decodePacket(bytes);
    for (const delayMs of this.fate({ direction, port, bytes, packet, atMs: this.nowMs })) {
      this.#after(delayMs, () =>
        direction === 's2c'
          ? this.client.receive(bytes, this.nowMs)
          : this.server.receive({ peer: PEER, port, bytes }, this.nowMs),
      );
    }
  }

  #after(delayMs: number, action: () => void) {
    const atMs = this.nowMs + Math.max(1, Math.ceil(delayMs / STEP_MS)) * STEP_MS;
    if (!this.#schedule.has(atMs)) this.#schedule.set(atMs, []);
    this.#schedule.get(atMs).push(action);
  }
}

/** Adds to `log` every datagram that is sent. */
export function logging(log: Passage[], fate = perfect): Fate {
  return (passage) => {
    log.push(passage);
    return fate(passage);
  };
}
