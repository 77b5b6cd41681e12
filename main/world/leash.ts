// Keeps a remote's own animation from carrying it away from where the server last had it.

import { length } from '../../shared/space/frame.ts';
import { displacement, isIndoors, type Position } from '../../shared/space/position.ts';
import { isStanding } from '../physics/locomotion.ts';
import type { Entity } from './entity.ts';

const OUTDOORS = { slackM: 10, lengthM: 50 };
const INDOORS = { slackM: 5, lengthM: 20 };

/** Call when the server has given its position. */
export function tether(entity: Entity): void {
  const { waypoints, parked, placed, mover, role, stamps } = entity;
  const anchor = waypoints.tail ?? parked ?? placed?.body.position;
  const stands = role !== 'object' && !mover.guided && isStanding(mover.bearing.locomotion);
  entity.leash = anchor && { anchor, stoodBy: stands ? stamps.movement : undefined };
}

/** The share of a step that the leash allows, from 1 while it is slack to 0 at its end. */
export function leeway({ leash, mover, stamps, waypoints }: Entity, here: Position): number {
  // ACE sends no positions for a walk that it has ordered.
  if (!leash || mover.guided) return 1;
  // A run that arrives all at once leaves steps to be played after the place where it ended.
  if (leash.stoodBy === stamps.movement && waypoints.length === 0) return 0;
  const { slackM, lengthM } = isIndoors(leash.anchor.cell) ? INDOORS : OUTDOORS;
  const leftM = lengthM - length(displacement(leash.anchor, here));
  return Math.max(0, Math.min(1, leftM / (lengthM - slackM)));
}
