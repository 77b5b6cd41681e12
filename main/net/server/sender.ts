import { FIRST_SERVER_MESSAGE, splitMessage } from '../fragments.ts';
import { Isaac } from '../isaac.ts';
import { encodePacket, FIRST_SEQUENCE, Flag, type PacketDraft } from '../packet.ts';
import { packMessages } from './packing.ts';

const SERVER_ID = 0x0b;
const FRAGMENT_ID = 0x80000000;
const KEEP_MS = 120_000;
const MAX_KEPT_PACKETS = 65_536;

export interface Moment {
  readonly nowMs: number;
  readonly serverTimeS: number;
}

interface Kept {
  readonly draft: PacketDraft;
  readonly key: number | undefined;
  readonly sentMs: number;
}

/** Numbers, keys and keeps the server's packets as ACE does. */
export class ServerSender {
  readonly #keys: Isaac;
  readonly #transmit: (bytes: Uint8Array) => void;
  readonly #kept = new Map<number, Kept>();
  readonly #queues = new Map<number, Uint8Array[]>();
  /** One before 0, which ConnectRequest takes. */
  #last = 0xffffffff;
  #nextMessage = FIRST_SERVER_MESSAGE;

  constructor(seed: number, transmit: (bytes: Uint8Array) => void) {
    this.#keys = new Isaac(seed);
    this.#transmit = transmit;
  }

  get overflowing(): boolean {
    return this.#kept.size > MAX_KEPT_PACKETS;
  }

  enqueue(queue: number, message: Uint8Array): void {
    const waiting = this.#queues.get(queue) ?? [];
    waiting.push(message);
    this.#queues.set(queue, waiting);
  }

  /** Messages are numbered as they leave, lowest queue first, not in the order they were made. */
  flush(at: Moment): void {
    for (const [queue, waiting] of [...this.#queues].sort(([a], [b]) => a - b)) {
      const messages = waiting.map((bytes) =>
        splitMessage(bytes, { message: this.#nextMessage++, id: FRAGMENT_ID, queue }),
      );
      for (const fragments of packMessages(messages, queue)) this.keyed({ fragments }, at);
    }
    this.#queues.clear();
  }

  keyed(contents: PacketDraft, at: Moment): void {
    if (this.#last === 0) this.#last = FIRST_SEQUENCE - 1;
    this.numbered(contents, at, this.#keys.next());
  }

  numbered(contents: PacketDraft, at: Moment, key?: number): void {
    this.#last = (this.#last + 1) >>> 0;
    const draft = this.#stamped(contents, at);
    if (this.#last >= FIRST_SEQUENCE) this.#kept.set(this.#last, { draft, key, sentMs: at.nowMs });
    this.#transmit(encodePacket(draft, key));
  }

  /** A bare ack or a NAK, which repeats the last number. */
  unnumbered(contents: PacketDraft, at: Moment): void {
    this.#transmit(encodePacket(this.#stamped(contents, at)));
  }

  /** Answers a NAK, with a rejection for whatever is no longer kept. */
  resend(sequences: readonly number[], at: Moment): void {
    const gone: number[] = [];
    for (const sequence of sequences) {
      const kept = this.#kept.get(sequence);
      if (kept) this.#transmit(encodePacket({ ...kept.draft, flags: Flag.resend }, kept.key));
      else gone.push(sequence);
    }
    if (gone.length > 0) this.numbered({ rejectRetransmit: gone }, at);
  }

  /** An ack discards what lies below it, and not the packet that it names. */
  acknowledge(ack: number): void {
    this.#forgetWhile((sequence) => sequence < ack);
  }

  expire(nowMs: number): void {
    this.#forgetWhile((_, { sentMs }) => nowMs - sentMs > KEEP_MS);
  }

  #forgetWhile(test: (sequence: number, kept: Kept) => boolean): void {
    for (const [sequence, kept] of this.#kept) {
      if (!test(sequence, kept)) return;
      this.#kept.delete(sequence);
    }
  }

  #stamped(contents: PacketDraft, { serverTimeS }: Moment): PacketDraft {
    const time = Math.floor(serverTimeS) & 0xffff;
    return { ...contents, sequence: this.#last, id: SERVER_ID, time, iteration: 1 };
  }
}
