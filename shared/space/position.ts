// A cell id is 0xXXYYCCCC: the landblock's column and row, then 1 to 64 for its outdoor cells or
// 0x100 upward for interiors. A landblock id here is the upper half alone, 0xXXYY.

import type { Frame, Vec3 } from './frame.ts';

export const CELL_SIZE_M = 24;
export const CELLS_PER_SIDE = 8;
export const LANDBLOCK_SIZE_M = CELL_SIZE_M * CELLS_PER_SIDE;
/** The map has columns and rows 0 to 254. */
export const LANDBLOCKS_PER_SIDE = 255;

/** The range of an interior cell's low half. */
export const FIRST_ROOM = 0x100;
export const LAST_ROOM = 0xfffd;
/** A coordinate nearer than this to a landblock's south or west edge is on it. */
const ON_EDGE_M = 0.0002;

/** A cell, and a frame measured from the south-west corner of that cell's landblock. */
export interface Position extends Frame {
  readonly cell: number;
}

export function landblockOf(cell: number): number {
  return cell >>> 16;
}

export function landblockAt(column: number, row: number): number | undefined {
  const onMap = (n: number) => n >= 0 && n < LANDBLOCKS_PER_SIDE;
  return onMap(column) && onMap(row) ? (column << 8) | row : undefined;
}

export function columnOf(landblock: number): number {
  return landblock >>> 8;
}

export function rowOf(landblock: number): number {
  return landblock & 0xff;
}

/** The id of a cell or record in `landblock` that has the given lower half. */
export function cellId(landblock: number, low: number): number {
  return ((landblock << 16) | low) >>> 0;
}

export function isIndoors(cell: number): boolean {
  return (cell & 0xffff) >= FIRST_ROOM;
}

/** Whether an id could name a cell, or with 0xFFFF a whole landblock. It may not exist. */
export function isCellId(cell: number): boolean {
  const landblock = landblockOf(cell);
  const low = cell & 0xffff;
  const named = isIndoors(cell) ? low !== LAST_ROOM + 1 : low >= 1 && low <= CELLS_PER_SIDE ** 2;
  return named && landblockAt(columnOf(landblock), rowOf(landblock)) !== undefined;
}

/** How many landblocks apart two landblocks are, counting a diagonal step as one. */
export function landblockDistance(a: number, b: number): number {
  return Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));
}

/** Where the corner of landblock `to` lies, seen from the corner of `from`. */
export function landblockOffset(from: number, to: number): Vec3 {
  return [
    (columnOf(to) - columnOf(from)) * LANDBLOCK_SIZE_M,
    (rowOf(to) - rowOf(from)) * LANDBLOCK_SIZE_M,
    0,
  ];
}

/** The vector from one position to another, whichever landblocks they are in. */
export function displacement(from: Position, to: Position): Vec3 {
  const a = landblockOf(from.cell);
  const b = landblockOf(to.cell);
  return [
    (columnOf(b) - columnOf(a)) * LANDBLOCK_SIZE_M + to.origin[0] - from.origin[0],
    (rowOf(b) - rowOf(a)) * LANDBLOCK_SIZE_M + to.origin[1] - from.origin[1],
    to.origin[2] - from.origin[2],
  ];
}

/**
 * The outdoor position of a frame measured from `landblock`, which may lie beyond its edges.
 * There is none off the map.
 */
export function outdoorPosition(landblock: number, frame: Frame): Position | undefined {
  const x = Math.abs(frame.origin[0]) < ON_EDGE_M ? 0 : frame.origin[0];
  const y = Math.abs(frame.origin[1]) < ON_EDGE_M ? 0 : frame.origin[1];
  const z = frame.origin[2];
  const east = Math.floor(x / LANDBLOCK_SIZE_M);
  const north = Math.floor(y / LANDBLOCK_SIZE_M);
  const home = landblockAt(columnOf(landblock) + east, rowOf(landblock) + north);
  if (home === undefined) return undefined;
  const origin: Vec3 = [x - east * LANDBLOCK_SIZE_M, y - north * LANDBLOCK_SIZE_M, z];
  const low = cellIndex(origin[0]) * CELLS_PER_SIDE + cellIndex(origin[1]) + 1;
  return { cell: cellId(home, low), origin, rotation: frame.rotation };
}

/** The column or row of cells that holds a coordinate. The far edge belongs to the last one. */
export function cellIndex(coordinateM: number): number {
  return Math.max(0, Math.min(CELLS_PER_SIDE - 1, Math.floor(coordinateM / CELL_SIZE_M)));
}
