import { f32, f64, list, struct, u32 } from '../codec/index.ts';
import { hook } from './hook.ts';
import { map } from './primitives.ts';

/** An effect: hooks on a timeline. */
export const physicsScript = struct({ id: u32, steps: list(u32, struct({ startS: f64, hook })) });

/** Which script an object plays for each kind of effect, by its intensity. */
export const physicsScriptTable = struct({
  id: u32,
  effects: map(u32, u32, list(u32, struct({ intensity: f32, script: u32 }))),
});
