import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A seeded stream of numbers from 0 up to 1. */
export type Random = () => number;

/** Scrambles whole numbers into a number from 0 up to 1. */
export function hash(a: number, b = 0, c = 0): number {
  let bits = Math.imul(a, 0x2c1b3c6d) ^ Math.imul(b, 0x297a2d39) ^ Math.imul(c + 1, 0x68e31da5);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function randomFrom(seed: number): Random {
  // Neighbouring seeds give the generator nearly the same first numbers.
  const generator = xoroshiro128plus(Math.floor(hash(seed) * 2 ** 31));
  return () => uniformFloat64(generator);
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * random();
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  return itemAt(choices, Math.floor(random() * choices.length));
}

/** The item at an index that wraps round both ends. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[((index % items.length) + items.length) % items.length];
  if (item === undefined) throw new RangeError(`There is no item ${index} of ${items.length}.`);
  return item;
}

export function keysOf<T extends object>(table: T): (keyof T)[] {
  return Object.keys(table) as (keyof T)[];
}
