// Where the towns stand. The generator measures everything from the corner of Larkhaven's landblock.

import { headingRotation, rotate } from '../../../shared/space/frame.ts';
import { landblockOffset, outdoorPosition, type Position } from '../../../shared/space/position.ts';
import { snapped } from './mesh/vectors.ts';

/** ACE sends anyone who has nowhere else to go to this landblock, at this height. */
export const TOWN_LANDBLOCK = 0xa9b4;
export const TOWN_HEIGHT_M = 94;

/** The middle of the dungeon's hub hall. As in retail, a dungeon lies south of its own corner. */
export const HUB: Position = {
  cell: 0x00070133,
  origin: [96, -96, 0],
  rotation: headingRotation(0),
};

/** Metres east and north of the town landblock's south-west corner. */
export type Point = readonly [x: number, y: number];

export const PLAZA_MIDDLE: Point = [96, 72];

/** The point at a distance from another, on a bearing clockwise from north. */
export function around([x, y]: Point, bearingDeg: number, reachM: number): Point {
  const [east, north] = snapped(rotate([0, reachM, 0], headingRotation(bearingDeg)));
  return [x + east, y + north];
}

/** A spot on the town's level ground, unless it is given another height. */
export function inTown([x, y]: Point, headingDeg: number, heightM = TOWN_HEIGHT_M): Position {
  const position = outdoorPosition(TOWN_LANDBLOCK, {
    origin: [x, y, heightM],
    rotation: headingRotation(headingDeg),
  });
  if (!position) throw new RangeError(`The point ${x}, ${y} is off the map.`);
  return position;
}

/** Its points are measured from its own landblock's corner. */
export interface FarTown {
  readonly landblock: number;
  readonly middle: Point;
  readonly arrival: Point;
}

export const FAR_TOWN_HEIGHT_M = 22;

export const FAR_TOWNS = {
  sand: { landblock: 0xc98c, middle: [113.666, 138], arrival: [113.666, 190.259] },
  snow: { landblock: 0x977b, middle: [85, 84], arrival: [36, 84] },
} as const satisfies Record<string, FarTown>;

/** A far town's point, as the generator measures it. */
export function fromTown({ landblock }: FarTown, [x, y]: Point): Point {
  const [east, north] = landblockOffset(TOWN_LANDBLOCK, landblock);
  return [east + x, north + y];
}

export function inFarTown(town: FarTown, point: Point, headingDeg: number): Position {
  return inTown(fromTown(town, point), headingDeg, FAR_TOWN_HEIGHT_M);
}
