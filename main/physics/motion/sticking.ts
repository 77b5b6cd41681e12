// A body that sticks to another stays at arm's length and faces it, whatever it is playing.

import { headingOf, scale, turnBetween, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import { BASE_SPEED } from '../locomotion.ts';
import { headingTo, wayTo, type Presence } from './surroundings.ts';

export const STICKS_FOR_S = 1;
const GAP_M = 0.3;
/** As a multiple of the body's run. */
const CHASING_RATE = 5;

/** One tick's travel, in the landblock's axes, and turn. */
export function stickingStep(
  self: Presence,
  target: Presence,
  runRate: number,
  elapsedS: number,
): { travel: Vec3; turnDeg: number } {
  const [east, north, up] = wayTo(self, target);
  const levelM = Math.hypot(east, north);
  if (levelM === 0) return { travel: ZERO, turnDeg: 0 };
  const wantedM = Math.hypot(levelM, up) - self.radiusM - target.radiusM - GAP_M;
  const reachM = BASE_SPEED.runMps * runRate * CHASING_RATE * elapsedS;
  return {
    travel: scale([east, north, 0], Math.max(-reachM, Math.min(reachM, wantedM)) / levelM),
    turnDeg: turnBetween(headingOf(self.position.rotation), headingTo(self, target)),
  };
}
