// Moving a body is a conversation. It puts a question to each obstacle near a trial position, and
// an obstacle that is in the way answers with what should happen. Obstacles change nothing.

import type { Sphere } from '../../../shared/assets/collision.ts';
import { dot, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import type { Contact } from './body.ts';
import type { Face } from './face.ts';
import { EPSILON_M } from './limits.ts';

export type Question =
  /** May it come here from its last position? */
  | { readonly kind: 'advance' }
  /** It has flown into something. Is there a surface on the way here to land on? */
  | { readonly kind: 'land' }
  /** Is there a surface to stand on, if it rises by at most `reachM`? */
  | { readonly kind: 'rise'; readonly reachM: number; readonly leastUp: number }
  /** Would anything bear its weight here? Being blocked means yes. */
  | { readonly kind: 'support'; readonly leastUp: number }
  /** Does anything overlap it? */
  | { readonly kind: 'overlap' }
  /** It has just appeared here. Which way is out of the walls? */
  | { readonly kind: 'escape' };

/** A body at a trial position, as an obstacle sees it. All is in one landblock's frame. */
export interface Probe {
  readonly foot: Sphere;
  readonly head: Sphere | undefined;
  /** From its last accepted position to this one. */
  readonly motion: Vec3;
  /** The share of its reach, or of its motion when landing, that it may still give back. */
  readonly spare: number;
  /** What it had under it at its last accepted position. */
  readonly footing: 'none' | 'steep' | 'walkable';
  readonly missile: boolean;
  readonly stepUpM: number;
}

/** Nothing in the way gives no answer. */
export type Answer =
  | { readonly kind: 'block'; readonly normal?: Vec3 | undefined; readonly contact?: Contact }
  /** Its foot has met something that it may be able to step onto. */
  | { readonly kind: 'bump'; readonly normal: Vec3 }
  | { readonly kind: 'slide'; readonly normal: Vec3 }
  /** It overlaps a face that it is not moving into. This matters only if nothing else does. */
  | { readonly kind: 'graze'; readonly response: Deflection }
  /** It has flown into something. */
  | { readonly kind: 'strike'; readonly normal: Vec3 }
  /** It is already exactly on a surface. */
  | { readonly kind: 'touch'; readonly contact: Contact }
  | {
      readonly kind: 'rest';
      readonly shift: Vec3;
      readonly spare: number;
      readonly contact: Contact;
      readonly floor?: Face;
    }
  | { readonly kind: 'push'; readonly shift: Vec3 };

export type Deflection = Extract<Answer, { kind: 'bump' | 'slide' }>;

export const BLOCK: Answer = { kind: 'block' };
export const OVERLAP: Question = { kind: 'overlap' };

/** A body may give back this much more than all of its reach. */
const LEAST_SPARE = -0.1;

/** Rests a body on a surface by giving back a share of `motion`, if it has that much to spare. */
export function restBy(probe: Probe, share: number, motion: Vec3, contact: Contact): Answer {
  const spare = (1 - share) * probe.spare;
  if (!(spare < probe.spare && spare >= LEAST_SPARE)) return BLOCK;
  const shift: Vec3 = [-motion[0] * share, -motion[1] * share, -motion[2] * share];
  return { kind: 'rest', shift, spare, contact };
}

/** The drop that is left to be given back by a body that is rising. */
export function dropOf({ spare }: Probe, reachM: number): Vec3 {
  const drop: Vec3 = [0, 0, -reachM * spare];
  return dot(drop, drop) < EPSILON_M ** 2 ? ZERO : drop;
}
