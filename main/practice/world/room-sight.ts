// What each room's cell record says can be seen from it, for a server that reads no DATs.

import { cellId, FIRST_ROOM, landblockOf } from '../../../shared/space/position.ts';
import { dungeonPlan } from './dungeon/dungeon-plan.ts';
import { portalsOf } from './interiors/portals.ts';
import type { Room } from './interiors/room.ts';
import { sightWithin } from './interiors/sight-lines.ts';
import { HUB } from './site.ts';
import { homes } from './town/homes.ts';

export interface RoomSight {
  readonly seenOutside: boolean;
  readonly visibleCells: readonly number[];
}

const byLandblock = new Map<number, ReadonlyMap<number, RoomSight>>();

function interiorsOf(landblock: number): { firstRoom: number; rooms: readonly Room[] }[] {
  if (landblock === landblockOf(HUB.cell)) return [{ firstRoom: FIRST_ROOM, rooms: dungeonPlan() }];
  return homes()
    .filter(({ address }) => landblockOf(address.front.cell) === landblock)
    .map(({ address, rooms }) => ({ firstRoom: address.firstRoom, rooms }));
}

function survey(landblock: number): Map<number, RoomSight> {
  return new Map(
    interiorsOf(landblock).flatMap(({ firstRoom, rooms }) => {
      const idOf = (room: number) => cellId(landblock, firstRoom + room);
      const { seenOutside, visible } = sightWithin(rooms, portalsOf(rooms));
      return visible.map((seen, n) => [idOf(n), { seenOutside, visibleCells: seen.map(idOf) }]);
    }),
  );
}

/** Nothing for a room that does not exist. A landblock is worked out when first asked about. */
export function roomSight(cell: number): RoomSight | undefined {
  const landblock = landblockOf(cell);
  const rooms = byLandblock.get(landblock) ?? survey(landblock);
  byLandblock.set(landblock, rooms);
  return rooms.get(cell);
}
