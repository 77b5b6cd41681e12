// Patterns that repeat every 1 in u and v, so that textures tile.

import { lerp } from '../../../../shared/scalar.ts';
import { hash } from '../random.ts';
import { smoothstep } from './colour.ts';

function wrap(n: number, period: number): number {
  return ((n % period) + period) % period;
}

const lattices = new Map<number, Float64Array>();

/** The heights that blotches run between, a row at a time. Every texel of every picture reads them. */
function lattice(across: number, down: number): Float64Array {
  const key = across * 0x8000 + down;
  let heights = lattices.get(key);
  if (!heights) {
    const heightAt = (_: unknown, n: number) => hash(n % across, Math.floor(n / across), across);
    lattices.set(key, (heights = Float64Array.from({ length: across * down }, heightAt)));
  }
  return heights;
}

/** Soft blotches from 0 to 1, a whole number `across` by `down` of them to a tile. */
export function blotches(u: number, v: number, across: number, down = across): number {
  const heights = lattice(across, down);
  const x = Math.floor(u * across);
  const y = Math.floor(v * down);
  const left = wrap(x, across);
  const right = (left + 1) % across;
  const upper = wrap(y, down) * across;
  const lower = (upper + across) % heights.length;
  const s = smoothstep(0, 1, u * across - x);
  return lerp(
    lerp(heights[upper + left] ?? 0, heights[upper + right] ?? 0, s),
    lerp(heights[lower + left] ?? 0, heights[lower + right] ?? 0, s),
    smoothstep(0, 1, v * down - y),
  );
}

/** Blotches of three sizes, from about -0.5 to 0.5. */
export function mottle(u: number, v: number, across: number): number {
  return (
    blotches(u, v, across) * 0.5 +
    blotches(u + 0.31, v + 0.17, across * 2 + 1) * 0.3 +
    blotches(u + 0.57, v + 0.73, across * 4 + 1) * 0.2 -
    0.5
  );
}

export interface Pebble {
  /** The same all over one pebble, from 0 to 1. */
  readonly chance: number;
  /** How far inside its outline the point is, in pebble widths. */
  readonly depth: number;
  /** How far down the picture from its middle the point is, in pebble widths. */
  readonly below: number;
}

/** The pebble that holds a point, when a tile is paved `across` pebbles each way. */
export function pebbleAt(u: number, v: number, across: number): Pebble {
  const [x, y] = [u * across, v * across];
  let [nearest, second, chance, below] = [9, 9, 0, 0];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const [a, b] = [wrap(column, across), wrap(row, across)];
      const dx = x - column - 0.15 - 0.7 * hash(a, b, 1);
      const dy = y - row - 0.15 - 0.7 * hash(a, b, 2);
      const distance = Math.sqrt(dx * dx + dy * dy);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance < nearest) [nearest, chance, below] = [distance, hash(a, b, 3), dy];
    }
  }
  return { chance, depth: second - nearest, below };
}

export interface Brick {
  readonly chance: number;
  /** Where in the brick the point is, from 0 to 1 each way. */
  readonly x: number;
  readonly y: number;
}

/** The brick that holds a point, with every other row set over by half. */
export function brickAt(u: number, v: number, across: number, rows: number): Brick {
  const row = Math.floor(v * rows);
  const along = u * across + wrap(row, 2) / 2;
  const column = Math.floor(along);
  return {
    chance: hash(wrap(column, across), wrap(row, rows), 5),
    x: along - column,
    y: v * rows - row,
  };
}

/** 0 at a picture's middle, and 1 at the middle of each edge. */
export function fromMiddle(u: number, v: number): number {
  return Math.hypot(u - 0.5, v - 0.5) * 2;
}
