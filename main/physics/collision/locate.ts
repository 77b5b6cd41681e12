// Servers name cells loosely. A body's true cell is the one that holds the centre of its foot.

import { add, type Vec3 } from '../../../shared/space/frame.ts';
import {
  isCellId,
  isIndoors,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../../shared/space/position.ts';
import type { Atlas } from './atlas.ts';
import { isWithin, type Cell, type Room } from './cell.ts';
import { EPSILON_M } from './limits.ts';

const MAX_ROOMS_SEARCHED = 128;

type Location =
  | { readonly kind: 'found'; readonly position: Position; readonly cell: Cell }
  | { readonly kind: 'unloaded'; readonly landblock: number };

/** `footOffset` runs from the body's origin to that centre. Gives nothing if no cell holds it. */
export function locate(atlas: Atlas, given: Position, footOffset: Vec3): Location | undefined {
  if (!isCellId(given.cell)) return undefined;
  const home = landblockOf(given.cell);
  if (isIndoors(given.cell)) {
    if (atlas.block(home) === 'unloaded') return { kind: 'unloaded', landblock: home };
    const named = atlas.room(home, given.cell & 0xffff);
    const room = named && roomHolding(atlas, [named], home, add(given.origin, footOffset));
    if (room) return { kind: 'found', position: { ...given, cell: room.id }, cell: room };
    if (!named?.seenOutside) return undefined;
  }
  const position = outdoorPosition(home, given);
  if (!position) return undefined;
  const land = atlas.cell(position.cell);
  if (land === 'unloaded') return { kind: 'unloaded', landblock: landblockOf(position.cell) };
  if (land === 'absent') return undefined;
  const centre = add(position.origin, footOffset);
  const entrances = atlas.doorwaysOf(land).filter(({ landblock }) => landblock === land.landblock);
  const cell = roomHolding(atlas, entrances, land.landblock, centre) ?? land;
  return { kind: 'found', position: { ...position, cell: cell.id }, cell };
}

/** Searches outward through portals, nearest first. */
function roomHolding(atlas: Atlas, from: readonly Room[], home: number, point: Vec3) {
  const rooms = new Set(from);
  for (const room of rooms) {
    if (isWithin(room, home, point, EPSILON_M)) return room;
    if (rooms.size < MAX_ROOMS_SEARCHED) for (const next of atlas.doorwaysOf(room)) rooms.add(next);
  }
  return undefined;
}
