// The server's side of one session. It copies what ACE can be seen to do, hazards included, so
// that a client which works here works there.

import type { Datagram, PortOffset } from './datagram.ts';
import { FIRST_CLIENT_MESSAGE } from './fragments.ts';
import { KeyWindow } from './key-window.ts';
import {
  FIRST_SEQUENCE,
  Flag,
  hasFlag,
  saysGoodbye,
  type ConnectRequest,
  type Packet,
  type ReceivedPacket,
} from './packet.ts';
import { Reassembler } from './reassembler.ts';
import { UI_QUEUE } from './server/packing.ts';
import { ServerSender, type Moment } from './server/sender.ts';

/** How far ahead ACE looks for a key, and how far past a gap it lets a packet run. */
const REACH = 256;
const MAX_NAK_ENTRIES = 115;
const NAK_INTERVAL_MS = 1000;
const ACK_INTERVAL_MS = 2000;
const TIME_SYNC_INTERVAL_MS = 20_000;
const LOGIN_TIMEOUT_MS = 15_000;
const SESSION_TIMEOUT_MS = 60_000;
/** An ended session goes on sending for this long, and its account stays busy. */
export const LINGER_MS = 2000;
const MAX_EARLY_PACKETS = 4 * REACH;

export type ServerCloseReason =
  'disconnected' | 'terminated' | 'timed-out' | 'bad-handshake' | 'abnormal-sequence' | 'overflow';

export type ServerSessionEvent =
  | { readonly kind: 'connected' }
  | { readonly kind: 'message'; readonly bytes: Uint8Array }
  | { readonly kind: 'closed'; readonly reason: ServerCloseReason };

type Phase =
  | { readonly kind: 'checking' | 'accepted' | 'connected' | 'closed' }
  | { readonly kind: 'ending'; readonly reason: ServerCloseReason; readonly untilMs: number };

export interface SessionTerms extends Omit<ConnectRequest, 'serverTime'> {
  /** The server's clock when `nowMs` is 0. */
  readonly epochS: number;
}

export class ServerSession {
  readonly terms: SessionTerms;
  readonly #sender: ServerSender;
  readonly #keys: KeyWindow;
  readonly #inbox = new Reassembler(FIRST_CLIENT_MESSAGE);
  /** Packets that came past a gap. The first to claim a number keeps it, even a bare ack. */
  readonly #early = new Map<number, Packet>();
  #phase: Phase = { kind: 'checking' };
  #port: PortOffset = 0;
  #datagrams: Datagram[] = [];
  #events: ServerSessionEvent[] = [];
  #lastSequence = FIRST_SEQUENCE - 1;
  #echoTimeS: number | undefined;
  #epochS: number;
  #nowMs: number;
  #deadlineMs: number;
  #ackDueMs: number;
  #timeSyncDueMs = Infinity;
  #lastNakMs = -Infinity;

