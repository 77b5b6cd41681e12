// What only the nearest landblocks need: their interiors, and their solids for the camera.

import type { RequestOf } from '../../../shared/assets/assets.ts';
import { isIndoors, landblockDistance, landblockOf } from '../../../shared/space/position.ts';
import { Arrival } from '../resources/arrival.ts';
import type { Workshop } from '../resources/workshop.ts';
import { SolidBlock } from '../solids/solid-block.ts';
import { loadRooms, type BuiltRoom, type Rooms } from './rooms.ts';

interface Block {
  readonly solids: Arrival<SolidBlock>;
  readonly rooms: Arrival<Rooms>;
}

export class Vicinity {
  readonly #workshop: Workshop;
  #blocks = new Map<number, Block>();
  #dungeon: { readonly landblock: number; readonly rooms: Arrival<Rooms> } | undefined;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  get unsettled(): number {
    const arrivals = [...this.#blocks.values()].flatMap(({ solids, rooms }) => [solids, rooms]);
    return [...arrivals, this.#dungeon?.rooms].filter((each) => each?.settled === false).length;
  }

  get solids(): Map<number, SolidBlock> {
    return this.#arrived(({ solids }) => solids);
  }

  /** The rooms that are joined to the outdoors, by landblock. */
  get buildings(): Map<number, Rooms> {
    return this.#arrived(({ rooms }) => rooms);
  }

  roomAt(cell: number): BuiltRoom | undefined {
    const inBuilding = this.#blocks.get(landblockOf(cell))?.rooms.value?.byCell.get(cell);
    return inBuilding ?? this.#dungeon?.rooms.value?.byCell.get(cell);
  }

  /** Keeps the first of a view window's landblocks, and those next to it. */
  setWindow(nearestFirst: readonly number[]): void {
    const before = this.#blocks;
    const [centre = 0] = nearestFirst;
    const near = nearestFirst.filter((id) => landblockDistance(id, centre) <= 1);
    for (const [id, { solids, rooms }] of before) {
      if (near.includes(id)) continue;
      solids.holder.dispose();
      rooms.holder.dispose();
      if (id === this.#dungeon?.landblock) this.#enter(undefined);
    }
    this.#blocks = new Map(near.map((id) => [id, before.get(id) ?? this.#loadBlock(id)]));
  }

  /** Loads the dungeon around a player who is in one, and frees it when they have left. */
  follow(cell: number): void {
    const rooms = this.#blocks.get(landblockOf(cell))?.rooms;
    const inDungeon = isIndoors(cell) && rooms?.settled && !rooms.value?.byCell.has(cell);
    this.#enter(inDungeon ? landblockOf(cell) : undefined);
  }

  #enter(landblock: number | undefined): void {
    if (landblock === this.#dungeon?.landblock) return;
    this.#dungeon?.rooms.holder.dispose();
    this.#dungeon =
      landblock === undefined
        ? undefined
        : { landblock, rooms: this.#loadRooms({ kind: 'dungeon', landblock }) };
  }

  #arrived<Value>(pick: (block: Block) => Arrival<Value>): Map<number, Value> {
    const values = new Map<number, Value>();
    for (const [id, block] of this.#blocks) {
      const { value } = pick(block);
      if (value) values.set(id, value);
    }
    return values;
  }

  #loadBlock(landblock: number): Block {
    const { loader, queue } = this.#workshop;
    return {
      solids: new Arrival(async (holder) => {
        const collision = await loader.fetch(holder, { kind: 'collision', landblock });
        return collision && queue.run(holder, () => new SolidBlock(collision));
      }),
      rooms: this.#loadRooms({ kind: 'rooms', landblock }),
    };
  }

  #loadRooms(request: RequestOf<'rooms' | 'dungeon'>): Arrival<Rooms> {
    return new Arrival(async (holder) => {
      const interior = await this.#workshop.loader.fetch(holder, request);
      return interior && loadRooms(this.#workshop, holder, interior);
    });
  }
}
