// Where the town stands. The generator measures everything from this landblock's corner.

import { headingRotation } from '../../../shared/space/frame.ts';
import { outdoorPosition, type Position } from '../../../shared/space/position.ts';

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

/** A spot on the town's level ground. */
export function inTown([x, y]: Point, headingDeg: number): Position {
  const position = outdoorPosition(TOWN_LANDBLOCK, {
    origin: [x, y, TOWN_HEIGHT_M],
    rotation: headingRotation(headingDeg),
  });
  if (!position) throw new RangeError(`The point ${x}, ${y} is off the map.`);
  return position;
}
