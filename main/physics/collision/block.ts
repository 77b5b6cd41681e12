import type { LandblockCollision, Solid } from '../../../shared/assets/collision.ts';
import { planeAt } from '../../../shared/space/plane.ts';
import { CELL_SIZE_M, cellId, CELLS_PER_SIDE, FIRST_ROOM } from '../../../shared/space/position.ts';
import {
  sampleGround,
  splitsSouthWestToNorthEast,
  vertexIndex,
} from '../../../shared/terrain/surface.ts';
import type { Contact } from './body.ts';
import { isWet, type Cell, type LandCell, type Room } from './cell.ts';
import { placePlane } from './face-tree.ts';
import { Obstacle } from './obstacle.ts';

export interface Fixture {
  readonly solid: Solid;
  readonly obstacle: Obstacle;
}

/** One loaded landblock. Making one costs nothing: each cell is built when first asked for. */
export class Block {
  readonly #asset: LandblockCollision;
  readonly #land: (LandCell | undefined)[] = Array.from({ length: CELLS_PER_SIDE ** 2 });
  readonly #rooms = new Map<number, Room>();
  #fixtures: readonly Fixture[] | undefined;

  constructor(asset: LandblockCollision) {
    this.#asset = asset;
  }

  get fixtures(): readonly Fixture[] {
    const { landblock, solids, shapes } = this.#asset;
    return (this.#fixtures ??= solids.flatMap((solid) => {
      const shape = shapes.get(solid.model);
      const owner = solid.role === 'building' ? 'building' : 'static';
      if (!shape) return [];
      return { solid, obstacle: new Obstacle(owner, shape, landblock, solid.frame, solid.scale) };
    }));
  }

  /** By the low half of its id. */
  cell(low: number): Cell | undefined {
    if (low >= FIRST_ROOM) return this.room(low);
    if (low < 1 || low > this.#land.length) return undefined;
    return this.land(Math.floor((low - 1) / CELLS_PER_SIDE), (low - 1) % CELLS_PER_SIDE);
  }

  land(x: number, y: number): LandCell {
    return (this.#land[x * CELLS_PER_SIDE + y] ??= this.#buildLand(x, y));
  }

  room(low: number): Room | undefined {
    return this.#rooms.get(low) ?? this.#buildRoom(low);
  }

  /** Drops what its cells have gathered, since some of that came from its neighbours. */
  forget(): void {
    for (const cell of [...this.#land, ...this.#rooms.values()]) {
      if (cell) cell.fixtures = cell.doorways = undefined;
    }
  }

  #buildLand(x: number, y: number): LandCell {
    const { landblock, terrain } = this.#asset;
    const corners = [x, x + 1].flatMap((east) => [vertexIndex(east, y), vertexIndex(east, y + 1)]);
    const wetCorners = corners.filter((vertex) => isWet(terrain[vertex] ?? 0)).length;
    const triangle = (northward: number): Contact => {
      const [xM, yM] = [(x + 0.5) * CELL_SIZE_M, (y + northward) * CELL_SIZE_M];
      const { heightM, normal } = sampleGround(this.#asset, xM, yM);
      const { distanceM } = planeAt([xM, yM, heightM], normal);
      return { normal, distanceM, surface: wetCorners > 0 ? 'water' : 'firm' };
    };
    return {
      kind: 'land',
      id: cellId(landblock, x * CELLS_PER_SIDE + y + 1),
      landblock,
      occupants: [],
      fixtures: undefined,
      doorways: undefined,
      terrain,
      westM: x * CELL_SIZE_M,
      southM: y * CELL_SIZE_M,
      south: triangle(0.25),
      north: triangle(0.75),
      splitsToNorthEast: splitsSouthWestToNorthEast(landblock, x, y),
      wetCorners,
      openSea: terrain.every(isWet),
    };
  }

  #buildRoom(low: number): Room | undefined {
    const { landblock, rooms, roomShapes } = this.#asset;
    const plan = rooms.get(low);
    const shape = plan && roomShapes[plan.shape];
    if (!shape) return undefined;
    const room: Room = {
      kind: 'room',
      id: cellId(landblock, low),
      landblock,
      occupants: [],
      fixtures: undefined,
      doorways: undefined,
      origin: plan.frame.origin,
      sides: shape.sides.map((side) => placePlane(side, plan.frame)),
      exits: plan.exits.map((exit) => placePlane(exit, plan.frame)),
      neighbours: plan.neighbours,
      walls: new Obstacle('walls', shape.walls, landblock, plan.frame, 1),
      seenOutside: plan.seenOutside,
    };
    this.#rooms.set(low, room);
    return room;
  }
}
