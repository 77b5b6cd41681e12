// From what a player asks for, to the rates that client and server agree on, to a velocity.

import { length, RADIANS_PER_DEGREE, scale, type Vec3 } from '../../shared/space/frame.ts';

/** What a human does at a rate of 1. On the ground, a body's own motion table decides. */
export const BASE_SPEED = {
  walkMps: 3.12,
  runMps: 4,
  sidestepMps: 1.25,
  turnDegPerS: 1.5 / RADIANS_PER_DEGREE,
} as const;

const BACKWARDS_RATE = 0.65;
const RUNNING_TURN_RATE = 1.5;
/** A sidestep covers half the ground of a walk. */
const SIDESTEP_RATE = BASE_SPEED.walkMps / BASE_SPEED.sidestepMps / 2;
const MAX_SIDESTEP_RATE = 3;

export type Direction = -1 | 0 | 1;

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

/** `speed` is the multiplier that a server's order may carry. */
export function locomotionOf(steering: Steering, runRate: number, speed = 1): Locomotion {
  const rate = speed * (steering.walk ? 1 : runRate);
  return {
    running: steering.forward > 0 && !steering.walk,
    forward: steering.forward * rate * (steering.forward < 0 ? BACKWARDS_RATE : 1),
    sidestep: steering.sidestep * Math.min(MAX_SIDESTEP_RATE, rate * SIDESTEP_RATE),
    turn: steering.turn * speed * (steering.walk ? 1 : RUNNING_TURN_RATE),
  };
}

export function isStanding({ forward, sidestep, turn }: Locomotion): boolean {
  return forward === 0 && sidestep === 0 && turn === 0;
}

export function sameLocomotion(a: Locomotion, b: Locomotion): boolean {
  return (
    a.running === b.running &&
    a.forward === b.forward &&
    a.sidestep === b.sidestep &&
    a.turn === b.turn
  );
}

/**
 * The level velocity that a jump leaves the ground with, in the body's own axes. It comes from the
 * base speeds whatever the body is, and is never faster than a run.
 */
export function leapVelocity({ running, forward, sidestep }: Locomotion, runRate: number): Vec3 {
  const { walkMps, runMps, sidestepMps } = BASE_SPEED;
  const velocity: Vec3 = [sidestep * sidestepMps, forward * (running ? runMps : walkMps), 0];
  return scale(velocity, Math.min(1, (runMps * runRate) / length(velocity)));
}
