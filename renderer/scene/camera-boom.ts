// The arm from the subject's head to the eye, which shortens so that no wall comes between them.

import type { Vec3 } from '../../shared/space/frame.ts';
import { easing } from './easing.ts';
import type { Barriers, Spot } from './solids/barriers.ts';

/** Retail's. The lens keeps its near plane within this of the eye. */
export const EYE_RADIUS_M = 0.3;

/** It waits before it lengthens, or it would pump in and out along a row of pillars. */
const HOLD_MS = 200;
const EXTEND_MS = 320;
const SETTLED_M = 0.01;

export class CameraBoom {
  /** Infinite while nothing holds it back, so that zooming out is not slowed. */
  #limitM = Infinity;
  #clearForMs = 0;

  release(): void {
    this.#limitM = Infinity;
  }

  /** As far from `pivot` towards `wanted` as the eye may be. */
  reach(pivot: Spot, wanted: Vec3, barriers: Barriers, elapsedMs: number): Spot {
    const passage = barriers.trace(pivot, wanted, EYE_RADIUS_M);
    const freeM = passage.restM(passage.clearM);
    if (freeM < this.#limitM + SETTLED_M) {
      this.#limitM = freeM;
      this.#clearForMs = 0;
    } else {
      this.#clearForMs += elapsedMs;
      const movingMs = Math.min(elapsedMs, Math.max(0, this.#clearForMs - HOLD_MS));
      this.#limitM += (freeM - this.#limitM) * easing(movingMs, EXTEND_MS);
    }
    const eye = passage.spotAt(passage.restM(this.#limitM));
    if (freeM === passage.lengthM && this.#limitM > freeM - SETTLED_M) this.release();
    return eye;
  }
}
