import { quat } from 'gl-matrix';
import {
  add,
  cross,
  length,
  scale,
  subtract,
  ZERO,
  type Quat,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import { itemAt } from '../random.ts';

export { cross, dot } from '../../../../shared/space/frame.ts';

export function unit(v: Vec3): Vec3 {
  return scale(v, 1 / (length(v) || 1));
}

export function towards(from: Vec3, to: Vec3, amount: number): Vec3 {
  return add(from, scale(subtract(to, from), amount));
}

/** Faces the side from which the points run anticlockwise. Its length is twice their area. */
export function areaNormal(points: readonly Vec3[]): Vec3 {
  return points.reduce((sum, point, n) => add(sum, cross(point, itemAt(points, n + 1))), ZERO);
}

/** Turns about x, then y, then z, each anticlockwise as seen from the axis's tip. */
export function turned(xDeg: number, yDeg = 0, zDeg = 0): Quat {
  const out: [number, number, number, number] = [0, 0, 0, 1];
  quat.fromEuler(out, xDeg, yDeg, zDeg);
  return out;
}

/** Rounds away the last bits of sines and cosines, so that they never decide a tie. */
export function snapped([x, y, z]: Vec3): Vec3 {
  const snap = (value: number) => Math.round(value * 2 ** 16) / 2 ** 16 + 0;
  return [snap(x), snap(y), snap(z)];
}

export interface Bounds {
  readonly low: Vec3;
  readonly high: Vec3;
}

export function boundsOf(points: readonly Vec3[]): Bounds {
  const low: [number, number, number] = [Infinity, Infinity, Infinity];
  const high: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const point of points) {
    for (let axis = 0 as 0 | 1 | 2; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  return { low, high };
}
