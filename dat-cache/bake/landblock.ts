import type { LandblockView } from '../../shared/assets/index.ts';
import {
  CELL_SIZE_M,
  CELLS_PER_SIDE,
  columnOf,
  landblockAt,
  rowOf,
} from '../../shared/space/position.ts';
import { unpackTerrain, vertexIndex, VERTICES_PER_SIDE } from '../../shared/terrain/surface.ts';
import { CELL_CORNERS } from '../../shared/terrain/texturing.ts';
import { paintCell } from './cell-paint.ts';
import { findTerrain, readRegion, readTerrain, type Terrain } from './land-records.ts';
import { outdoorObjects } from './outdoor-objects.ts';
import { paintBoxOf } from './paint-box.ts';
import type { RecordSource } from './record-source.ts';

export function bakeLandblock(source: RecordSource, landblock: number): LandblockView {
  const land = readTerrain(source, landblock);
  const box = paintBoxOf(readRegion(source).landSurface);
  const cells = Array.from({ length: CELLS_PER_SIDE ** 2 }, (_, cell) => {
    const x = Math.floor(cell / CELLS_PER_SIDE);
    const y = cell % CELLS_PER_SIDE;
    const words = CELL_CORNERS.map(
      ([east, north]) => land.terrain[vertexIndex(x + east, y + north)],
    );
    return paintCell(
      box,
      words.map((word) => unpackTerrain(word ?? 0)),
    );
  });
  return {
    landblock,
    heights: land.heights,
    normals: normalsOf(source, land),
    cells,
    objects: outdoorObjects(source, land).objects,
  };
}

/** A vertex on an edge looks into the next landblock, so that both shade it alike. */
function normalsOf(source: RecordSource, land: Terrain): Float32Array {
  const heightAt = (x: number, y: number): number | undefined => {
    const beyond = (index: number) => (index < 0 ? -1 : Number(index > CELLS_PER_SIDE));
    const [east, north] = [beyond(x), beyond(y)];
    if (east === 0 && north === 0) return land.heights[vertexIndex(x, y)];
    const next = landblockAt(columnOf(land.landblock) + east, rowOf(land.landblock) + north);
    const there = next === undefined ? undefined : source.tolerate(() => findTerrain(source, next));
    return there?.heights[vertexIndex(x - east * CELLS_PER_SIDE, y - north * CELLS_PER_SIDE)];
  };
  const normals = new Float32Array(land.heights.length * 3);
  land.heights.forEach((own, vertex) => {
    const x = Math.floor(vertex / VERTICES_PER_SIDE);
    const y = vertex % VERTICES_PER_SIDE;
    const fallEast = (heightAt(x - 1, y) ?? own) - (heightAt(x + 1, y) ?? own);
    const fallNorth = (heightAt(x, y - 1) ?? own) - (heightAt(x, y + 1) ?? own);
    const normal = [fallEast, fallNorth, 2 * CELL_SIZE_M];
    const size = Math.hypot(...normal);
    normals.set(
      normal.map((part) => part / size),
      vertex * 3,
    );
  });
  return normals;
}
