// A thing that stays where it is, for players to use.

import type { Position } from '../../../shared/space/position.ts';
import { gapM } from '../../physics/motion/index.ts';
import { PERSON } from '../world/content.ts';
import { Thing, type Description } from './thing.ts';

export interface Reach {
  readonly radiusM: number;
  readonly heightM: number;
  /** The widest gap between its surface and a user's. */
  readonly useRadiusM: number;
}

export class Fixture extends Thing {
  readonly reach: Reach;

  constructor(guid: number, position: Position, description: Description, reach: Reach) {
    const weenie = { ...description.weenie, useRadiusM: reach.useRadiusM };
    super(guid, position, { ...description, weenie });
    this.reach = reach;
  }

  isWithinReachOf({ position }: Thing): boolean {
    const { radiusM, heightM, useRadiusM } = this.reach;
    const user = { position, radiusM: PERSON.radiusM, heightM: PERSON.heightM };
    return gapM(user, { position: this.position, radiusM, heightM }) <= useRadiusM;
  }
}
