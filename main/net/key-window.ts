import { Isaac } from './isaac.ts';

/**
 * The first `size` unspent keys of a stream. A key is recovered from a packet's checksum and looked
 * up here, since a sequence number does not say which key a packet took.
 */
export class KeyWindow {
  readonly #stream: Isaac;
  /** Each key with its number of copies: over a long session, two in one window will be equal. */
  readonly #unspent = new Map<number, number>();

  constructor(seed: number, size: number) {
    this.#stream = new Isaac(seed);
    for (let count = 0; count < size; count++) this.#extend();
  }

  /** Whether `key` was in the window. Each key works once. */
  spend(key: number): boolean {
    const copies = this.#unspent.get(key);
    if (copies === undefined) return false;
    if (copies > 1) this.#unspent.set(key, copies - 1);
    else this.#unspent.delete(key);
    this.#extend();
    return true;
  }

  #extend(): void {
    const key = this.#stream.next();
    this.#unspent.set(key, (this.#unspent.get(key) ?? 0) + 1);
  }
}
