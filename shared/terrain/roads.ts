import { CELL_SIZE_M, cellIndex } from '../space/position.ts';
import { unpackTerrain, vertexIndex } from './surface.ts';
import { CELL_CORNERS } from './texturing.ts';

const HALF_WIDTH_M = 5;

/** Whether a point is on a road, for placing scenery. Roads join a cell's road corners. */
export function isOnRoad(terrain: ArrayLike<number>, xM: number, yM: number): boolean {
  const x = cellIndex(xM);
  const y = cellIndex(yM);
  const corners = CELL_CORNERS.filter(
    ([east, north]) => unpackTerrain(terrain[vertexIndex(x + east, y + north)] ?? 0).road !== 0,
  ).map(([east, north]) => ({
    east,
    north,
    acrossM: Math.abs(xM - (x + east) * CELL_SIZE_M),
    alongM: Math.abs(yM - (y + north) * CELL_SIZE_M),
  }));
  const [first] = corners;
  if (!first) return false;
  if (corners.length === CELL_CORNERS.length) return true;
  if (corners.length === 1) return first.acrossM + first.alongM < HALF_WIDTH_M;
  const edgeGapsM = corners.flatMap((a) =>
    corners.flatMap((b) => {
      if (a === b) return [];
      return a.east === b.east ? a.acrossM : a.north === b.north ? a.alongM : [];
    }),
  );
  // Two corners that share no edge are joined along the diagonal.
  if (edgeGapsM.length === 0) return Math.abs(first.acrossM - first.alongM) < HALF_WIDTH_M;
  return Math.min(...edgeGapsM) < HALF_WIDTH_M;
}
