/** A cell's corners, anticlockwise from the south-west. Corner n is bit n of a mask's code. */
export const CELL_CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const satisfies readonly (readonly [east: number, north: number])[];

/**
 * Where a point of a cell, each part from 0 to 1, falls in a mask. Unturned, a picture's top is
 * north. Each turn carries it a quarter of the way round, anticlockwise from above.
 */
export function maskUv(east: number, north: number, turns: number): readonly [number, number] {
  return turns === 0 ? [east, 1 - north] : maskUv(north, 1 - east, turns - 1);
}
