// What part of the world a map shows. Places are in metres east and north of the world's corner.

import { MAP_SPANS, MAP_TILE_PX } from '../../../shared/assets/maps.ts';
import {
  columnOf,
  landblockOf,
  LANDBLOCK_SIZE_M,
  LANDBLOCKS_PER_SIDE,
  rowOf,
  type Position,
} from '../../../shared/space/position.ts';

export type Point = readonly [x: number, y: number];

export interface Viewport {
  readonly centre: Point;
  readonly metresPerPx: number;
  readonly width: number;
  readonly height: number;
}

export interface Tile {
  readonly span: (typeof MAP_SPANS)[number];
  readonly column: number;
  readonly row: number;
}

/** A tile is stretched this much before a more detailed one is wanted. */
const MOST_STRETCH = 1.5;
/** 64 MB of them. At the least detail, the whole of retail's world is 64. */
export const MAX_TILES = 256;

export function placeOf({ cell, origin }: Pick<Position, 'cell' | 'origin'>): Point {
  const landblock = landblockOf(cell);
  return [
    columnOf(landblock) * LANDBLOCK_SIZE_M + origin[0],
    rowOf(landblock) * LANDBLOCK_SIZE_M + origin[1],
  ];
}

export function toScreen(
  { centre, metresPerPx, width, height }: Viewport,
  [east, north]: Point,
): Point {
  return [
    width / 2 + (east - centre[0]) / metresPerPx,
    height / 2 - (north - centre[1]) / metresPerPx,
  ];
}

export function toWorld({ centre, metresPerPx, width, height }: Viewport, [x, y]: Point): Point {
  return [centre[0] + (x - width / 2) * metresPerPx, centre[1] - (y - height / 2) * metresPerPx];
}

function cover(viewport: Viewport, span: Tile['span']): Tile[] {
  const sideM = span * LANDBLOCK_SIZE_M;
  const [west, north] = toWorld(viewport, [0, 0]);
  const [east, south] = toWorld(viewport, [viewport.width, viewport.height]);
  const range = (fromM: number, toM: number) => {
    const first = Math.max(0, Math.floor(fromM / sideM));
    const last = Math.min(Math.ceil(LANDBLOCKS_PER_SIDE / span) - 1, Math.floor(toM / sideM));
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  };
  const awayM = ({ column, row }: Tile) =>
    Math.hypot(
      (column + 0.5) * sideM - viewport.centre[0],
      (row + 0.5) * sideM - viewport.centre[1],
    );
  return range(west, east)
    .flatMap((column) => range(south, north).map((row) => ({ span, column, row })))
    .sort((a, b) => awayM(a) - awayM(b));
}

/** Those that cover it, from its centre outwards. */
export function tilesFor(viewport: Viewport): Tile[] {
  const sharp = (span: number) =>
    (span * LANDBLOCK_SIZE_M) / MAP_TILE_PX <= viewport.metresPerPx * MOST_STRETCH;
  for (const span of MAP_SPANS.slice(Math.max(0, MAP_SPANS.findLastIndex(sharp)))) {
    const tiles = cover(viewport, span);
    if (tiles.length <= MAX_TILES) return tiles;
  }
  return [];
}
