// Convex polygons, as lists of corners.

import { add, cross, dot, length, scale, subtract, ZERO, type Vec3 } from './frame.ts';
import { heightAbove, planeAt, type Plane } from './plane.ts';

export function middleOf(points: readonly Vec3[]): Vec3 {
  return scale(points.reduce(add, ZERO), 1 / points.length);
}

/** A corner that is within `slackM` of the plane counts as on it. */
export function partInFront(corners: readonly Vec3[], plane: Plane, slackM = 0): readonly Vec3[] {
  const kept: Vec3[] = [];
  let from = corners.at(-1) ?? ZERO;
  let fromM = heightAbove(plane, from);
  for (const to of corners) {
    const toM = heightAbove(plane, to);
    if (Math.min(fromM, toM) < -slackM && Math.max(fromM, toM) > slackM)
      kept.push(add(from, scale(subtract(to, from), fromM / (fromM - toM))));
    if (toM >= -slackM) kept.push(to);
    from = to;
    fromM = toM;
  }
  return kept;
}

/** A plane through each edge, square to the polygon and facing its middle. */
export function fenceAround(corners: readonly Vec3[], normal: Vec3): Plane[] {
  const middle = middleOf(corners);
  return corners.flatMap((corner, index) => {
    const across = cross(normal, subtract(corner, corners.at(index - 1) ?? corner));
    const size = length(across) * Math.sign(dot(across, subtract(middle, corner)));
    return size ? planeAt(corner, scale(across, 1 / size)) : [];
  });
}
