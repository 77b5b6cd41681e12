// What the player may do from the pose that they are in.

import type { Gesture } from '../../shared/ipc/commands.ts';
import type { Mover } from '../physics/motion/index.ts';
import { MOTION, MOTION_CLASS, shortMotion, STANCE } from '../protocol/index.ts';

const MAX_WAITING_ACTIONS = 6;
/** Nobody can jump under twice the load that they can carry. */
const CRUSHING_BURDEN = 2;

/** The first and last commands of each run that nobody can jump out of. */
const GROUNDING_COMMANDS = [
  [0x08, 0x08], // Fallen
  [0x11, 0x18], // Dead, crouching, sitting, sleeping, falling, reloading and picking up
  [0x1e, 0x39], // Aiming, and the gestures that end a spell
  [0x6f, 0x78], // Winding up a spell
  [0x128, 0x131], // Triple thrusts, and more winding up
] as const;

/** A whole motion command, and the words for doing it. */
export interface Posture {
  readonly command: number;
  readonly verb: string;
}

export const GESTURE_COMMANDS: Readonly<Record<Gesture, number>> = {
  stand: MOTION.ready,
  crouch: MOTION.crouch,
  sit: MOTION.sitting,
  sleep: MOTION.sleeping,
  cry: MOTION.cry,
  laugh: MOTION.laugh,
  wave: MOTION.wave,
  cheer: MOTION.cheer,
  point: MOTION.pointing,
};

export function isHeld(command: number): boolean {
  return (command & MOTION_CLASS.held) !== 0;
}

export function jumpRefusal(mover: Mover, burden: number): string | undefined {
  if (burden >= CRUSHING_BURDEN) return 'You are carrying too much to jump.';
  const [action] = mover.actions;
  const { command: pose } = mover.bearing.pose;
  // An action that came as the forward command stays there after it has been played.
  const doing = action ?? (mover.canHold(pose) ? pose : 0);
  const grounded = GROUNDING_COMMANDS.some(([first, last]) => doing >= first && doing <= last);
  return grounded ? "You can't jump from this position." : undefined;
}

export function postureRefusal(mover: Mover, posture: Posture, aloft: boolean): string | undefined {
  const { command, verb } = posture;
  if (command === MOTION.ready) return undefined;
  const { stance } = mover.bearing;
  if (stance !== 0 && stance !== shortMotion(STANCE.nonCombat)) {
    return `You can't ${verb} in combat mode.`;
  }
  if (aloft) return `You can't ${verb} in the air.`;
  if (!mover.knows(shortMotion(command))) return `Your body has no way to ${verb}.`;
  const crowded = !isHeld(command) && mover.actions.length >= MAX_WAITING_ACTIONS;
  return crowded ? 'You are already doing too much.' : undefined;
}
