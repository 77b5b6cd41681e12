import { FIRST_SEQUENCE } from '../packet.ts';

/** How far past a gap packets are tracked. ACE sends with no window, so bursts can be long. */
export const RECEIVE_WINDOW = 4096;
/** A gap may be only a reordering, so it is given a moment to close. */
const REORDER_GRACE_MS = 30;

/** Which of the server's packet numbers have come, and when to ask again for the others. */
export class Arrivals {
  /** When each missing packet is next asked for, lowest number first. */
  readonly #missing = new Map<number, number>();
  #highest = FIRST_SEQUENCE - 1;

  get highest(): number {
    return this.#highest;
  }

  /** The highest number with no gap below it. An ack of more would make ACE forget what we lack. */
  get contiguous(): number {
    const firstMissing = this.#missing.keys().next();
    return firstMissing.done ? this.#highest : firstMissing.value - 1;
  }

  has(sequence: number): boolean {
    return sequence <= this.#highest && !this.#missing.has(sequence);
  }

  /** The server has sent everything up to `sequence`. */
  expect(sequence: number, nowMs: number): void {
    // Before its first packet ACE's counter stands at 0xFFFFFFFF, which is behind us, not ahead.
    if (((sequence - this.#highest) | 0) <= 0) return;
    const last = Math.min(sequence, this.contiguous + RECEIVE_WINDOW);
    while (this.#highest < last) this.#missing.set(++this.#highest, nowMs + REORDER_GRACE_MS);
  }

  /** The packet has come, or the server says that it never will. */
  settle(sequence: number): void {
    this.#missing.delete(sequence);
  }

  /** Up to `limit` numbers to ask for now. Each comes up again after `retryMs`. */
  takeOverdue(nowMs: number, retryMs: number, limit: number): number[] {
    const overdue: number[] = [];
    for (const [sequence, dueMs] of this.#missing) {
      if (overdue.length === limit) break;
      if (dueMs > nowMs) continue;
      overdue.push(sequence);
      this.#missing.set(sequence, nowMs + retryMs);
    }
    return overdue;
  }
}
