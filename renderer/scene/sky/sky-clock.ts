// The server's time is told in whole seconds, and a little late. This follows it smoothly.

import { easing } from '../easing.ts';

/** A larger error means that the server's clock was set, and the sky cuts to it. */
const MAX_DRIFT_S = 30;
const CATCH_UP_MS = 3000;

export class SkyClock {
  /** How far the clock that is shown is ahead of the page's. */
  #aheadS = Infinity;

  read(serverTimeS: number, nowMs: number, elapsedMs: number): number {
    const wantedS = serverTimeS - nowMs / 1000;
    const errorS = wantedS - this.#aheadS;
    this.#aheadS =
      Math.abs(errorS) > MAX_DRIFT_S
        ? wantedS
        : this.#aheadS + errorS * easing(elapsedMs, CATCH_UP_MS);
    return nowMs / 1000 + this.#aheadS;
  }
}
