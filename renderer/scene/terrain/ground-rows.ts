// A landblock as the ground's shader reads it: one row of a shape texture and one of a paint
// texture. The meshes hold only places in those rows, so that all landblocks share them.

import type { BlendMask, LandblockView, Landscape } from '../../../shared/assets/landscape.ts';
import { CELLS_PER_SIDE } from '../../../shared/space/position.ts';
import {
  splitsSouthWestToNorthEast,
  vertexIndex,
  VERTICES_PER_SIDE,
} from '../../../shared/terrain/surface.ts';
import { CELL_CORNERS } from '../../../shared/terrain/texturing.ts';
import { FAR_LEVELS } from './levels.ts';

const CELLS = CELLS_PER_SIDE ** 2;
const VERTICES = VERTICES_PER_SIDE ** 2;
const CORNERS = CELL_CORNERS.length;

/** Each vertex, and then each cell's own corners, since cells differ in paint and in diagonal. */
export const SHAPE_TEXELS = VERTICES + CELLS * CORNERS;
/** A cell's base, three overlays and two roads. */
export const COATS = 6;
export const PAINT_TEXELS = CELLS * COATS;
/** A coat's last byte holds its mask's turns, and these. */
export const COAT_FLAG = { wet: 4, laid: 8 } as const;

export interface GroundMesh {
  /** Three numbers a vertex: a texel of the shape row, and close by, its cell's x and y. */
  readonly places: readonly number[];
  readonly indices: readonly number[];
}

const cellsOf = <Value>(each: (x: number, y: number, cell: number) => Value[]) =>
  Array.from({ length: CELLS }, (_, cell) =>
    each(Math.floor(cell / CELLS_PER_SIDE), cell % CELLS_PER_SIDE, cell),
  ).flat();

/** The near level, then each of `FAR_LEVELS`. */
export const GROUND_MESHES: readonly GroundMesh[] = [
  {
    places: cellsOf((x, y, cell) =>
      CELL_CORNERS.flatMap((_, corner) => [VERTICES + cell * CORNERS + corner, x, y]),
    ),
    indices: cellsOf((_x, _y, cell) => [0, 1, 2, 0, 2, 3].map((corner) => cell * CORNERS + corner)),
  },
  ...FAR_LEVELS.map(({ indices }) => ({
    places: Array.from({ length: VERTICES }, (_, vertex) => [vertex, 0, 0]).flat(),
    indices,
  })),
];

/** Four numbers a texel: a `vertexIndex`, its height, and its normal's x and y. */
export function shapeRow({ landblock, heights, normals }: LandblockView): Float32Array {
  const row = new Float32Array(SHAPE_TEXELS * 4);
  heights.forEach((heightM, vertex) => {
    row.set([vertex, heightM, normals[vertex * 3] ?? 0, normals[vertex * 3 + 1] ?? 0], vertex * 4);
  });
  for (let cell = 0; cell < CELLS; cell++) {
    const x = Math.floor(cell / CELLS_PER_SIDE);
    const y = cell % CELLS_PER_SIDE;
    // The mesh's diagonal joins a cell's first and third corners, so moving them round turns it.
    const shift = splitsSouthWestToNorthEast(landblock, x, y) ? 0 : 1;
    CELL_CORNERS.forEach(([east, north], corner) => {
      const from = vertexIndex(x + east, y + north) * 4;
      const to = (VERTICES + cell * CORNERS + ((corner + shift) % CORNERS)) * 4;
      row.copyWithin(to, from, from + 4);
    });
  }
  return row;
}

/** Four bytes a coat: its texture, its tiling, its mask, and that mask's turns with `COAT_FLAG`s. */
export function paintRow(
  { cells }: LandblockView,
  { tiling, water }: Pick<Landscape, 'tiling' | 'water'>,
): Uint8Array {
  const row = new Uint8Array(PAINT_TEXELS * 4);
  cells.forEach(({ base, overlays, road }, cell) => {
    const lay = (coat: number, texture: number, mask?: BlendMask) => {
      const flags = COAT_FLAG.laid | (water[texture] ? COAT_FLAG.wet : 0) | (mask?.turns ?? 0);
      const repeats = Math.min(255, tiling[texture] ?? 1);
      row.set([texture, repeats, mask?.layer ?? 0, flags], (cell * COATS + coat) * 4);
    };
    lay(0, base);
    overlays.forEach(({ texture, mask }, index) => lay(1 + index, texture, mask));
    road?.masks.forEach((mask, index) => lay(4 + index, road.texture, mask));
  });
  return row;
}
