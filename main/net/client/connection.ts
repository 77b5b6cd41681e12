import { FIRST_SERVER_MESSAGE } from '../fragments.ts';
import { KeyWindow } from '../key-window.ts';
import {
  Flag,
  hasFlag,
  repeatsSequence,
  type ConnectRequest,
  type Packet,
  type ReceivedPacket,
} from '../packet.ts';
import { Reassembler } from '../reassembler.ts';
import { Arrivals, RECEIVE_WINDOW } from './arrivals.ts';
import type { ServerClock } from './clock.ts';
import type { Outbox } from './outbox.ts';
import { Sender } from './sender.ts';

const ECHO_INTERVAL_MS = 2000;
/** ACE asks for a lost packet only when it gets one at least two later, so two must follow soon. */
const NUDGE_INTERVAL_MS = 400;
/** The most that retail puts in one NAK. */
const MAX_NAK_ENTRIES = 114;
/** A NAK that names a packet twice, or comes twice, still gets one copy. */
const MIN_RESEND_GAP_MS = 20;

/** Why a packet was dropped, named as it is counted. */
export type Fault = 'duplicates' | 'badChecksums';

export interface LossCounts {
  /** Our packets that were sent again. */
  resends: number;
  /** Requests for a server packet that had not come. */
  resendRequests: number;
}

/** The reliable stream that one ConnectRequest opens. Everything it sends goes to port P. */
export class Connection {
  readonly offer: ConnectRequest;
  readonly sender: Sender;
  readonly inbox = new Reassembler(FIRST_SERVER_MESSAGE);
  readonly #arrivals = new Arrivals();
  readonly #keys: KeyWindow;
  readonly #clock: ServerClock;
  readonly #counts: LossCounts;
  readonly #transmit: (bytes: Uint8Array) => void;
  #lastEchoMs = -Infinity;
  #lastNumberedMs = -Infinity;
  #lastResendMs = -Infinity;

  constructor(
    offer: ConnectRequest,
    clock: ServerClock,
    counts: LossCounts,
    transmit: (bytes: Uint8Array) => void,
  ) {
    this.offer = offer;
    this.sender = new Sender(offer);
    this.#keys = new KeyWindow(offer.serverSeed, RECEIVE_WINDOW);
    this.#clock = clock;
    this.#counts = counts;
    this.#transmit = transmit;
  }

  receive({ packet, key }: ReceivedPacket, nowMs: number): Fault | undefined {
    const { sequence } = packet;
    if (hasFlag(packet, Flag.keyed) && !this.#keys.spend(key)) {
      return this.#arrivals.has(sequence) ? 'duplicates' : 'badChecksums';
    }
    if (sequence > this.#arrivals.highest && !hasFlag(packet, Flag.resend)) {
      this.#readClock(packet, nowMs);
    }
    this.#arrivals.expect(sequence, nowMs);
    if (!repeatsSequence(packet)) this.#arrivals.settle(sequence);
    for (const refused of packet.rejectRetransmit ?? []) this.#arrivals.settle(refused);
    for (const wanted of packet.requestRetransmit ?? []) {
      this.#resend(wanted, nowMs, MIN_RESEND_GAP_MS);
    }
    if (packet.ack !== undefined) {
      this.sender.acknowledge(packet.ack);
      // An ack that stops short of an old packet says that it was lost, even when no NAK can.
      this.#resend(packet.ack + 1, nowMs, this.#clock.patienceMs);
    }
    for (const fragment of packet.fragments) this.inbox.add(fragment);
    return undefined;
  }

  askForMissing(nowMs: number): void {
    const missing = this.#arrivals.takeOverdue(nowMs, this.#clock.patienceMs, MAX_NAK_ENTRIES);
    if (missing.length === 0) return;
    this.#counts.resendRequests += missing.length;
    this.#transmit(this.sender.nak(missing));
  }

  /** Sends what the window allows. Acks ride only on numbered packets: a bare one can stall ACE. */
  flush(outbox: Outbox, nowMs: number): void {
    const { sender } = this;
    while (sender.hasRoom) {
      const fragments = (sender.hasRoomForMessages ? outbox.take() : undefined) ?? [];
      const echoDue = nowMs - this.#lastEchoMs >= ECHO_INTERVAL_MS;
      const nudgeDue = sender.messagesInDoubt && nowMs - this.#lastNumberedMs >= NUDGE_INTERVAL_MS;
      if (fragments.length === 0 && !echoDue && !nudgeDue) return;
      if (echoDue) this.#lastEchoMs = nowMs;
      this.#lastNumberedMs = nowMs;
      const echoRequest = echoDue ? this.#clock.echoTimeS(nowMs) : undefined;
      const ack = this.#arrivals.contiguous;
      this.#transmit(sender.numbered({ ack, echoRequest, fragments }, nowMs));
    }
  }

  #readClock({ echoResponse, timeSync }: Packet, nowMs: number): void {
    if (echoResponse) this.#clock.echoReturned(echoResponse.clientTime, nowMs, this.#lastResendMs);
    if (timeSync !== undefined) this.#clock.sync(timeSync, nowMs);
  }

  #resend(sequence: number, nowMs: number, ageMs: number): void {
    const bytes = this.sender.resend(sequence, nowMs, ageMs);
    if (!bytes) return;
    this.#lastResendMs = nowMs;
    this.#counts.resends++;
    this.#transmit(bytes);
  }
}
