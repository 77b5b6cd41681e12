// The places of a first outing: an outfitter by the town gate, and the meadow beyond its portal.

import type { Position } from '../../../shared/space/position.ts';
import type { MonsterName } from './monsters/bodies.ts';
import { inTown, type Point } from './site.ts';

export const MEADOW = { name: 'Thistledown Meadow', middle: [-672, -96], heightM: 116 } as const;

export interface Standing {
  readonly at: Point;
  readonly headingDeg: number;
}

export const onTheStreet = ({ at, headingDeg }: Standing): Position => inTown(at, headingDeg);
export const onTheMeadow = ({ at, headingDeg }: Standing): Position =>
  inTown(at, headingDeg, MEADOW.heightM);

/** A point that is measured from the middle of the meadow. */
export function ofMeadow([east, north]: Point): Point {
  return [MEADOW.middle[0] + east, MEADOW.middle[1] + north];
}

const inMeadow = (east: number, north: number, headingDeg: number): Standing => ({
  at: ofMeadow([east, north]),
  headingDeg,
});

export const TOWN_SPOTS = {
  stall: { at: [90, 24.6], headingDeg: 90 },
  outfitter: { at: [91.9, 24], headingDeg: 125 },
  customer: { at: [93.9, 22.6], headingDeg: 305 },
  portal: { at: [86.5, 17], headingDeg: 90 },
} as const satisfies Record<string, Standing>;

export const MEADOW_SPOTS = {
  arrival: inMeadow(2, -34, 0),
  portal: inMeadow(-5, -32, 105),
  sign: inMeadow(-1, -28, 160),
  warden: inMeadow(7, -29, 225),
  chest: inMeadow(2, 33, 180),
} as const;

/** The mildest are nearest to the arrival, and none can see it. */
export const LAIRS: readonly (readonly [MonsterName, Standing])[] = [
  ['dummy', inMeadow(12, -35, 270)],
  ['puffcap', inMeadow(2, -18, 190)],
  ['puffcap', inMeadow(-8, -14, 140)],
  ['puffcap', inMeadow(11, -12, 230)],
  ['puffcap', inMeadow(-2, -6, 100)],
  ['thistlehog', inMeadow(16, 6, 220)],
  ['thistlehog', inMeadow(-15, 8, 150)],
  ['thistlehog', inMeadow(3, 12, 200)],
  ['mossback', inMeadow(2, 27, 180)],
];
