import type { Fragment } from './fragments.ts';

/** What holding a fragment or a message costs beyond its bytes, so that empty ones are bounded. */
export const OVERHEAD_BYTES = 128;

interface Assembly {
  readonly count: number;
  /** By index. The count alone, which the sender chooses, allocates nothing. */
  readonly bodies: Map<number, Uint8Array>;
  sizeBytes: number;
}

/** Joins fragments that come in any order. The owner keeps out those of finished messages. */
export class Joiner {
  readonly #partial = new Map<number, Assembly>();
  #heldBytes = 0;

  get heldBytes(): number {
    return this.#heldBytes;
  }

  get unfinished(): number {
    return this.#partial.size;
  }

  /** The whole message, if this fragment completes it. */
  add({ message, count, index, body }: Fragment): Uint8Array | undefined {
    const assembly: Assembly = this.#partial.get(message) ?? {
      count,
      bodies: new Map(),
      sizeBytes: 0,
    };
    if (count !== assembly.count || assembly.bodies.has(index)) return undefined;
    this.#partial.set(message, assembly);
    // A copy, or a small fragment would keep the whole of its receive buffer alive.
    assembly.bodies.set(index, new Uint8Array(body));
    assembly.sizeBytes += body.length;
    this.#heldBytes += body.length + OVERHEAD_BYTES;
    if (assembly.bodies.size < count) return undefined;

    this.#partial.delete(message);
    this.#heldBytes -= assembly.sizeBytes + count * OVERHEAD_BYTES;
    const whole = new Uint8Array(assembly.sizeBytes);
    let at = 0;
    for (const [, part] of [...assembly.bodies].sort(([a], [b]) => a - b)) {
      whole.set(part, at);
      at += part.length;
    }
    return whole;
  }
}
