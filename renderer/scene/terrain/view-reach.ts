import type { Vec3 } from '../../../shared/space/frame.ts';
import { columnOf, LANDBLOCK_SIZE_M, landblockAt, rowOf } from '../../../shared/space/position.ts';

const MAX_RINGS = 16;
/** The search is repeated once the point has moved this far. */
const SLACK_M = 8;

/** How far the land is shown without a gap. It searches only when something has changed. */
export class ViewReach {
  readonly #isShown: (landblock: number) => boolean;
  #last: { readonly origin: number; readonly point: Vec3; readonly reachM: number } | undefined;

  constructor(isShown: (landblock: number) => boolean) {
    this.#isShown = isShown;
  }

  /** For when a landblock comes or goes. */
  forget(): void {
    this.#last = undefined;
  }

  /** From a point, measured from `origin`, to the nearest landblock not shown. It is never more. */
  from(origin: number, point: Vec3): number {
    const last = this.#last;
    if (last?.origin === origin) {
      const movedM = Math.hypot(point[0] - last.point[0], point[1] - last.point[1]);
      if (movedM < SLACK_M) return last.reachM - SLACK_M;
    }
    this.#last = { origin, point, reachM: this.#search(origin, point) };
    return this.#last.reachM - SLACK_M;
  }

  #search(origin: number, [xM, yM]: Vec3): number {
    const gap = (pointM: number, step: number) =>
      Math.max(0, step * LANDBLOCK_SIZE_M - pointM, pointM - (step + 1) * LANDBLOCK_SIZE_M);
    let squared = (MAX_RINGS * LANDBLOCK_SIZE_M) ** 2;
    for (let east = -MAX_RINGS; east <= MAX_RINGS; east++) {
      for (let north = -MAX_RINGS; north <= MAX_RINGS; north++) {
        const its = gap(xM, east) ** 2 + gap(yM, north) ** 2;
        if (its >= squared) continue;
        const landblock = landblockAt(columnOf(origin) + east, rowOf(origin) + north);
        if (landblock === undefined || !this.#isShown(landblock)) squared = its;
      }
    }
    return Math.sqrt(squared);
  }
}