  constructor(terms: SessionTerms, nowMs: number) {
    this.terms = terms;
    this.#epochS = terms.epochS;
    this.#sender = new ServerSender(terms.serverSeed, (bytes) => {
      this.#datagrams.push({ port: this.#port, bytes });
    });
    this.#keys = new KeyWindow(terms.clientSeed, REACH + 1);
    this.#nowMs = nowMs;
    this.#deadlineMs = nowMs + LOGIN_TIMEOUT_MS;
    this.#ackDueMs = nowMs + ACK_INTERVAL_MS;
  }

  get phase(): Phase['kind'] {
    return this.#phase.kind;
  }

  /** The last client packet with none missing before it. */
  get lastSequence(): number {
    return this.#lastSequence;
  }

  /** Sends ConnectRequest. */
  offer(): void {
    const at = this.#moment();
    this.#sender.numbered({ connectRequest: { ...this.terms, serverTime: at.serverTimeS } }, at);
  }

  /** The password is good, so a ConnectResponse now counts. */
  accept(): void {
    if (this.phase === 'checking') this.#phase = { kind: 'accepted' };
  }

  /** Takes a ConnectResponse's cookie, and says whether it opened this session. */
  confirm(cookie: bigint): boolean {
    if (this.phase !== 'accepted' || cookie !== this.terms.cookie) return false;
    this.#phase = { kind: 'connected' };
    this.#port = 1;
    this.#timeSyncDueMs = this.#nowMs;
    this.#events.push({ kind: 'connected' });
    return true;
  }

  /** Moves the server's clock. A connected client is told at once. */
  setEpoch(epochS: number): void {
    this.#epochS = epochS;
    if (this.phase === 'connected') this.#timeSyncDueMs = this.#nowMs;
  }

  /** A packet that came to port P. */
  receive({ packet, key }: ReceivedPacket, nowMs: number): void {
    this.#nowMs = nowMs;
    if (this.phase === 'closed') return;
    const upkeep = packet.ack ?? packet.timeSync ?? packet.echoRequest ?? packet.flow;
    if (this.phase === 'checking' && upkeep !== undefined) return;
    const keyed = hasFlag(packet, Flag.keyed);
    if (keyed ? !this.#keys.spend(key) : key !== 0) return;
    if (!keyed && packet.requestRetransmit) {
      this.#sender.resend(packet.requestRetransmit, this.#moment());
      return;
    }
    if (saysGoodbye(packet)) {
      this.terminate('disconnected');
      return;
    }
    this.#deadlineMs = nowMs + (this.phase === 'checking' ? LOGIN_TIMEOUT_MS : SESSION_TIMEOUT_MS);
    this.#order(packet);
    if (this.#inbox.overflowing || this.#early.size > MAX_EARLY_PACKETS) this.abort('overflow');
  }

  send(queue: number, message: Uint8Array): void {
    if (this.phase !== 'closed') this.#sender.enqueue(queue, message);
  }

  /** Ends the session after its lingering time. The client is told nothing but `lastMessage`. */
  terminate(reason: ServerCloseReason, lastMessage?: Uint8Array): void {
    if (this.phase === 'ending' || this.phase === 'closed') return;
    if (lastMessage) this.send(UI_QUEUE, lastMessage);
    this.#phase = { kind: 'ending', reason, untilMs: this.#nowMs + LINGER_MS };
  }

  /** Ends the session at once. */
  abort(reason: ServerCloseReason): void {
    if (this.phase === 'closed') return;
    this.#phase = { kind: 'closed' };
    this.#events.push({ kind: 'closed', reason });
  }

  tick(nowMs: number): void {
    this.#nowMs = nowMs;
    this.#sender.expire(nowMs);
    if (this.#sender.overflowing) this.abort('overflow');
    if (nowMs >= this.#deadlineMs) this.terminate('timed-out');
    if (this.#phase.kind === 'ending' && nowMs >= this.#phase.untilMs) {
      this.#flush();
      this.abort(this.#phase.reason);
    }
  }

  drain(): { datagrams: Datagram[]; events: ServerSessionEvent[] } {
    if (this.phase !== 'closed') this.#flush();
    const drained = { datagrams: this.#datagrams, events: this.#events };
    this.#datagrams = [];
    this.#events = [];
    return drained;
  }

  #order(packet: Packet): void {
    const { sequence } = packet;
    if (sequence > this.#lastSequence + 1) {
      this.#holdEarly(packet);
      return;
    }
    const isCurrentAck = packet.flags === Flag.ack && sequence === this.#lastSequence;
    if (sequence !== 0 && sequence <= this.#lastSequence && !isCurrentAck) return;
    for (let next: Packet | undefined = packet; next;) {
      this.#process(next);
      next = this.#early.get(this.#lastSequence + 1);
      this.#early.delete(this.#lastSequence + 1);
    }
    for (const bytes of this.#inbox.take()) {
      if (this.phase === 'connected') this.#events.push({ kind: 'message', bytes });
    }
  }

  #holdEarly(packet: Packet): void {
    if (!this.#early.has(packet.sequence)) this.#early.set(packet.sequence, packet);
    const wanted = this.#lastSequence + 1;
    const past = packet.sequence - wanted;
    if (past < 2 || this.#nowMs - this.#lastNakMs <= NAK_INTERVAL_MS) return;
    if (past > REACH + 1) {
      this.terminate('abnormal-sequence');
      return;
    }
    this.#lastNakMs = this.#nowMs;
    const requestRetransmit = Array.from({ length: past }, (_, offset) => wanted + offset)
      .filter((sequence) => !this.#early.has(sequence))
      .slice(0, MAX_NAK_ENTRIES);
    this.#sender.unnumbered({ requestRetransmit }, this.#moment());
  }

  #process(packet: Packet): void {
    this.#echoTimeS = packet.echoRequest ?? this.#echoTimeS;
    if (packet.ack !== undefined) this.#sender.acknowledge(packet.ack);
    for (const fragment of packet.fragments) this.#inbox.add(fragment);
    if (packet.sequence !== 0 && packet.flags !== Flag.ack) this.#lastSequence = packet.sequence;
  }

  /** Acks, time syncs and echoes share a packet of their own, ahead of all messages. */
  #flush(): void {
    const at = this.#moment();
    const ack = at.nowMs >= this.#ackDueMs ? this.#lastSequence : undefined;
    const timeSync = at.nowMs >= this.#timeSyncDueMs ? at.serverTimeS : undefined;
    const clientTime = this.#echoTimeS;
    const echoResponse =
      clientTime === undefined
        ? undefined
        : { clientTime, serverMinusClient: Math.fround(at.serverTimeS) - clientTime };
    if (ack !== undefined) this.#ackDueMs = at.nowMs + ACK_INTERVAL_MS;
    if (timeSync !== undefined) this.#timeSyncDueMs = at.nowMs + TIME_SYNC_INTERVAL_MS;
    this.#echoTimeS = undefined;

    if (echoResponse || timeSync !== undefined) {
      this.#sender.keyed({ ack, timeSync, echoResponse }, at);
    } else if (ack !== undefined) this.#sender.unnumbered({ ack }, at);
    this.#sender.flush(at);
  }

  #moment(): Moment {
    return { nowMs: this.#nowMs, serverTimeS: this.#epochS + this.#nowMs / 1000 };
  }
}
