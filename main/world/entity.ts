import type { Appearance } from '../../shared/ipc/receipts.ts';
import type { Vec3 } from '../../shared/space/frame.ts';
import type { Position } from '../../shared/space/position.ts';
import type { Body } from '../physics/collision/index.ts';
import type { Mover } from '../physics/motion/index.ts';
import type { WeenieDescription } from '../protocol/index.ts';
import type { Drift } from './drift.ts';
import type { Stamps } from './stamps.ts';

/** What the server last said of an entity's place. The next tick acts on it. */
export type Order =
  | { readonly kind: 'put'; readonly position: Position }
  /** It is `final` unless the entity has been launched since. */
  | {
      readonly kind: 'approach';
      readonly position: Position;
      readonly grounded: boolean;
      readonly final: boolean;
    }
  | { readonly kind: 'lift' };

export interface Placed {
  readonly body: Body;
  /** False while it has only the server's word for where it is. */
  readonly settled: boolean;
  /** False while it falls or slides. One that is not settled is taken to stand. */
  readonly grounded: boolean;
  /** How many times it has been put somewhere without travelling. */
  readonly jumps: number;
}

export interface Entity {
  readonly guid: number;
  readonly incarnation: number;
  readonly role: 'player' | 'creature' | 'object';
  readonly weenie: WeenieDescription;
  readonly stamps: Stamps;
  appearance: Appearance;
  /** Physics state bits, as the server or a hook of its animation last set them. */
  state: number;
  holder: { readonly guid: number; readonly location: number } | undefined;
  readonly mover: Mover;
  /** Whether the server had the last word on what it does. Only the player's keys take that back. */
  led: boolean;
  /** The counter of the last action that the server listed for it. */
  lastAction: number | undefined;
  order: Order | undefined;
  /** The velocity of a jump that the next tick begins. */
  launch: Vec3 | undefined;
  /** Only `place` writes this. */
  placed: Placed | undefined;
  drift: Drift | undefined;
  /** When it left the part of the world that the server tells us about. */
  unseenSinceMs: number | undefined;
}
