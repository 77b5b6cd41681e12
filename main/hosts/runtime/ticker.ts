import { TICK_MS } from '../../../shared/ipc/receipts.ts';

/**
 * Calls `tick` just after each multiple of the simulation's step, counted from `startMs`, and
 * returns the way to stop. A plain interval would drift, and make some ticks run two steps.
 */
export function startTicker(startMs: number, tick: (nowMs: number) => void): () => void {
  const schedule = () => {
    const waitMs = TICK_MS - ((performance.now() - startMs) % TICK_MS);
    return setTimeout(run, Math.ceil(waitMs));
  };
  const run = () => {
    timer = schedule();
    tick(performance.now());
  };
  let timer = schedule();
  return () => clearTimeout(timer);
}
