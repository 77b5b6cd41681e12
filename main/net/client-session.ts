// The client's side of a session, with no sockets, clocks or timers: the handshake, and the
// watch on a connection's life. Times are real, monotonic milliseconds from any origin.

import { ServerClock } from './client/clock.ts';
import type { CloseReason } from './client/close-reasons.ts';
import { Connection, type Fault, type LossCounts } from './client/connection.ts';
import { Outbox } from './client/outbox.ts';
import type { Datagram } from './datagram.ts';
import { FIRST_SERVER_MESSAGE } from './fragments.ts';
import { encodeLoginRequest, passwordLogin, type Credentials } from './login-request.ts';
import {
  decodePacket,
  encodePacket,
  Flag,
  hasFlag,
  saysGoodbye,
  type ConnectRequest,
  type Packet,
  type ReceivedPacket,
} from './packet.ts';
import { blamesHandshake, isRefusal } from './refusals.ts';

export { CLOSE_REASONS, type CloseReason } from './client/close-reasons.ts';

/**
 * A repeated LoginRequest destroys a session that ACE is still setting up, so the first repeat
 * waits out a slow account lookup. When ConnectRequest was lost, the repeat after that succeeds.
 */
const LOGIN_PATIENCE_MS = 4000;
const LOGIN_REPEAT_MS = 2000;
/** ACE ignores a ConnectResponse that comes while it checks the password. */
const CONNECT_REPEAT_MS = 200;
/** After this long, the session that ConnectRequest offered is taken to be gone. */
const CONNECT_PATIENCE_MS = 6000;
const NO_ANSWER_MS = 20_000;
const HANDSHAKE_LIMIT_MS = 40_000;
/** ACE acks every 2 s and never says goodbye. */
const SILENCE_MS = 30_000;
const BLOCKED_LIMIT_MS = 60_000;
/** Nothing acknowledges a Disconnect, and a lost one leaves the account busy for a minute. */
const DISCONNECT_COPIES = 3;

export type SessionEvent =
  | { readonly kind: 'message'; readonly bytes: Uint8Array }
  | { readonly kind: 'closed'; readonly reason: CloseReason };

interface Counts extends LossCounts {
  datagramsSent: number;
  datagramsReceived: number;
  /** These three count datagrams that were received and dropped. */
  malformed: number;
  badChecksums: number;
  duplicates: number;
}

export interface SessionStats extends Readonly<Counts> {
  readonly roundTripMs: number | undefined;
  readonly unackedPackets: number;
  /** Waiting to be sent, or to be delivered behind a gap. */
  readonly bufferedBytes: number;
}

