import { TICK_MS } from '../../shared/ipc/receipts.ts';

/** A wait for an answer that the server may never give. */
export class Patience {
  readonly #limitMs: number;
  #leftMs = 0;

  constructor(limitMs: number) {
    this.#limitMs = limitMs;
  }

  get busy(): boolean {
    return this.#leftMs > 0;
  }

  wait(): void {
    this.#leftMs = this.#limitMs;
  }

  finish(): void {
    this.#leftMs = 0;
  }

  tick(): void {
    this.#leftMs = Math.max(0, this.#leftMs - TICK_MS);
  }
}
