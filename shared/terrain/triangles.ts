import type { Vec3 } from '../space/frame.ts';
import { CELL_SIZE_M, cellIndex, LANDBLOCK_SIZE_M } from '../space/position.ts';
import { splitsSouthWestToNorthEast, vertexIndex, type Ground } from './surface.ts';

type Range = readonly [lowM: number, highM: number];

/** The triangles of every cell that a rectangle overlaps, anticlockwise as seen from above. */
export function groundTriangles(ground: Ground, east: Range, north: Range): Vec3[][] {
  if ([east, north].some(([lowM, highM]) => highM < 0 || lowM > LANDBLOCK_SIZE_M)) return [];
  const corner = (x: number, y: number): Vec3 => [
    x * CELL_SIZE_M,
    y * CELL_SIZE_M,
    ground.heights[vertexIndex(x, y)] ?? 0,
  ];
  const triangles: Vec3[][] = [];
  for (let x = cellIndex(east[0]); x <= cellIndex(east[1]); x++) {
    for (let y = cellIndex(north[0]); y <= cellIndex(north[1]); y++) {
      const [sw, se] = [corner(x, y), corner(x + 1, y)];
      const [nw, ne] = [corner(x, y + 1), corner(x + 1, y + 1)];
      const rising = splitsSouthWestToNorthEast(ground.landblock, x, y);
      triangles.push(rising ? [sw, se, ne] : [sw, se, nw], rising ? [sw, ne, nw] : [se, ne, nw]);
    }
  }
  return triangles;
}
