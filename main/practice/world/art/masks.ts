// Masks that blend one terrain into another across a cell. 0 shows the overlay and 255 keeps what
// is below. A code has a bit for each corner that the overlay holds: south-west 1, south-east 2,
// north-east 4 and north-west 8. The top row is north, and clients turn a mask to make other codes.

import { maskPicture } from './canvas.ts';
import { smoothstep } from './colour.ts';
import { mottle } from './noise.ts';
import type { Material } from './paint.ts';

export interface Mask {
  readonly code: number;
  readonly material: Material;
}

const SIZE = 128;
/** In cells. Servers keep scenery 5 m from a road's middle, and this is 3.4 m. */
const ROAD_HALF_WIDTH = 0.14;

interface Edge {
  readonly reach: number;
  readonly softness: number;
  readonly raggedness: number;
}

const TERRAIN_EDGE: Edge = { reach: 0.5, softness: 0.09, raggedness: 0.42 };
const ROAD_EDGE: Edge = { reach: ROAD_HALF_WIDTH, softness: 0.022, raggedness: 0.07 };

function mask(
  code: number,
  { reach, softness, raggedness }: Edge,
  distance: (u: number, v: number) => number,
  variant = 0,
): Mask {
  const levelAt = (u: number, v: number) => {
    // Every mask is plain at its borders, so that any two meet there.
    const inside = smoothstep(0, 0.14, Math.min(u, v, 1 - u, 1 - v));
    const wobble = mottle(u + variant * 0.37, v + variant * 0.23, 6) * raggedness * inside;
    return smoothstep(reach - softness, reach + softness, distance(u, v) + wobble);
  };
  return { code, material: { draw: () => maskPicture(SIZE, levelAt) } };
}

// Between a circle and a straight cut, so that a diagonal coast does not come out as steps.
const fromNorthWest = (u: number, v: number) => (Math.hypot(u, v) + 2 * (u + v)) / 3;

export const CORNER_MASKS = [0, 1, 2, 3].map((n) => mask(8, TERRAIN_EDGE, fromNorthWest, n));
export const SIDE_MASKS = [mask(9, TERRAIN_EDGE, (u) => u)];
export const ROAD_MASKS = [
  mask(9, ROAD_EDGE, (u) => u),
  mask(10, ROAD_EDGE, (u, v) => Math.abs(u - v)),
  mask(8, ROAD_EDGE, (u, v) => u + v),
];
