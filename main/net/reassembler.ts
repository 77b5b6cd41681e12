import type { Fragment } from './fragments.ts';
import { Joiner, OVERHEAD_BYTES } from './joiner.ts';

const MAX_HELD_BYTES = 32 * 1024 * 1024;

/** Gives out each message once, by number. A missing one blocks all that follow it. */
export class Reassembler {
  readonly #joiner = new Joiner();
  readonly #whole = new Map<number, Uint8Array>();
  #wholeBytes = 0;
  #next: number;

  constructor(firstMessage: number) {
    this.#next = firstMessage;
  }

  /** The number of the message that is due. */
  get next(): number {
    return this.#next;
  }

  get heldBytes(): number {
    return this.#joiner.heldBytes + this.#wholeBytes;
  }

  /** The owner must then end the session. */
  get overflowing(): boolean {
    return this.heldBytes > MAX_HELD_BYTES;
  }

  add(fragment: Fragment): void {
    if (fragment.message < this.#next || this.#whole.has(fragment.message)) return;
    const message = this.#joiner.add(fragment);
    if (!message) return;
    this.#whole.set(fragment.message, message);
    this.#wholeBytes += message.length + OVERHEAD_BYTES;
  }

  /** The messages that are now whole and have none missing before them. */
  take(): Uint8Array[] {
    const messages: Uint8Array[] = [];
    for (let due = this.#whole.get(this.#next); due; due = this.#whole.get(this.#next)) {
      messages.push(due);
      this.#whole.delete(this.#next++);
      this.#wholeBytes -= due.length + OVERHEAD_BYTES;
    }
    return messages;
  }
}
