// A landblock's triangles. Cells share no vertices, since each is painted in its own way.

import type { BlendMask, LandblockView, Landscape } from '../../../shared/assets/landscape.ts';
import { CELL_SIZE_M, CELLS_PER_SIDE } from '../../../shared/space/position.ts';
import { splitsSouthWestToNorthEast, vertexIndex } from '../../../shared/terrain/surface.ts';
import { CELL_CORNERS, maskUv } from '../../../shared/terrain/texturing.ts';
import type { GROUND_ATTRIBUTES } from '../shaders/ground.ts';

export interface GroundGeometry {
  readonly positions: number[];
  readonly normals: number[];
  readonly indices: number[];
  /**
   * Four numbers a vertex. `cell`: u, v, the base texture, and the road's tiling. An overlay or a
   * road: its mask's u, v and layer, and its texture or -1. `tiling` and `wetness`: a number each
   * for the base and the three overlays.
   */
  readonly paint: Record<(typeof GROUND_ATTRIBUTES)[number], number[]>;
}

export function groundGeometry(
  view: LandblockView,
  { tiling, water }: Pick<Landscape, 'tiling' | 'water'>,
): GroundGeometry {
  const geometry: GroundGeometry = {
    positions: [],
    normals: [],
    indices: [],
    paint: {
      cell: [],
      overlay0: [],
      overlay1: [],
      overlay2: [],
      road0: [],
      road1: [],
      tiling: [],
      wetness: [],
    },
  };
  const { paint } = geometry;
  view.cells.forEach(({ base, overlays, road }, cell) => {
    const x = Math.floor(cell / CELLS_PER_SIDE);
    const y = cell % CELLS_PER_SIDE;
    const textures = [base, ...[0, 1, 2].map((index) => overlays[index]?.texture ?? -1)];
    for (const [east, north] of CELL_CORNERS) {
      const vertex = vertexIndex(x + east, y + north);
      const masked = (mask: BlendMask | undefined, texture = -1) =>
        mask ? [...maskUv(east, north, mask.turns), mask.layer, texture] : [0, 0, 0, -1];
      const heightM = view.heights[vertex] ?? 0;
      geometry.positions.push((x + east) * CELL_SIZE_M, (y + north) * CELL_SIZE_M, heightM);
      geometry.normals.push(...view.normals.subarray(vertex * 3, vertex * 3 + 3));
      paint.cell.push(...maskUv(east, north, 0), base, tiling[road?.texture ?? base] ?? 1);
      paint.overlay0.push(...masked(overlays[0]?.mask, overlays[0]?.texture));
      paint.overlay1.push(...masked(overlays[1]?.mask, overlays[1]?.texture));
      paint.overlay2.push(...masked(overlays[2]?.mask, overlays[2]?.texture));
      paint.road0.push(...masked(road?.masks[0], road?.texture));
      paint.road1.push(...masked(road?.masks[1], road?.texture));
      paint.tiling.push(...textures.map((texture) => tiling[texture] ?? 1));
      paint.wetness.push(...textures.map((texture) => Number(water[texture] ?? false)));
    }
    const corners = splitsSouthWestToNorthEast(view.landblock, x, y)
      ? [0, 1, 2, 0, 2, 3]
      : [0, 1, 3, 1, 2, 3];
    geometry.indices.push(...corners.map((corner) => cell * CELL_CORNERS.length + corner));
  });
  return geometry;
}
