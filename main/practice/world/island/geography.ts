// The island's fixed places, in metres from the town landblock's corner. Terrain vertices lie
// every 24 m, and roads can only run between neighbouring ones.

import { clamp } from '../../../../shared/scalar.ts';
import { CELL_SIZE_M } from '../../../../shared/space/position.ts';
import { MEADOW } from '../outing.ts';
import { itemAt } from '../random.ts';
import { TOWN_HEIGHT_M, type Point } from '../site.ts';
import type { Cover } from './cover.ts';

export const SEA_LEVEL_M = 84;

export const ISLAND = { middle: [-840, 960], radiusM: 1800, raggednessM: 150 } as const;

/** An inlet that reaches from the open sea to just below the town. */
export const BAY = { head: [480, 24], mouth: [1300, -700], halfWidthM: 216 } as const;

export interface Hill {
  readonly at: Point;
  readonly radiusM: number;
  readonly heightM: number;
}

export const MOUNTAINS: readonly Hill[] = [
  { at: [168, 600], radiusM: 370, heightM: 150 },
  { at: [-30, 740], radiusM: 330, heightM: 105 },
  { at: [-900, 1300], radiusM: 700, heightM: 185 },
  { at: [-1400, 900], radiusM: 450, heightM: 110 },
];

/** Level ground with no wild scenery, which eases into the land round it over `skirtM`. */
export interface Clearing {
  readonly at: Point;
  readonly radiusM: number;
  readonly skirtM: number;
  readonly heightM: number;
}

export const CLEARINGS = {
  town: { at: [96, 60], radiusM: 88, skirtM: 110, heightM: TOWN_HEIGHT_M },
  windmill: { at: [-48, 240], radiusM: 35, skirtM: 130, heightM: 116 },
  stones: { at: [-216, 456], radiusM: 35, skirtM: 150, heightM: 130 },
  lighthouse: { at: [456, 216], radiusM: 25, skirtM: 60, heightM: 96 },
  oak: { at: [24, -240], radiusM: 35, skirtM: 90, heightM: 99 },
  meadow: { at: MEADOW.middle, radiusM: 76, skirtM: 140, heightM: MEADOW.heightM },
} as const satisfies Record<string, Clearing>;

/** It runs east and west of the bridge that carries the south road. */
export const RAVINE = { crossing: [96, -96], reachM: 72, bedM: 85 } as const;

/** On level ground, just west of the cliffs. */
export const TOR_FOOT: Point = [140, -36];

/** A rectangle of terrain vertices whose height or cover is set outright. */
interface Earthwork {
  readonly from: Point;
  readonly to: Point;
  readonly heightM?: number;
  readonly cover?: Cover;
}

/** Later ones override earlier ones. Ground is too steep to walk once a cell rises 27 m. */
const EARTHWORKS: readonly Earthwork[] = [
  { from: [24, -120], to: [168, -72], heightM: TOWN_HEIGHT_M },
  { from: [72, -72], to: [144, 0], heightM: TOWN_HEIGHT_M },
  { from: [96, -120], to: [96, 0], cover: 'green' },
  { from: [24, -96], to: [168, -96], heightM: RAVINE.bedM, cover: 'sand' },
  { from: [144, -48], to: [216, -24], cover: 'rock' },
  { from: [168, -72], to: [192, 0], cover: 'rock' },
  { from: [168, -48], to: [192, -24], heightM: 126 },
  { from: [192, -48], to: [192, -48], heightM: 134 },
  { from: [168, -24], to: [168, -24], heightM: 130 },
];

export function earthworkAt([x, y]: Point): Pick<Earthwork, 'heightM' | 'cover'> {
  return EARTHWORKS.filter(
    ({ from, to }) => x >= from[0] && x <= to[0] && y >= from[1] && y <= to[1],
  ).reduce((below, above) => ({ ...below, ...above }), {});
}

export const WHEAT_FIELDS: readonly Point[] = [
  [-108, 156],
  [-120, 96],
  [-12, -36],
];

/** Each leg runs along an axis or a diagonal. Forks are square, as a sharper one can't be drawn. */
export const ROADS: readonly (readonly Point[])[] = [
  [
    [96, 72],
    [96, -72],
  ],
  [
    [96, -120],
    [24, -192],
    [24, -216],
  ],
  [
    [96, 72],
    [240, 72],
  ],
  [
    [216, 72],
    [216, 144],
    [360, 288],
    [384, 288],
    [456, 216],
  ],
  [
    [96, 72],
    [0, 72],
    [-48, 120],
    [-48, 240],
  ],
  [
    [-48, 192],
    [-96, 192],
    [-168, 264],
    [-168, 360],
    [-216, 408],
    [-216, 432],
  ],
];

/** The terrain vertices that a road passes, in order. */
export function stopsAlong(road: readonly Point[]): Point[] {
  return road.flatMap(([x, y], n) => {
    const [toX, toY] = road[n + 1] ?? [x, y];
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), CELL_SIZE_M) / CELL_SIZE_M;
    return Array.from({ length: steps }, (_, step): Point => {
      return [x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps];
    });
  });
}

export function distanceBetween([x, y]: Point, [toX, toY]: Point): number {
  return Math.sqrt((toX - x) ** 2 + (toY - y) ** 2);
}

export function distanceToLeg(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = clamp(
    ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy),
  );
  return distanceBetween(point, [from[0] + dx * along, from[1] + dy * along]);
}

export function distanceToRoad(point: Point): number {
  let nearest = Infinity;
  for (const road of ROADS) {
    for (let n = 1; n < road.length; n++) {
      nearest = Math.min(nearest, distanceToLeg(point, itemAt(road, n - 1), itemAt(road, n)));
    }
  }
  return nearest;
}
