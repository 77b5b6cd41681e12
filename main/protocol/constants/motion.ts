export { MOTION, MOTION_CLASS, shortMotion, STANCE } from '../../../shared/motion-commands.ts';

/** A client runs by sending `walkForward` with the run key held. */
export const HOLD_KEY = { none: 1, run: 2 } as const;

/** Bits of a movement's own `flags`. */
export const MOVEMENT_FLAG = { standingLongJump: 0x2 } as const;

/** Bits of the `flags` in the parameters of an order to move or to turn. */
export const ORDER_FLAG = {
  canWalk: 0x1,
  canRun: 0x2,
  canCharge: 0x10,
  useFinalHeading: 0x40,
  sticky: 0x80,
  moveAway: 0x100,
  moveTowards: 0x200,
  useSpheres: 0x400,
  stopCompletely: 0x10000,
} as const;

/** What an order to move has unless the server says otherwise. */
export const ORDER_DEFAULTS = {
  flags: 0x1ee0f,
  stopDistanceM: 0.6,
  minDistanceM: 0,
  failDistanceM: 3.4028234663852886e38,
  speed: 1,
  runBeyondM: 15,
  headingDeg: 0,
} as const;

/** An action's counter wraps at 15 bits. */
export const ACTION_COUNTER_MASK = 0x7fff;
