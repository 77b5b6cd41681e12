// What gravity, friction and impacts do to a velocity, and what turns a body besides its driver.

import { GRAVITY_MPS2 } from '../../../shared/formulas/movement.ts';
import {
  compose,
  dot,
  headingOfVector,
  headingRotation,
  length,
  scale,
  subtract,
  ZERO,
  type Quat,
  type Vec3,
} from '../../../shared/space/frame.ts';
import { hasState, type Collider } from './body.ts';
import { directionOf, EPSILON_M } from './limits.ts';

const TOP_SPEED_MPS = 50;
/** Anything slower stops. It is also the least speed that lifts a body out of friction's reach. */
const CREEP_MPS = 0.25;
const DEFAULT_FRICTION = 0.95;
const DEFAULT_ELASTICITY = 0.05;
const MAX_ELASTICITY = 0.1;
const SLED = { stopsBelowMps: 1.25, glidesFromMps: 2.5, glidesBelowUp: 0.98480775, friction: 0.2 };

const AT_REST = { offset: ZERO, velocity: ZERO };

const within = (value: number, most: number) => (value > 0 ? Math.min(value, most) : 0);

function frictionOf(collider: Collider, speedMps: number, ground: Vec3): number {
  if (hasState(collider, 'sledding')) {
    if (speedMps < SLED.stopsBelowMps) return 1;
    if (speedMps >= SLED.glidesFromMps && ground[2] < SLED.glidesBelowUp) return SLED.friction;
  }
  return within(collider.friction ?? DEFAULT_FRICTION, 1);
}

/** How far a body coasts, and its velocity after. `ground` is the normal of walkable ground. */
export function coast(collider: Collider, given: Vec3, ground: Vec3 | undefined, elapsedS: number) {
  const gainMps = !ground && hasState(collider, 'gravity') ? -GRAVITY_MPS2 * elapsedS : 0;
  const givenMps = length(given);
  // Retail doesn't move a body in the step that it starts to fall.
  if (!(givenMps > 0 && givenMps < Infinity)) {
    return gainMps === 0 ? AT_REST : { offset: ZERO, velocity: [0, 0, gainMps] as const };
  }
  const speedMps = Math.min(givenMps, TOP_SPEED_MPS);
  let velocity =
    speedMps ** 2 < CREEP_MPS ** 2 + EPSILON_M ? ZERO : scale(given, speedMps / givenMps);
  if (ground && dot(velocity, ground) < CREEP_MPS) {
    const along = subtract(velocity, scale(ground, dot(velocity, ground)));
    velocity = scale(along, (1 - frictionOf(collider, speedMps, ground)) ** elapsedS);
  }
  const [x, y, z] = velocity;
  return {
    offset: [x * elapsedS, y * elapsedS, (z + gainMps / 2) * elapsedS] as const,
    velocity: [x, y, z + gainMps] as const,
  };
}

export function bounce(collider: Collider, velocity: Vec3, normal: Vec3): Vec3 {
  if (hasState(collider, 'inelastic')) return ZERO;
  const elasticity = within(collider.elasticity ?? DEFAULT_ELASTICITY, MAX_ELASTICITY);
  const inwardMps = Math.min(0, dot(velocity, normal));
  return subtract(velocity, scale(normal, inwardMps * (1 + elasticity)));
}

/** Turns about the landblock's axes by a vector whose length is the angle in radians. */
export function spun(rotation: Quat, turn: Vec3): Quat {
  const angle = length(turn);
  if (!(angle >= EPSILON_M && angle < Infinity)) return rotation;
  const [x, y, z] = scale(turn, Math.sin(angle / 2) / angle);
  return compose([x, y, z, Math.cos(angle / 2)], rotation);
}

/** Points a model along a path, pitched but not rolled. */
export function aimedAlong(path: Vec3): Quat | undefined {
  const direction = directionOf(path);
  if (!direction) return undefined;
  const halfPitch = Math.atan2(direction[2], Math.hypot(direction[0], direction[1])) / 2;
  const pitch: Quat = [Math.sin(halfPitch), 0, 0, Math.cos(halfPitch)];
  return compose(headingRotation(headingOfVector(direction)), pitch);
}
