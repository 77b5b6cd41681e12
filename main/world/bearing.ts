// What a body is doing, between the wire's motion states and the cycle that shows it.

import type { Gait } from '../../shared/ipc/receipts.ts';
import { STANDING, type Locomotion } from '../physics/locomotion.ts';
import { MOTION, shortMotion, STANCE, type Movement } from '../protocol/index.ts';

/** Stance and pose are the low 16 bits of their full values. */
export interface Bearing {
  readonly stance: number;
  /** The command that it holds while it stands, such as Ready, Sitting or Dead. */
  readonly pose: number;
  readonly locomotion: Locomotion;
}

const READY = shortMotion(MOTION.ready);
const WALK = shortMotion(MOTION.walkForward);
const RUN = shortMotion(MOTION.runForward);

export const AT_EASE: Bearing = {
  stance: shortMotion(STANCE.nonCombat),
  pose: READY,
  locomotion: STANDING,
};

/** Several times what any skill or spell gives. */
const MAX_RATE = 50;

export function isPlausibleRate(speed: number): boolean {
  return Math.abs(speed) <= MAX_RATE;
}

function rate(applies: boolean, speed = 1): number {
  return applies && isPlausibleRate(speed) ? speed : 0;
}

export function bearingOf(movement: Movement, before: Bearing): Bearing {
  const stance = movement.stance || before.stance;
  if (movement.kind !== 'state') return { ...AT_EASE, stance };
  const { state } = movement;
  const command = state.forwardCommand ?? READY;
  const travelling = command === WALK || command === RUN;
  const rightwards = (given: number | undefined, left: number, speed: number | undefined) =>
    rate(given !== undefined, speed) * (given === shortMotion(left) ? -1 : 1);
  return {
    stance,
    pose: travelling ? READY : command,
    locomotion: {
      running: command === RUN,
      forward: rate(travelling, state.forwardSpeed),
      sidestep: rightwards(state.sidestepCommand, MOTION.sidestepLeft, state.sidestepSpeed),
      turn: rightwards(state.turnCommand, MOTION.turnLeft, state.turnSpeed),
    },
  };
}

export function gaitOf({ stance, pose, locomotion }: Bearing, grounded: boolean): Gait {
  const { running, forward, sidestep, turn } = locomotion;
  if (!grounded) return { stance, command: shortMotion(MOTION.falling), speed: 1 };
  if (forward) return { stance, command: running ? RUN : WALK, speed: forward };
  if (sidestep) return { stance, command: shortMotion(MOTION.sidestepRight), speed: sidestep };
  if (turn) return { stance, command: shortMotion(MOTION.turnRight), speed: turn };
  return { stance, command: pose, speed: 1 };
}
