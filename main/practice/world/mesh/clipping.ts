// Cutting convex polygons.

import { cross, dot, length, scale, subtract, type Vec3 } from '../../../../shared/space/frame.ts';
import { middleOf, partInFront } from '../../../../shared/space/outline.ts';
import { heightAbove, planeAt, type Plane } from '../../../../shared/space/plane.ts';
import { itemAt } from '../random.ts';
import { areaNormal, unit } from './vectors.ts';

export type Outline = readonly Vec3[];

export const ON_PLANE_M = 0.001;
const LEAST_AREA_M2 = 0.001;

/** Faces the side from which the corners run anticlockwise. */
export function planeOf(outline: Outline): Plane {
  return planeAt(middleOf(outline), unit(areaNormal(outline)));
}

export function liesOn(plane: Plane, outline: Outline): boolean {
  return outline.every((point) => Math.abs(heightAbove(plane, point)) < ON_PLANE_M);
}

export function hasArea(outline: Outline): boolean {
  return length(areaNormal(outline)) / 2 > LEAST_AREA_M2;
}

/** A plane through each edge that faces the polygon's middle. Upright edges come first. */
function fenceOf(outline: Outline): Plane[] {
  const { normal } = planeOf(outline);
  const lean = (plane: Plane) => Math.round(Math.abs(plane.normal[2]) * 100);
  return outline
    .map((point, n) => planeAt(point, unit(cross(normal, subtract(itemAt(outline, n + 1), point)))))
    .sort((a, b) => lean(a) - lean(b));
}

/** The part of a polygon that another in its plane covers. */
export function overlap(outline: Outline, other: Outline): Outline {
  return fenceOf(other).reduce((kept, plane) => partInFront(kept, plane, ON_PLANE_M), outline);
}

/** What is left of a polygon round a hole, in convex pieces. */
export function without(outline: Outline, hole: Outline): Outline[] {
  if (!hasArea(overlap(outline, hole))) return [outline];
  let rest = outline;
  return fenceOf(hole)
    .map((plane) => {
      const outward = { normal: scale(plane.normal, -1), distanceM: -plane.distanceM };
      const piece = partInFront(rest, outward, ON_PLANE_M);
      rest = partInFront(rest, plane, ON_PLANE_M);
      return piece;
    })
    .filter(hasArea);
}

/**
 * A polygon, in pieces that have a corner at each of `points` that lies along its edge. Where one
 * polygon's corner meets the middle of another's edge, rounding opens pinholes between them.
 */
export function stitched(outline: Outline, points: readonly Vec3[]): Outline[] {
  const rim = outline.flatMap((from, n) => {
    const edge = subtract(itemAt(outline, n + 1), from);
    const way = unit(edge);
    const alongM = (point: Vec3) => dot(subtract(point, from), way);
    const met = points.filter(
      (point) =>
        alongM(point) > ON_PLANE_M &&
        alongM(point) < length(edge) - ON_PLANE_M &&
        length(cross(subtract(point, from), way)) < ON_PLANE_M,
    );
    return [from, ...met.sort((a, b) => alongM(a) - alongM(b))];
  });
  if (rim.length === outline.length) return [outline];
  const middle = middleOf(outline);
  return rim.map((corner, n) => [middle, corner, itemAt(rim, n + 1)]);
}
