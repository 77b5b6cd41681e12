import { dot, scale, type Vec3 } from '../../../shared/space/frame.ts';

/** Retail's allowance in every comparison. Surfaces this close touch without overlapping. */
export const EPSILON_M = 0.0002;

/** The least upward part of the normal of ground that can be walked on: 48.38 degrees. */
export const WALKABLE_UP = 0.66417414;
/** The same for a surface that a falling body lands on, and then slides down: 85 degrees. */
export const LANDING_UP = 0.0871557;

export const UP: Vec3 = [0, 0, 1];

export function isWalkable(normal: Vec3): boolean {
  return normal[2] >= WALKABLE_UP;
}

/** The unit vector along `v`, unless it is too short, or too long, to have a direction. */
export function directionOf(v: Vec3): Vec3 | undefined {
  const size = Math.sqrt(dot(v, v));
  return size >= EPSILON_M && size < Infinity ? scale(v, 1 / size) : undefined;
}

/** Whether an offset is large enough to count, and a real one. */
export function isMotion(offset: Vec3): boolean {
  const mostM = Math.max(Math.abs(offset[0]), Math.abs(offset[1]), Math.abs(offset[2]));
  return mostM > EPSILON_M && mostM < Infinity;
}
