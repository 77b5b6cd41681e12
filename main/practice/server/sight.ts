// Whether one cell is in sight of another, by ACE's rules.

import {
  FIRST_ROOM,
  isIndoors,
  landblockDistance,
  landblockOf,
} from '../../../shared/space/position.ts';
import { dungeonPlan } from '../world/dungeon/dungeon-plan.ts';
import { portalsOf } from '../world/interiors/portals.ts';
import { sightLines } from '../world/interiors/sight-lines.ts';
import { HUB } from '../world/site.ts';

const isInDungeon = (cell: number) =>
  isIndoors(cell) && landblockOf(cell) === landblockOf(HUB.cell);
const roomOf = (cell: number) => (cell & 0xffff) - FIRST_ROOM;

export class Sight {
  #lines: number[][] | undefined;

  /** A dungeon's cell sees only the cells that it lists. Rooms in houses count as outdoors. */
  reaches(from: number, to: number): boolean {
    if (!isInDungeon(from) && !isInDungeon(to)) {
      return landblockDistance(landblockOf(from), landblockOf(to)) <= 1;
    }
    if (!isInDungeon(from) || !isInDungeon(to)) return false;
    if (!this.#lines) {
      const rooms = dungeonPlan();
      this.#lines = sightLines(rooms, portalsOf(rooms));
    }
    return from === to || (this.#lines[roomOf(from)]?.includes(roomOf(to)) ?? false);
  }
}
