import { MOTION, shortMotion } from '../../../shared/motion-commands.ts';
import { STANDING, type Locomotion } from '../locomotion.ts';

/** The commands that the simulation itself reasons about, as motion tables name them. */
export const COMMAND = {
  ready: shortMotion(MOTION.ready),
  walk: shortMotion(MOTION.walkForward),
  run: shortMotion(MOTION.runForward),
  turn: shortMotion(MOTION.turnRight),
  sidestep: shortMotion(MOTION.sidestepRight),
  dead: shortMotion(MOTION.dead),
  falling: shortMotion(MOTION.falling),
} as const;

/** A command's low 16 bits, and a multiplier of its rate. Negative plays it backwards. */
export interface Move {
  readonly command: number;
  readonly speed: number;
}

export const READY: Move = { command: COMMAND.ready, speed: 1 };

/** What a body has been asked to keep doing. */
export interface Bearing {
  /** Its low 16 bits. */
  readonly stance: number;
  /** What it holds while it is not walking or running, such as Ready, Sitting or a door's On. */
  readonly pose: Move;
  readonly locomotion: Locomotion;
}

/** No table has this stance or pose, so a body stays in its table's own. */
export const UNTOLD: Bearing = { stance: 0, pose: { command: 0, speed: 1 }, locomotion: STANDING };
