import { f32, list, struct, u32 } from '../codec/index.ts';

const level = struct({
  gfxObj: u32,
  mode: u32,
  minDistanceM: f32,
  idealDistanceM: f32,
  maxDistanceM: f32,
});

/** A mesh's levels of detail, nearest first. */
export const degradeInfo = struct({ id: u32, levels: list(u32, level) });
