import type { Fragment } from '../fragments.ts';
import { Joiner, OVERHEAD_BYTES } from '../joiner.ts';

/** A gap that has lasted this long, or holds back this much, is one that the capture missed. */
const GAP_PATIENCE_S = 10;
const MAX_WAITING_BYTES = 4 * 1024 * 1024;
const MAX_PARTIAL_BYTES = 32 * 1024 * 1024;
/** Far more messages than pass while a packet can still be resent. */
const MAX_REMEMBERED = 65_536;

export interface SortedMessage {
  /** When its last fragment was captured. */
  readonly unixS: number;
  readonly bytes: Uint8Array;
}

/** One direction's messages, once each and by number, stepping over gaps that never close. */
export class MessageSorter {
  readonly #emit: (message: SortedMessage) => void;
  readonly #waiting = new Map<number, SortedMessage>();
  #joiner = new Joiner();
  /** The numbers of finished messages, in two generations so that the older can be let go. */
  #recent = new Set<number>();
  #older = new Set<number>();
  #waitingBytes = 0;
  #blockedSinceS = 0;
  #abandoned = 0;
  #next: number | undefined;

  constructor(emit: (message: SortedMessage) => void) {
    this.#emit = emit;
  }

  /** Messages of which only some fragments were seen. */
  get incomplete(): number {
    return this.#abandoned + this.#joiner.unfinished;
  }

  /** Without this, as in mid-connection, the order starts at the first number seen. */
  startAt(firstMessage: number): void {
    this.#next ??= firstMessage;
  }

  add(fragment: Fragment, unixS: number): void {
    const number = fragment.message;
    if (this.#recent.has(number) || this.#older.has(number)) return;
    this.#next ??= number;
    const bytes = this.#joiner.add(fragment);
    if (this.#joiner.heldBytes > MAX_PARTIAL_BYTES) {
      this.#abandoned = this.incomplete;
      this.#joiner = new Joiner();
    }
    if (!bytes) return;
    if (this.#recent.size >= MAX_REMEMBERED)
      [this.#older, this.#recent] = [this.#recent, new Set()];
    this.#recent.add(number);
    if (number < this.#next) {
      this.#emit({ unixS, bytes });
      return;
    }

    if (this.#waiting.size === 0 || number === this.#next) this.#blockedSinceS = unixS;
    this.#waiting.set(number, { unixS, bytes });
    this.#waitingBytes += bytes.length + OVERHEAD_BYTES;
    while (this.#waiting.has(this.#next)) this.#release(this.#next);
    const overdue = unixS - this.#blockedSinceS > GAP_PATIENCE_S;
    if (overdue || this.#waitingBytes > MAX_WAITING_BYTES) this.flush();
  }

  /** Stops waiting for what is missing. Should it come after all, it is given out late. */
  flush(): void {
    for (const number of [...this.#waiting.keys()].sort((a, b) => a - b)) this.#release(number);
  }

  #release(number: number): void {
    const message = this.#waiting.get(number);
    if (!message) return;
    this.#waiting.delete(number);
    this.#waitingBytes -= message.bytes.length + OVERHEAD_BYTES;
    this.#next = number + 1;
    this.#emit(message);
  }
}
