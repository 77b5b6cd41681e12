// How an effect is described: sprays of particles, and the timelines that start them.

import { HOOK, type Hook } from '../../../../shared/records/index.ts';
import type { Vec3 } from '../../../../shared/space/frame.ts';
import type { Paint } from '../art/paint.ts';

/** A square that always faces the viewer. */
export interface Sprite {
  readonly paint: Paint;
  readonly sizeM: number;
}

/** Velocities are in metres a second, in the owner's own space but for `drift`'s. */
export type Flight =
  | { readonly kind: 'still' }
  | { readonly kind: 'straight' | 'drift'; readonly velocity: Vec3 }
  | { readonly kind: 'thrown'; readonly velocity: Vec3; readonly fallMPerS2: number }
  | {
      readonly kind: 'spiral';
      readonly riseMPerS: number;
      readonly radiusM: number;
      readonly radiansPerS: number;
    }
  | {
      readonly kind: 'outward';
      readonly speedMPerS: number;
      readonly fallMPerS2: number;
      /** How much of each axis there is in a direction. */
      readonly shape: Vec3;
    }
  /** From twice as far out as it is born, to the middle. */
  | { readonly kind: 'inward' };

export type Births =
  | { readonly kind: 'burst'; readonly count: number }
  | { readonly kind: 'steady'; readonly everyS: number; readonly forS?: number | undefined }
  | { readonly kind: 'trail'; readonly everyM: number; readonly most: number };

type Ramp = readonly [atBirth: number, atDeath: number];

export interface Emitter {
  readonly sprite: Sprite;
  readonly flight: Flight;
  readonly births: Births;
  readonly lifeS: number;
  /** Particles are born on a flat ring round an axis. */
  readonly ring?: { readonly axis: Vec3; readonly innerM: number; readonly outerM: number };
  /** Retail keeps a particle's scale within 0.1 to 10. */
  readonly scale: Ramp;
  readonly translucency: Ramp;
  /** Whether particles move with their owner after they are born. */
  readonly isCarried?: boolean;
}

/** A hook as it is stored, or an emitter to start. One that has a `slot` can be stopped by it. */
export type Cue = Hook | { readonly emitter: Emitter; readonly at: Vec3; readonly slot?: number };

export type Script = readonly (readonly [startS: number, Cue])[];

/** Plays an entry of the owner's sound table. A `direction` of 1 or -1 limits it to one way of playing. */
export function sounding(sound: number, direction = 0): Hook {
  return { type: HOOK.soundTable, direction, sound };
}
