// Positions as players read and type them.

import { hex } from '../hex.ts';
import {
  CELLS_PER_SIDE,
  columnOf,
  isIndoors,
  landblockOf,
  rowOf,
  type Position,
} from './position.ts';

/** The column and row of cells that the map's axes run through. */
const MAP_CENTRE_CELL = 1019;

/** Such as `42.1N, 33.6E`. Interiors have none. */
export function mapCoordinates(cell: number): string | undefined {
  if (isIndoors(cell)) return undefined;
  const index = (cell & 0xffff) - 1;
  const axis = (block: number, within: number, [positive, negative]: string) => {
    const tenths = block * CELLS_PER_SIDE + within - MAP_CENTRE_CELL;
    return `${(Math.abs(tenths) / 10).toFixed(1)}${(tenths < 0 ? negative : positive) ?? ''}`;
  };
  const north = axis(rowOf(landblockOf(cell)), index % CELLS_PER_SIDE, 'NS');
  const east = axis(columnOf(landblockOf(cell)), Math.floor(index / CELLS_PER_SIDE), 'EW');
  return `${north}, ${east}`;
}

/** The form that `/loc` prints and `@teleloc` takes. */
export function formatPosition({ cell, origin, rotation: [x, y, z, w] }: Position): string {
  const decimals = (values: readonly number[]) => values.map((value) => value.toFixed(6)).join(' ');
  return `${hex(cell)} [${decimals(origin)}] ${decimals([w, x, y, z])}`;
}
