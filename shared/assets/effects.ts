// Physics scripts, the tables that choose them, and the particle emitters that they start.

import type { Hook } from '../records/hook.ts';
import type { Vec3 } from '../space/frame.ts';

/** The rate of a Setup's own animation. */
export const DEFAULT_ANIMATION_FRAMES_PER_S = 30;

export interface Script {
  /** Earliest first. */
  readonly steps: readonly { readonly startS: number; readonly hook: Hook }[];
  readonly lengthS: number;
}

/** For each effect, the scripts that play up to each intensity. */
export type EffectTable = ReadonlyMap<
  number,
  readonly { readonly intensity: number; readonly script: number }[]
>;

/** The first that is strong enough, in the table's order, or 0. */
export function scriptFor(table: EffectTable | undefined, effect: number, intensity: number) {
  return table?.get(effect)?.find((choice) => intensity <= choice.intensity)?.script ?? 0;
}

/** Each particle takes `direction` times a number of its own, from `min` to `max`. */
export interface VariedVector {
  readonly direction: Vec3;
  readonly min: number;
  readonly max: number;
}

/** Each particle's two ends differ from these by up to `spread`, either way. */
export interface LifeRamp {
  readonly start: number;
  readonly end: number;
  readonly spread: number;
}

export type Flight =
  /** `a` is a velocity, `b` an acceleration and `c` a spin. Those `turned` are in the owner's axes. */
  | { readonly kind: 'arc'; readonly turned: readonly [a: boolean, b: boolean, c: boolean] }
  | { readonly kind: 'swarm' | 'explode' | 'implode' };

export interface EmitterAsset {
  /** 0 for an emitter that shows nothing. */
  readonly gfxObj: number;
  readonly flight: Flight;
  /** What must pass between one birth and the next. Each is Infinity if it does not count. */
  readonly everyS: number;
  readonly everyM: number;
  readonly maxAlive: number;
  readonly initial: number;
  /** Each is Infinity for no limit. */
  readonly total: number;
  readonly durationS: number;
  readonly lifeS: number;
  readonly lifeSpreadS: number;
  /** Particles are born this far out, at right angles to its `direction`. */
  readonly offset: VariedVector;
  readonly a: VariedVector;
  readonly b: VariedVector;
  readonly c: VariedVector;
  readonly scale: LifeRamp;
  readonly translucency: LifeRamp;
  /** Whether particles move with their owner after they are born. */
  readonly carried: boolean;
}
