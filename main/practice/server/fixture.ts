// A thing that stays where it is, for players to use, and how near a player must be to anything.

import type { Position } from '../../../shared/space/position.ts';
import { gapM } from '../../physics/motion/index.ts';
import { ORDER_DEFAULTS } from '../../protocol/index.ts';
import { PERSON } from '../world/content.ts';
import { Thing, type Description } from './thing.ts';

export interface Reach {
  readonly radiusM: number;
  readonly heightM: number;
  /** The widest gap between its surface and a user's. */
  readonly useRadiusM: number;
}

export const PERSON_REACH: Reach = {
  radiusM: PERSON.radiusM,
  heightM: PERSON.heightM,
  useRadiusM: ORDER_DEFAULTS.stopDistanceM,
};

export class Fixture extends Thing {
  readonly reach: Reach;

  constructor(guid: number, position: Position, description: Description, reach: Reach) {
    const weenie = { ...description.weenie, useRadiusM: reach.useRadiusM };
    super(guid, position, { ...description, weenie });
    this.reach = reach;
  }

  /** For a door to swing, a chest to open or a vendor to serve. */
  use?(user: Thing): void;

  isWithinReachOf(user: Thing): boolean {
    return isWithinReach(user, this);
  }
}

/** Whatever is not a fixture is taken to be the size of a person. */
export function reachOf(thing: Thing): Reach {
  return thing instanceof Fixture ? thing.reach : PERSON_REACH;
}

export function isWithinReach(user: Thing, thing: Thing): boolean {
  const reach = reachOf(thing);
  const gap = gapM(
    { ...PERSON_REACH, position: user.position },
    { ...reach, position: thing.position },
  );
  return gap <= reach.useRadiusM;
}
