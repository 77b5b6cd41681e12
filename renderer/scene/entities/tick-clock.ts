import { TICK_MS } from '../../../shared/ipc/receipts.ts';

/** The picture runs this far behind the newest tick, so that there is a tick on either side. */
const DELAY_MS = TICK_MS * 1.5;
/** A batch later than this means that the simulation stalled, not that the message was slow. */
const STALL_MS = 250;
const DRIFT_SHARE = 0.02;

/** Tells the simulation's time from the window's, by the batches that arrive soonest. */
export class TickClock {
  #offsetMs: number | undefined;

  observe(tickTimeMs: number, nowMs: number): void {
    const seenMs = tickTimeMs - nowMs;
    const lateMs = (this.#offsetMs ?? seenMs) - seenMs;
    this.#offsetMs =
      lateMs <= 0 || lateMs > STALL_MS ? seenMs : seenMs + lateMs * (1 - DRIFT_SHARE);
  }

  pictureTimeMs(nowMs: number): number {
    return nowMs + (this.#offsetMs ?? 0) - DELAY_MS;
  }
}
