// The shooting range east of the high street, and the creatures that are not people.

import { headingRotation } from '../../../shared/space/frame.ts';
import type { Position } from '../../../shared/space/position.ts';
import { around, inTown, type Point } from './site.ts';
import { TOWNS } from './waypoints.ts';

/** A straw man. ACE lets only creatures be shot at, so it has a motion table. */
export const TARGET = {
  name: 'Straw Target',
  weenie: 900_600,
  setup: 0x02000040,
  motionTable: 0x09000040,
  radiusM: 0.5,
  heightM: 1.9,
} as const;

export const GHOST = {
  name: 'Pale Wayfarer',
  weenie: 900_601,
  setup: 0x02000041,
  motionTable: 0x09000041,
  effectTable: 0x34000011,
  radiusM: 0.45,
  heightM: 2.2,
  /** For a server to send. Its surfaces are partly clear even without it. */
  translucency: 0.25,
  driftMPerS: 3.12,
  /** In the aisle of the statue gallery, which shows through the hub's south door. */
  position: { cell: 0x00070114, origin: [97.2, -124, 0], rotation: headingRotation(0) },
} as const;

/** Shots fly east for this far, and cross from one outdoor cell into the next. */
export const RANGE_LENGTH_M = 20;
export const FIRING_POINTS = {
  archer: [105.5, 22.5],
  caster: [105.5, 17.5],
} as const satisfies Record<string, Point>;

function lane(from: Point): { readonly position: Position; readonly target: Position } {
  return { position: inTown(from, 90), target: inTown(around(from, 90, RANGE_LENGTH_M), 270) };
}

export const RANGE = {
  archer: lane(FIRING_POINTS.archer),
  caster: lane(FIRING_POINTS.caster),
  /** Round Larkhaven's lifestone, facing the road. */
  recallSpots: [30, 140, 200, 330].map((bearingDeg) =>
    inTown(around(TOWNS.larkhaven.lifestone.at, bearingDeg, 3.5), 90),
  ),
} as const;
