import { f32, list, struct, u32 } from '../codec/index.ts';
import { table } from './primitives.ts';

const choices = list(u32, struct({ wave: u32, priority: f32, probability: f32, volume: f32 }));

/** Which waves an object plays for each kind of sound. Stored as a tree that is one level deep. */
export const soundTable = struct({
  id: u32,
  rootKey: u32,
  rootChoices: choices,
  sounds: table(u32, struct({ choices, childCount: u32 })),
});
