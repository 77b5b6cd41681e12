import { TICK_MS } from '../../../shared/ipc/receipts.ts';

const TICKS_KEPT = Math.round(1000 / TICK_MS);

/** What the last second's ticks cost, each with the events that came since the one before. */
export class StepTimer {
  readonly #ticksMs = new Float64Array(TICKS_KEPT);
  #ticks = 0;
  #spentMs = 0;

  get figures(): { readonly tickMs: number; readonly longestTickMs: number } {
    const totalMs = this.#ticksMs.reduce((sum, tickMs) => sum + tickMs);
    const counted = Math.max(1, Math.min(this.#ticks, TICKS_KEPT));
    return { tickMs: totalMs / counted, longestTickMs: Math.max(...this.#ticksMs) };
  }

  add(spentMs: number, endsTick: boolean): void {
    this.#spentMs += spentMs;
    if (!endsTick) return;
    this.#ticksMs[this.#ticks++ % TICKS_KEPT] = this.#spentMs;
    this.#spentMs = 0;
  }
}
