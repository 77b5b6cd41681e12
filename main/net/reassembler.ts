import type { Fragment } from './fragments.ts';

/** What holding a fragment costs beyond its body, so that empty ones are bounded too. */
const OVERHEAD_BYTES = 128;
const MAX_HELD_BYTES = 32 * 1024 * 1024;

interface Assembly {
  readonly count: number;
  /** By index. The count alone, which the sender chooses, allocates nothing. */
  readonly bodies: Map<number, Uint8Array>;
  sizeBytes: number;
}

/** Joins fragments that come in any order, and gives out each message once, by number. */
export class Reassembler {
  readonly #held = new Map<number, Assembly>();
  #heldBytes = 0;
  #next: number;

  constructor(firstMessage: number) {
    this.#next = firstMessage;
  }

  /** The number of the message that is due. */
  get next(): number {
    return this.#next;
  }

  get heldBytes(): number {
    return this.#heldBytes;
  }

  /** The owner must then give up, on the session or on the message that is due. */
  get overflowing(): boolean {
    return this.#heldBytes > MAX_HELD_BYTES;
  }

  add({ message, count, index, body }: Fragment): void {
    if (message < this.#next) return;
    const assembly = this.#held.get(message) ?? { count, bodies: new Map(), sizeBytes: 0 };
    if (count !== assembly.count || assembly.bodies.has(index)) return;
    this.#held.set(message, assembly);
    // A copy, or a small fragment would keep the whole of its receive buffer alive.
    assembly.bodies.set(index, new Uint8Array(body));
    assembly.sizeBytes += body.length;
    this.#heldBytes += body.length + OVERHEAD_BYTES;
  }

  /** The messages that are now whole and have none missing before them. */
  take(): Uint8Array[] {
    const messages: Uint8Array[] = [];
    for (;;) {
      const assembly = this.#held.get(this.#next);
      if (!assembly || assembly.bodies.size < assembly.count) return messages;
      messages.push(join(assembly));
      this.#held.delete(this.#next++);
      this.#heldBytes -= assembly.sizeBytes + assembly.count * OVERHEAD_BYTES;
    }
  }
}

function join({ bodies, sizeBytes }: Assembly): Uint8Array {
  const whole = new Uint8Array(sizeBytes);
  let at = 0;
  for (const [, body] of [...bodies].sort(([a], [b]) => a - b)) {
    whole.set(body, at);
    at += body.length;
  }
  return whole;
}
