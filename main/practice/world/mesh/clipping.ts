// Cutting convex polygons.

import { cross, length, scale, subtract, type Vec3 } from '../../../../shared/space/frame.ts';
import { middleOf } from '../../../../shared/space/outline.ts';
import { heightAbove, planeAt, type Plane } from '../../../../shared/space/plane.ts';
import { itemAt } from '../random.ts';
import { areaNormal, towards, unit } from './vectors.ts';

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

/** The part in front of a plane. */
export function clipped(outline: Outline, plane: Plane): Outline {
  return outline.flatMap((point, n) => {
    const next = itemAt(outline, n + 1);
    const [here, there] = [heightAbove(plane, point), heightAbove(plane, next)];
    const crosses = Math.min(here, there) < -ON_PLANE_M && Math.max(here, there) > ON_PLANE_M;
    return [
      ...(here >= -ON_PLANE_M ? [point] : []),
      ...(crosses ? [towards(point, next, here / (here - there))] : []),
    ];
  });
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
  return fenceOf(other).reduce(clipped, outline);
}

/** What is left of a polygon round a hole, in convex pieces. */
export function without(outline: Outline, hole: Outline): Outline[] {
  if (!hasArea(overlap(outline, hole))) return [outline];
  let rest = outline;
  return fenceOf(hole)
    .map((plane) => {
      const piece = clipped(rest, { normal: scale(plane.normal, -1), distanceM: -plane.distanceM });
      rest = clipped(rest, plane);
      return piece;
    })
    .filter(hasArea);
}
