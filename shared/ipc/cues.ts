// Passing sights and sounds. Unlike receipts they leave no state, and a page may miss them.

import type { Hook } from '../records/hook.ts';
import type { Position } from '../space/position.ts';

export type Happening =
  /** An entry of the entity's effect table. */
  | { readonly kind: 'effect'; readonly effect: number; readonly intensity: number }
  /** An entry of the entity's sound table. */
  | { readonly kind: 'sound'; readonly sound: number; readonly volume: number }
  /** One that fired in the entity's animation. */
  | { readonly kind: 'hook'; readonly hook: Hook }
  /** It is Hidden or NoDraw, and here. Its effects go on until it is drawn again or `gone`. */
  | { readonly kind: 'unseen' }
  | { readonly kind: 'gone' };

/** It says where and on what, since an entity that is not drawn has effects too. */
export type Cue = Happening & {
  readonly guid: number;
  readonly position: Position;
  readonly setup: number;
  /** Each is 0 for the Setup's own. */
  readonly soundTable: number;
  readonly effectTable: number;
};