export class ClientSession {
  readonly #login: Uint8Array;
  readonly #startMs: number;
  readonly #clock: ServerClock;
  readonly #outbox = new Outbox();
  readonly #counts: Counts = {
    datagramsSent: 0,
    datagramsReceived: 0,
    malformed: 0,
    badChecksums: 0,
    duplicates: 0,
    resends: 0,
    resendRequests: 0,
  };
  /** `open` begins with the server's first keyed packet. */
  #phase: 'handshake' | 'open' | 'closed' = 'handshake';
  #connection: Connection | undefined;
  #parting: readonly Datagram[] = [];
  #datagrams: Datagram[] = [];
  #events: SessionEvent[] = [];
  #nowMs: number;
  #heardMs: number | undefined;
  #unblockedMs: number;
  #loginDueMs: number;
  /** LoginRequests sent since the handshake last began. */
  #logins = 1;
  #connectDueMs = 0;

  /** Throws a `UserError` for credentials that the wire cannot carry. */
  constructor(credentials: Credentials, nowMs: number) {
    const request = passwordLogin(credentials, Math.floor(nowMs / 1000) >>> 0);
    this.#login = encodePacket({ loginRequest: encodeLoginRequest(request) });
    this.#startMs = this.#nowMs = this.#unblockedMs = nowMs;
    this.#clock = new ServerClock(nowMs);
    this.#loginDueMs = nowMs + LOGIN_PATIENCE_MS;
    this.#datagrams.push({ port: 0, bytes: this.#login });
  }

  get stats(): SessionStats {
    return {
      ...this.#counts,
      roundTripMs: this.#clock.roundTripMs,
      unackedPackets: this.#connection?.sender.unacked ?? 0,
      bufferedBytes: this.#outbox.waitingBytes + (this.#connection?.inbox.heldBytes ?? 0),
    };
  }

  /** The server's clock as of the last call. Undefined until the server has answered. */
  get serverTimeS(): number | undefined {
    return this.#clock.serverTimeS(this.#nowMs);
  }

  /** What logs us off if we vanish, for `Link.setParting`. The same array until it changes. */
  get partingDatagrams(): readonly Datagram[] {
    return this.#parting;
  }

  receive(bytes: Uint8Array, nowMs: number): void {
    if (this.#phase === 'closed') return;
    this.#nowMs = nowMs;
    this.#counts.datagramsReceived++;
    const received = decodePacket(bytes);
    const fault = received ? this.#take(received) : 'malformed';
    if (fault) this.#counts[fault]++;
  }

  /** Queues a message. It leaves with the next `drain`, or when the handshake has finished. */
  send(queue: number, message: Uint8Array): void {
    if (this.#phase === 'closed') return;
    this.#outbox.add(queue, message);
    if (this.#outbox.overflowing) this.#leave('overflow');
  }

  /** Call at least ten times a second. */
  tick(nowMs: number): void {
    if (this.#phase === 'closed') return;
    this.#nowMs = nowMs;
    const expiry = this.#expiry();
    if (expiry) {
      this.#leave(expiry);
      return;
    }
    if (this.#phase === 'handshake' && nowMs >= this.#loginDueMs) {
      this.#loginDueMs = nowMs + (++this.#logins > 1 ? LOGIN_REPEAT_MS : LOGIN_PATIENCE_MS);
      this.#datagrams.push({ port: 0, bytes: this.#login });
    }
    this.#answerOffer();
    this.#connection?.askForMissing(nowMs);
  }

  disconnect(): void {
    this.#flush();
    this.#leave('disconnected');
  }

  /** Everything to send and to act on since the last call. */
  drain(): { datagrams: Datagram[]; events: SessionEvent[] } {
    this.#flush();
    const drained = { datagrams: this.#datagrams, events: this.#events };
    this.#counts.datagramsSent += drained.datagrams.length;
    this.#datagrams = [];
    this.#events = [];
    return drained;
  }

  #flush(): void {
    if (this.#phase === 'open') this.#connection?.flush(this.#outbox, this.#nowMs);
  }

  /** Acts on a packet, or names the count of the fault for which it is dropped. */
  #take(received: ReceivedPacket): Fault | undefined {
    const { packet, key } = received;
    const keyed = hasFlag(packet, Flag.keyed);
    const offer = keyed ? undefined : packet.connectRequest;
    const connection = this.#connection;
    if (!keyed && key !== 0) return 'badChecksums';
    if (offer) {
      if (this.#phase === 'open' || offer.cookie === connection?.offer.cookie) return 'duplicates';
      this.#takeOffer(offer);
    } else if (connection) {
      const fault = connection.receive(received, this.#nowMs);
      if (fault) return fault;
      this.#heardMs = this.#nowMs;
      if (keyed) this.#phase = 'open';
      this.#deliver(connection);
      if (saysGoodbye(packet)) this.#close('server-disconnected');
    } else this.#takeEarlyRefusal(packet);
    return undefined;
  }

  #takeOffer(offer: ConnectRequest): void {
    this.#connection = new Connection(offer, this.#clock, this.#counts, (bytes) => {
      this.#datagrams.push({ port: 0, bytes });
    });
    const bytes = this.#connection.sender.plain({ flags: Flag.disconnect });
    this.#parting = Array.from({ length: DISCONNECT_COPIES }, () => ({ port: 0, bytes }));
    this.#clock.sync(offer.serverTime, this.#nowMs);
    this.#heardMs = this.#connectDueMs = this.#nowMs;
    this.#loginDueMs = this.#nowMs + CONNECT_PATIENCE_MS;
    this.#answerOffer();
  }

  #answerOffer(): void {
    const connection = this.#connection;
    if (connection?.inbox.next !== FIRST_SERVER_MESSAGE || this.#nowMs < this.#connectDueMs) return;
    this.#connectDueMs = this.#nowMs + CONNECT_REPEAT_MS;
    const bytes = connection.sender.plain({ connectResponse: connection.offer.cookie });
    this.#datagrams.push({ port: 1, bytes });
  }

  /** A refusal can come with no seeds before it, and then its checksum cannot be checked. */
  #takeEarlyRefusal({ fragments }: Packet): void {
    const refusal = fragments.find(
      ({ message, count, body }) =>
        message === FIRST_SERVER_MESSAGE && count === 1 && isRefusal(body),
    );
    if (!refusal || this.#restartsFor(refusal.body)) return;
    this.#events.push({ kind: 'message', bytes: new Uint8Array(refusal.body) });
    this.#close('refused');
  }

  /**
   * When a slow ACE comes to a repeat that it had queued, it ends the session. Only its answer to a
   * lone LoginRequest is its real word, so one is sent once that session has gone.
   */
  #restartsFor(message: Uint8Array): boolean {
    if (this.#logins === 1 || !blamesHandshake(message)) return false;
    this.#phase = 'handshake';
    this.#connection = undefined;
    this.#parting = [];
    this.#logins = 0;
    this.#heardMs = this.#nowMs;
    this.#loginDueMs = this.#nowMs + LOGIN_PATIENCE_MS;
    return true;
  }

  #deliver({ inbox }: Connection): void {
    const isFirst = inbox.next === FIRST_SERVER_MESSAGE;
    const messages = inbox.take();
    if (isFirst && messages[0] && this.#restartsFor(messages[0])) return;
    for (const bytes of messages) this.#events.push({ kind: 'message', bytes });
    if (messages.length > 0 || inbox.heldBytes === 0) this.#unblockedMs = this.#nowMs;
    if (isFirst && messages[0] && isRefusal(messages[0])) this.#close('refused');
    if (inbox.overflowing) this.#leave('overflow');
  }

  #expiry(): CloseReason | undefined {
    const ageMs = this.#nowMs - this.#startMs;
    if (this.#heardMs === undefined) return ageMs >= NO_ANSWER_MS ? 'no-answer' : undefined;
    if (this.#phase === 'handshake') {
      return ageMs >= HANDSHAKE_LIMIT_MS ? 'handshake-stalled' : undefined;
    }
    if (this.#nowMs - this.#heardMs >= SILENCE_MS) return 'silent';
    return this.#heardMs - this.#unblockedMs >= BLOCKED_LIMIT_MS ? 'lost-data' : undefined;
  }

  /** Closes from our side, telling the server in case it can still hear. */
  #leave(reason: CloseReason): void {
    if (this.#phase !== 'closed') this.#datagrams.push(...this.#parting);
    this.#close(reason);
  }

  #close(reason: CloseReason): void {
    if (this.#phase === 'closed') return;
    this.#phase = 'closed';
    this.#parting = [];
    this.#events.push({ kind: 'closed', reason });
  }
}
