// A server's two ports and all of its sessions, with no sockets, clocks or timers.

import { MAX_DATAGRAM_BYTES, type Datagram } from './datagram.ts';
import { CLIENT_VERSION, decodeLoginRequest, type LoginRequest } from './login-request.ts';
import { decodePacket } from './packet.ts';
import { refusalFor } from './refusals.ts';
import { ServerSession, type ServerSessionEvent } from './server-session.ts';

const DEFAULT_MAX_SESSIONS = 128;

export interface Peer {
  readonly address: string;
  readonly port: number;
}

export interface PeerDatagram extends Datagram {
  readonly peer: Peer;
}

/**
 * `client` names one session and is never reused. Its first event is `login`, to be answered with
 * `accept` or `terminate`, and its last is `closed`.
 */
export type EndpointEvent = { readonly client: number } & (
  ({ readonly kind: 'login' } & LoginRequest) | ServerSessionEvent
);

export interface EndpointOptions {
  /** Gives 32 random bits, for seeds and cookies. */
  readonly randomU32: () => number;
  /** The server's clock when `nowMs` is 0. */
  readonly epochS: number;
  readonly maxSessions?: number;
}

interface Seat {
  readonly client: number;
  readonly session: ServerSession;
  readonly sendsFrom: Peer;
  /** Wherever its ConnectResponse came from. */
  listensAt: Peer;
}

const samePeer = (a: Peer, b: Peer) => a.address === b.address && a.port === b.port;

export class ServerEndpoint {
  #options: EndpointOptions;
  readonly #seats = new Map<number, Seat>();
  #lastClient = 0;
  #datagrams: PeerDatagram[] = [];
  #events: EndpointEvent[] = [];

  constructor(options: EndpointOptions) {
    this.#options = options;
  }

  receive({ peer, port, bytes }: PeerDatagram, nowMs: number): void {
    const received = decodePacket(bytes.subarray(0, MAX_DATAGRAM_BYTES));
    if (!received) return;
    const { loginRequest, connectResponse, id } = received.packet;
    if (port === 1) {
      if (connectResponse !== undefined) this.#confirm(peer, connectResponse);
      return;
    }
    const seat = this.#seats.values().find(({ sendsFrom }) => samePeer(sendsFrom, peer));
    if (!loginRequest) {
      if (seat?.session.terms.clientId === id) seat.session.receive(received, nowMs);
      return;
    }
    const request = received.key === 0 ? decodeLoginRequest(loginRequest) : undefined;
    if (!request) return;
    if (seat) this.#repeatLogin(seat);
    else this.#login(peer, request, nowMs);
  }

  /** Lets a login through. `connected` follows when the client has returned its cookie. */
  accept(client: number): void {
    this.#seats.get(client)?.session.accept();
  }

  /** Refuses a login or boots a client, with the message that says why. `closed` follows in 2 s. */
  terminate(client: number, lastMessage?: Uint8Array): void {
    this.#seats.get(client)?.session.terminate('terminated', lastMessage);
  }

  /** Queues a message for the next `drain`. A client that has gone is ignored. */
  send(client: number, queue: number, message: Uint8Array): void {
    this.#seats.get(client)?.session.send(queue, message);
  }

  /** For every session, and for those to come. */
  setClock(serverTimeS: number, nowMs: number): void {
    const epochS = serverTimeS - nowMs / 1000;
    this.#options = { ...this.#options, epochS };
    for (const { session } of this.#seats.values()) session.setEpoch(epochS);
  }

  tick(nowMs: number): void {
    for (const { session } of this.#seats.values()) session.tick(nowMs);
  }

  /** Everything to send and to act on since the last call. */
  drain(): { datagrams: PeerDatagram[]; events: EndpointEvent[] } {
    for (const seat of this.#seats.values()) this.#collect(seat);
    const drained = { datagrams: this.#datagrams, events: this.#events };
    this.#datagrams = [];
    this.#events = [];
    return drained;
  }

  #collect({ client, session, sendsFrom, listensAt }: Seat): void {
    const { datagrams, events } = session.drain();
    for (const datagram of datagrams) {
      this.#datagrams.push({ ...datagram, peer: datagram.port === 0 ? sendsFrom : listensAt });
    }
    for (const event of events) this.#events.push({ ...event, client });
    if (session.phase === 'closed') this.#seats.delete(client);
  }

  #login(peer: Peer, request: LoginRequest, nowMs: number): void {
    const session = this.#newSession(nowMs);
    const seat = { client: ++this.#lastClient, session, sendsFrom: peer, listensAt: peer };
    // The seeds leave before the password is checked, but not to a client of the wrong version.
    if (request.version === CLIENT_VERSION) session.offer();
    if (this.#seats.size >= (this.#options.maxSessions ?? DEFAULT_MAX_SESSIONS)) {
      session.terminate('terminated', refusalFor('server-full'));
      this.#collect(seat);
      return;
    }
    this.#seats.set(seat.client, seat);
    this.#events.push({ kind: 'login', client: seat.client, ...request });
  }

  #repeatLogin(seat: Seat): void {
    const { session } = seat;
    if (session.phase === 'checking') {
      session.terminate('bad-handshake', refusalFor('bad-handshake'));
    } else if (session.phase === 'accepted') {
      session.abort('bad-handshake');
      this.#collect(seat);
    }
  }

  #confirm(peer: Peer, cookie: bigint): void {
    for (const seat of this.#seats.values()) {
      if (seat.sendsFrom.address === peer.address && seat.session.confirm(cookie)) {
        seat.listensAt = peer;
      }
    }
  }

  #newSession(nowMs: number): ServerSession {
    const { randomU32, epochS } = this.#options;
    const taken = new Set(this.#seats.values().map(({ session }) => session.terms.clientId));
    let clientId = 0;
    while (taken.has(clientId)) clientId++;
    const cookie = (BigInt(randomU32()) << 32n) | BigInt(randomU32());
    const seeds = { serverSeed: randomU32(), clientSeed: randomU32() };
    return new ServerSession({ clientId, cookie, epochS, ...seeds }, nowMs);
  }
}
