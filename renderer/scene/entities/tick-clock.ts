import { TICK_MS } from '../../../shared/ipc/receipts.ts';

/** The picture runs this far behind the newest tick, so that there is a tick on either side. */
const DELAY_MS = TICK_MS * 1.5;
/** A batch later than this means that the simulation stalled, not that the message was slow. */
const STALL_MS = 250;
const DRIFT_SHARE = 0.02;
/** To correct itself, the picture runs this much fast or slow. A step would show as a stutter. */
const SLEW = 0.02;

/** Tells the simulation's time from the window's, by the batches that arrive soonest. */
export class TickClock {
  #targetMs: number | undefined;
  /** The offset in use when the last batch came, and when that was. */
  #from = { offsetMs: 0, nowMs: 0 };

  observe(tickTimeMs: number, nowMs: number): void {
    const seenMs = tickTimeMs - nowMs;
    const offsetMs = this.#targetMs === undefined ? seenMs : this.#offsetMs(nowMs);
    const lateMs = (this.#targetMs ?? seenMs) - seenMs;
    const targetMs =
      lateMs <= 0 || lateMs > STALL_MS ? seenMs : seenMs + lateMs * (1 - DRIFT_SHARE);
    this.#targetMs = targetMs;
    this.#from = { offsetMs: Math.abs(targetMs - offsetMs) > TICK_MS ? targetMs : offsetMs, nowMs };
  }

  pictureTimeMs(nowMs: number): number {
    return nowMs + this.#offsetMs(nowMs) - DELAY_MS;
  }

  #offsetMs(nowMs: number): number {
    const { offsetMs } = this.#from;
    const reachMs = Math.max(0, nowMs - this.#from.nowMs) * SLEW;
    return Math.max(offsetMs - reachMs, Math.min(offsetMs + reachMs, this.#targetMs ?? 0));
  }
}
