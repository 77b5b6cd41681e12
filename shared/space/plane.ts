import { add, cross, dot, length, scale, subtract, ZERO, type Vec3 } from './frame.ts';

export interface Plane {
  readonly normal: Vec3;
  /** How far in front of it the origin lies. */
  readonly distanceM: number;
}

/** How far in front of a plane a point lies. */
export function heightAbove({ normal, distanceM }: Plane, point: Vec3): number {
  return dot(normal, point) + distanceM;
}

export function planeAt(point: Vec3, normal: Vec3): Plane {
  return { normal, distanceM: -dot(normal, point) };
}

/** Faces the side from which the corners run anticlockwise. There is none without an area. */
export function planeThrough(corners: readonly Vec3[]): Plane | undefined {
  const [first = ZERO] = corners;
  let area = ZERO;
  let spoke = ZERO;
  for (const corner of corners) {
    const next = subtract(corner, first);
    area = add(area, cross(spoke, next));
    spoke = next;
  }
  const size = length(area);
  if (!(size > 0)) return undefined;
  return planeAt(scale(corners.reduce(add), 1 / corners.length), scale(area, 1 / size));
}
