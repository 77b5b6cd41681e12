import { bool32, bytes, struct, u16Array, u32, type Value } from '../codec/index.ts';

const VERTICES = 9 * 9;

/** Vertices run south to north within west-to-east columns. Heights index the Region's table. */
export const landBlock = struct({
  id: u32,
  hasInfo: bool32,
  terrain: u16Array(VERTICES),
  heights: bytes(VERTICES),
}).align();
export type LandBlock = Value<typeof landBlock>;
