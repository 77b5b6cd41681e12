import { Isaac } from '../isaac.ts';

/** How far behind and ahead of the newest key seen a key is still known. */
const REACH = 16_384;
/** Keys can run ahead of sequence numbers when a client resends with fresh ones. */
const SLACK = 512;

export type Verdict = 'good' | 'bad' | 'unknown';

/**
 * An onlooker's view of a key stream. Unlike a receiver, it sees a key twice when a packet is
 * resent, and never sees those of packets that the capture missed.
 */
export class KeyHistory {
  readonly #stream: Isaac;
  readonly #keys: number[] = [];
  #forgotten = 0;
  /** An index into `#keys`. */
  #newest = 0;
  #lastSequence = 0;

  constructor(seed: number) {
    this.#stream = new Isaac(seed);
  }

  check(key: number, sequence: number): Verdict {
    const keys = this.#keys;
    const follows = Math.abs(sequence - this.#lastSequence) <= SLACK;
    this.#lastSequence = sequence;
    const expected = Math.max(sequence - this.#forgotten, this.#newest);
    const wanted = Math.min(expected + SLACK, this.#newest + REACH);
    while (keys.length < wanted) keys.push(this.#stream.next());

    const found = keys.indexOf(key, this.#newest);
    if (found >= 0) {
      const stale = found > 2 * REACH ? found - REACH : 0;
      keys.splice(0, stale);
      this.#forgotten += stale;
      this.#newest = found - stale;
      return 'good';
    }
    if (keys.lastIndexOf(key, this.#newest) >= 0) return 'good';
    // One wild number is damage. A run of them lies beyond a long hole in the capture.
    return expected >= keys.length && follows ? 'unknown' : 'bad';
  }
}
