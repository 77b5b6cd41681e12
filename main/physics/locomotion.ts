// From what a player asks for, to the rates that client and server agree on, to a velocity.

import { RADIANS_PER_DEGREE, type Vec3 } from '../../shared/space/frame.ts';

const WALK_MPS = 3.12;
const RUN_MPS = 4;
const SIDESTEP_MPS = 1.25;
const TURN_DEG_PER_S = 1.5 / RADIANS_PER_DEGREE;

const BACKWARDS_RATE = 0.65;
const RUNNING_TURN_RATE = 1.5;
const MAX_SIDESTEP_RATE = 3;

type Direction = -1 | 0 | 1;

/** Positive is forward, or to the right. */
export interface Steering {
  readonly forward: Direction;
  readonly sidestep: Direction;
  readonly turn: Direction;
  readonly walk: boolean;
}

export const NO_STEERING: Steering = { forward: 0, sidestep: 0, turn: 0, walk: false };

/** Multiples of the base speeds, as motion messages carry them. */
export interface Locomotion {
  /** Whether `forward` multiplies the run or the walk. */
  readonly running: boolean;
  readonly forward: number;
  readonly sidestep: number;
  readonly turn: number;
}

export const STANDING: Locomotion = { running: false, forward: 0, sidestep: 0, turn: 0 };

export function locomotionOf(steering: Steering, runRate: number): Locomotion {
  const rate = steering.walk ? 1 : runRate;
  return {
    running: steering.forward > 0 && !steering.walk,
    forward: steering.forward * rate * (steering.forward < 0 ? BACKWARDS_RATE : 1),
    sidestep: steering.sidestep * Math.min(MAX_SIDESTEP_RATE, (rate * WALK_MPS) / SIDESTEP_MPS / 2),
    turn: steering.turn * (steering.walk ? 1 : RUNNING_TURN_RATE),
  };
}

export function isStanding({ forward, sidestep, turn }: Locomotion): boolean {
  return forward === 0 && sidestep === 0 && turn === 0;
}

/** Metres a second in the body's own axes. Going diagonally is never faster than a run. */
export function ownVelocity({ running, forward, sidestep }: Locomotion): Vec3 {
  const ahead = forward * (running ? RUN_MPS : WALK_MPS);
  const aside = sidestep * SIDESTEP_MPS;
  const limit = running ? Math.min(1, Math.abs(ahead) / Math.hypot(ahead, aside)) || 1 : 1;
  return [aside * limit, ahead * limit, 0];
}

/** Clockwise is positive. */
export function turnRateDegPerS({ turn }: Locomotion): number {
  return turn * TURN_DEG_PER_S;
}
