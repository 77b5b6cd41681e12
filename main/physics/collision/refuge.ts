// Somewhere to stand for a body that was refused where it was sent, and has nowhere else to be.

import { add } from '../../../shared/space/frame.ts';
import { isIndoors, type Position } from '../../../shared/space/position.ts';
import type { Collider } from './body.ts';
import { placeBody, type PlaceOutcome } from './place.ts';
import type { Space } from './space.ts';

/** Each spot is searched out to 4 m, so these clear a house some 30 m across. */
const RINGS_M = [6, 14];
const SPOTS_PER_RING = 8;

function spotsAround(position: Position): Position[] {
  return RINGS_M.flatMap((distanceM) =>
    Array.from({ length: SPOTS_PER_RING }, (_, spot) => {
      const angle = (2 * Math.PI * spot) / SPOTS_PER_RING;
      const offset = [Math.sin(angle) * distanceM, Math.cos(angle) * distanceM, 0] as const;
      return { ...position, origin: add(position.origin, offset) };
    }),
  );
}

/**
 * Indoors it is the origin of the room that was named. Outdoors it is open ground nearby, and never
 * a room, whose door may be locked. Gives nothing if there is no such place.
 */
export function findRefuge(
  space: Space,
  collider: Collider,
  position: Position,
): PlaceOutcome | undefined {
  const cell = space.atlas.cell(position.cell);
  if (typeof cell === 'string') return undefined;
  const indoors = cell.kind === 'room';
  for (const spot of indoors ? [{ ...position, origin: cell.origin }] : spotsAround(position)) {
    const outcome = placeBody(space, collider, spot, 'search');
    if (outcome.kind === 'unloaded') return outcome;
    if (outcome.kind === 'placed' && (indoors || !isIndoors(outcome.body.position.cell))) {
      return outcome;
    }
  }
  return undefined;
}
