import { hex } from '../../../../shared/hex.ts';
import type { LandBlock } from '../../../../shared/records/index.ts';
import {
  CELL_SIZE_M,
  cellId,
  columnOf,
  LANDBLOCK_SIZE_M,
  landblockAt,
  landblockOffset,
  rowOf,
} from '../../../../shared/space/position.ts';
import { packTerrain, vertexIndex, VERTICES_PER_SIDE } from '../../../../shared/terrain/surface.ts';
import { FAR_TOWNS, TOWN_LANDBLOCK, type Point } from '../site.ts';
import { COVERS, coversOf, TERRAINS } from './cover.ts';
import { FarIsle } from './far-isle.ts';
import { ROADS, stopsAlong } from './geography.ts';
import { nearestHeightIndex } from './heights.ts';
import { Island, type Land } from './island.ts';

/** A walker stops at the first landblock that is all water, and sees four beyond his own. */
const SEA_RINGS = 5;

const ROAD_VERTICES: ReadonlySet<string> = new Set(ROADS.flatMap(stopsAlong).map(String));

/** A land and the sea round it, a column at a time from the west. */
function columnsRound({ middle, reachM }: Land): number[][] {
  const span = (home: number, middleM: number) => {
    const blockOf = (atM: number) => home + Math.floor(atM / LANDBLOCK_SIZE_M);
    const first = blockOf(middleM - reachM) - SEA_RINGS;
    const last = blockOf(middleM + reachM) + SEA_RINGS;
    return Array.from({ length: last - first + 1 }, (_, n) => first + n);
  };
  const rows = span(rowOf(TOWN_LANDBLOCK), middle[1]);
  return span(columnOf(TOWN_LANDBLOCK), middle[0]).map((column) =>
    rows.flatMap((row) => landblockAt(column, row) ?? []),
  );
}

/** All the outdoor landblocks. */
export class Atlas {
  readonly columns: number[][] = [];
  readonly #lands = new Map<number, Land>();

  constructor(seed: number) {
    for (const land of [
      new Island(seed),
      new FarIsle(FAR_TOWNS.sand, { bare: 'sand', wooded: 'palms', hillsM: 26 }, seed),
      new FarIsle(FAR_TOWNS.snow, { bare: 'snow', wooded: 'firwood', hillsM: 64 }, seed),
    ]) {
      const columns = columnsRound(land);
      this.columns.push(...columns);
      for (const landblock of columns.flat()) this.#lands.set(landblock, land);
    }
  }

  record(landblock: number, hasInfo: boolean): LandBlock {
    const land = this.#lands.get(landblock);
    if (!land) throw new RangeError(`There is no land near ${hex(cellId(landblock, 0xffff))}.`);
    const [westM, southM] = landblockOffset(TOWN_LANDBLOCK, landblock);
    const terrain = new Uint16Array(VERTICES_PER_SIDE ** 2);
    const heights = new Uint8Array(VERTICES_PER_SIDE ** 2);
    for (let x = 0; x < VERTICES_PER_SIDE; x++) {
      for (let y = 0; y < VERTICES_PER_SIDE; y++) {
        const point: Point = [westM + x * CELL_SIZE_M, southM + y * CELL_SIZE_M];
        const cover = COVERS[land.cover(point)];
        const { type } = cover.terrain;
        heights[vertexIndex(x, y)] = nearestHeightIndex(land.heightM(point));
        terrain[vertexIndex(x, y)] = packTerrain({
          road: ROAD_VERTICES.has(String(point)) ? 1 : 0,
          type,
          sceneSlot: coversOf(type).indexOf(cover),
        });
      }
    }
    return { id: cellId(landblock, 0xffff), hasInfo, terrain, heights };
  }
}

/** A dungeon's landblock and its neighbours. ACE knows a dungeon by heights that are all 0. */
export function dungeonLandblocks(dungeon: number): LandBlock[] {
  const word = packTerrain({ road: 0, type: TERRAINS.deep.type, sceneSlot: 0 });
  const steps = [-1, 0, 1];
  return steps
    .flatMap((east) =>
      steps.flatMap((north) => landblockAt(columnOf(dungeon) + east, rowOf(dungeon) + north) ?? []),
    )
    .map((landblock) => ({
      id: cellId(landblock, 0xffff),
      hasInfo: landblock === dungeon,
      terrain: new Uint16Array(VERTICES_PER_SIDE ** 2).fill(word),
      heights: new Uint8Array(VERTICES_PER_SIDE ** 2),
    }));
}
