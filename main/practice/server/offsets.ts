// Places near other places. The server knows no rooms, so indoors they stay in the same cell.

import {
  add,
  headingOfVector,
  headingRotation,
  rotate,
  type Vec3,
} from '../../../shared/space/frame.ts';
import {
  displacement,
  isIndoors,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../../shared/space/position.ts';

/** `offset` is in the landblock's axes. */
export function shifted(from: Position, offset: Vec3): Position {
  const place = { ...from, origin: add(from.origin, offset) };
  return isIndoors(from.cell) ? place : (outdoorPosition(landblockOf(from.cell), place) ?? from);
}

/** `offset` is in the place's own axes. */
export function ahead(from: Position, offset: Vec3): Position {
  return shifted(from, rotate(offset, from.rotation));
}

export function facing(from: Position, to: Position): Position {
  return { ...from, rotation: headingRotation(headingOfVector(displacement(from, to))) };
}
