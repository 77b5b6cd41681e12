// Axes are right-handed: x east, y north, z up. A model faces along its own +y.

import { quat, vec3 } from 'gl-matrix';

export type Vec3 = readonly [x: number, y: number, z: number];
export type Quat = readonly [x: number, y: number, z: number, w: number];

export interface Frame {
  readonly origin: Vec3;
  readonly rotation: Quat;
}

export const ZERO: Vec3 = [0, 0, 0];
export const UNROTATED: Quat = [0, 0, 0, 1];
export const IDENTITY: Frame = { origin: ZERO, rotation: UNROTATED };

export const RADIANS_PER_DEGREE = Math.PI / 180;

export function add(a: Vec3, b: Vec3): Vec3 {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scale(v: Vec3, factor: number): Vec3 {
  return [v[0] * factor, v[1] * factor, v[2] * factor];
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function length(v: Vec3): number {
  return vec3.length(v);
}

export function rotate(v: Vec3, rotation: Quat): Vec3 {
  const out: [number, number, number] = [0, 0, 0];
  vec3.transformQuat(out, v, rotation);
  return out;
}

/** The rotation `inner` followed by `outer`. */
export function compose(outer: Quat, inner: Quat): Quat {
  const out: [number, number, number, number] = [0, 0, 0, 1];
  quat.multiply(out, outer, inner);
  return out;
}

/** A frame given inside `parent`, in the space that holds `parent`. */
export function composeFrames(parent: Frame, child: Frame): Frame {
  return {
    origin: add(parent.origin, rotate(child.origin, parent.rotation)),
    rotation: compose(parent.rotation, child.rotation),
  };
}

/** Headings are degrees clockwise from north. */
export function headingRotation(headingDeg: number): Quat {
  const half = (-headingDeg * RADIANS_PER_DEGREE) / 2;
  return [0, 0, Math.sin(half), Math.cos(half)];
}

/** The heading of a direction, from 0 up to 360. */
export function headingOfVector([x, y]: Vec3): number {
  return (Math.atan2(x, y) / RADIANS_PER_DEGREE + 360) % 360;
}

/** The shorter turn from one heading to another. Clockwise is positive. */
export function turnBetween(fromDeg: number, toDeg: number): number {
  return ((((toDeg - fromDeg) % 360) + 540) % 360) - 180;
}

export function headingOf(rotation: Quat): number {
  return headingOfVector(rotate([0, 1, 0], rotation));
}
