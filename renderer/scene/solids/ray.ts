import type { Sphere } from '../../../shared/assets/collision.ts';
import {
  add,
  dot,
  length,
  rotate,
  scale,
  subtract,
  type Frame,
  type Quat,
  type Vec3,
} from '../../../shared/space/frame.ts';
import { heightAbove, type Plane } from '../../../shared/space/plane.ts';

/** The straight path of a ball. With no radius, it is a line of sight. */
export interface Ray {
  readonly from: Vec3;
  /** Of length 1. */
  readonly direction: Vec3;
  readonly lengthM: number;
  readonly radiusM: number;
}

/** A stretch of a ray's line, measured from its start. */
export interface Span {
  readonly startM: number;
  readonly endM: number;
}

export function holds({ startM, endM }: Span, distanceM: number): boolean {
  return distanceM >= startM && distanceM <= endM;
}

export function rayBetween(from: Vec3, to: Vec3, radiusM: number): Ray {
  const offset = subtract(to, from);
  const lengthM = length(offset);
  return {
    from,
    direction: lengthM > 0 ? scale(offset, 1 / lengthM) : [0, 0, 1],
    lengthM,
    radiusM,
  };
}

export function pointAlong({ from, direction }: Ray, distanceM: number): Vec3 {
  return add(from, scale(direction, distanceM));
}

/** Runs backwards if the span does. */
export function partOf(ray: Ray, { startM, endM }: Span): Ray {
  return {
    from: pointAlong(ray, startM),
    direction: endM < startM ? scale(ray.direction, -1) : ray.direction,
    lengthM: Math.abs(endM - startM),
    radiusM: ray.radiusM,
  };
}

/** The same ray as something placed by `frame`, and enlarged by `size`, sees it. */
export function rayWithin(ray: Ray, { origin, rotation: [x, y, z, w] }: Frame, size = 1): Ray {
  const back: Quat = [-x, -y, -z, w];
  return {
    from: scale(rotate(subtract(ray.from, origin), back), 1 / size),
    direction: rotate(ray.direction, back),
    lengthM: ray.lengthM / size,
    radiusM: ray.radiusM / size,
  };
}

/** This runs for every solid nearby, so it makes no vectors. */
export function meetsSphere(ray: Ray, { centre, radiusM }: Sphere): boolean {
  const { from, direction } = ray;
  const x = centre[0] - from[0];
  const y = centre[1] - from[1];
  const z = centre[2] - from[2];
  const alongM = x * direction[0] + y * direction[1] + z * direction[2];
  const nearestM = Math.max(0, Math.min(ray.lengthM, alongM));
  const gapSquared = x * x + y * y + z * z - nearestM * (2 * alongM - nearestM);
  return gapSquared <= (radiusM + ray.radiusM) ** 2;
}

/** Where the ray's centre is in front of all of `sides`, or at most `slackM` behind them. */
export function spanInside(ray: Ray, sides: readonly Plane[], slackM: number): Span | undefined {
  let startM = 0;
  let endM = ray.lengthM;
  for (const side of sides) {
    const heightM = heightAbove(side, ray.from) + slackM;
    const climb = dot(side.normal, ray.direction);
    if (climb > 0) startM = Math.max(startM, -heightM / climb);
    else if (climb < 0) endM = Math.min(endM, -heightM / climb);
    else if (heightM < 0) return undefined;
  }
  return startM <= endM ? { startM, endM } : undefined;
}
