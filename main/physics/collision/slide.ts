import { cross, dot, scale, subtract, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import { directionOf, EPSILON_M } from './limits.ts';
import type { Trial } from './trial.ts';

/** How a position fared. One that was `moved` must be tried again. */
export type Verdict = 'clear' | 'moved' | 'blocked';

/** Keeps only the part of a motion that runs along both a wall and the ground. */
export function slide(trial: Trial, wall: Vec3): Verdict {
  const { motion } = trial;
  const ground = (trial.contact ?? trial.lastContact)?.normal ?? ZERO;
  const crease = cross(wall, ground);
  const creaseSquared = dot(crease, crease);
  trial.impact = wall;
  if (creaseSquared >= EPSILON_M) {
    const kept = scale(crease, dot(crease, motion) / creaseSquared);
    if (dot(kept, kept) < EPSILON_M) return 'blocked';
    trial.shift(subtract(kept, motion));
  } else if (dot(wall, ground) >= 0) {
    trial.shift(scale(wall, -dot(wall, motion)));
  } else {
    // It is wedged under a ceiling that lies parallel to the ground.
    trial.impact = directionOf(scale(motion, -1)) ?? wall;
    return 'blocked';
  }
  trial.contact = undefined;
  return 'moved';
}
