// The ground of one landblock: 9 by 9 heights, and 8 by 8 cells of two triangles each.

import type { Vec3 } from '../space/frame.ts';
import { CELL_SIZE_M, CELLS_PER_SIDE, cellIndex, columnOf, rowOf } from '../space/position.ts';

export const VERTICES_PER_SIDE = CELLS_PER_SIDE + 1;

export interface Ground {
  readonly landblock: number;
  /** Metres, indexed by `vertexIndex`. */
  readonly heights: ArrayLike<number>;
}

/** Vertices run south to north within west-to-east columns. */
export function vertexIndex(x: number, y: number): number {
  return x * VERTICES_PER_SIDE + y;
}

/** Which way a cell's diagonal runs. Every client and server derives it from this same hash. */
export function splitsSouthWestToNorthEast(landblock: number, x: number, y: number): boolean {
  const east = columnOf(landblock) * CELLS_PER_SIDE + x;
  const north = rowOf(landblock) * CELLS_PER_SIDE + y;
  const hash =
    Math.imul(north, Math.imul(east, 214614067) + 1813693831) -
    Math.imul(east, 1109124029) -
    1369149221;
  return (hash | 0) < 0;
}

export interface GroundSample {
  readonly heightM: number;
  readonly normal: Vec3;
}

/** The ground under a point measured from the landblock's corner. */
export function sampleGround(ground: Ground, xM: number, yM: number): GroundSample {
  const x = cellIndex(xM);
  const y = cellIndex(yM);
  const u = xM / CELL_SIZE_M - x;
  const v = yM / CELL_SIZE_M - y;
  const corner = (east: number, north: number) =>
    ground.heights[vertexIndex(x + east, y + north)] ?? 0;
  const [sw, se, nw, ne] = [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)];

  const plane = (atSouthWest: number, riseEast: number, riseNorth: number): GroundSample => {
    const size = Math.hypot(riseEast, riseNorth, CELL_SIZE_M);
    return {
      heightM: atSouthWest + riseEast * u + riseNorth * v,
      normal: [-riseEast / size, -riseNorth / size, CELL_SIZE_M / size],
    };
  };
  if (splitsSouthWestToNorthEast(ground.landblock, x, y)) {
    return u > v ? plane(sw, se - sw, ne - se) : plane(sw, ne - nw, nw - sw);
  }
  return u + v < 1 ? plane(sw, se - sw, nw - sw) : plane(nw + se - ne, ne - nw, ne - se);
}

/** The parts of a vertex's 16-bit terrain word. */
export interface TerrainWord {
  readonly road: number;
  readonly type: number;
  readonly sceneSlot: number;
}

export function unpackTerrain(word: number): TerrainWord {
  return { road: word & 3, type: (word >> 2) & 0x1f, sceneSlot: word >> 11 };
}

export function packTerrain({ road, type, sceneSlot }: TerrainWord): number {
  return road | (type << 2) | (sceneSlot << 11);
}

/** Terrain types 16 to 20 are water. The physics rules fix this, not the region record. */
export function isWater(type: number): boolean {
  return type >= 16 && type <= 20;
}
