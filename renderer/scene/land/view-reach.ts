import type { Vec3 } from '../../../shared/space/frame.ts';
import { columnOf, LANDBLOCK_SIZE_M, landblockAt, rowOf } from '../../../shared/space/position.ts';

const MAX_RINGS = 16;

/** How far it is from a point, measured from `origin`, to the nearest landblock not shown. */
export function viewReachM(
  origin: number,
  [xM, yM]: Vec3,
  isShown: (landblock: number) => boolean,
): number {
  const gap = (pointM: number, step: number) =>
    Math.max(0, step * LANDBLOCK_SIZE_M - pointM, pointM - (step + 1) * LANDBLOCK_SIZE_M);
  let reachM = MAX_RINGS * LANDBLOCK_SIZE_M;
  for (let east = -MAX_RINGS; east <= MAX_RINGS; east++) {
    if (gap(xM, east) >= reachM) continue;
    for (let north = -MAX_RINGS; north <= MAX_RINGS; north++) {
      const landblock = landblockAt(columnOf(origin) + east, rowOf(origin) + north);
      if (landblock !== undefined && isShown(landblock)) continue;
      reachM = Math.min(reachM, Math.hypot(gap(xM, east), gap(yM, north)));
    }
  }
  return reachM;
}
