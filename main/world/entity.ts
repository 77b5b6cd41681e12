import type { Appearance } from '../../shared/ipc/receipts.ts';
import type { Quat, Vec3 } from '../../shared/space/frame.ts';
import type { Position } from '../../shared/space/position.ts';
import { soundPosition, type Body, type Collider } from '../physics/collision/index.ts';
import type { Mover } from '../physics/motion/index.ts';
import type { WeenieDescription } from '../protocol/index.ts';
import type { PositionNews, Stamps } from './stamps.ts';
import type { Waypoints } from './waypoints.ts';

export interface Launch {
  readonly velocity: Vec3;
  /** Radians a second about each of the landblock's axes. */
  readonly spin: Vec3;
}

export interface PositionOrder {
  readonly kind: 'position';
  readonly news: PositionNews;
  readonly position: Position;
  readonly grounded: boolean;
  readonly velocity: Vec3 | undefined;
}

/** Something that has been said of an entity's place. The next tick acts on each in turn. */
type Order =
  | PositionOrder
  | ({ readonly kind: 'vector' } & Launch)
  | { readonly kind: 'face'; readonly rotation: Quat }
  /** Out of its cell, into a hand or a pack. */
  | { readonly kind: 'lift' };

export interface Placed {
  readonly body: Body;
  /** False while it has only the server's word for where it is. */
  readonly settled: boolean;
  /** False while it falls or slides. One that is not settled is taken to stand. */
  readonly grounded: boolean;
  /** Where it was last put without travelling. A new one means that it has jumped there. */
  readonly arrival: Position;
}

/** A projectile's prediction. Each write of the server's position begins a new one. */
interface Flight {
  /** Time that passed before it could fly, which it makes up. */
  owedS: number;
  /** The creature that it began inside, since our copy of it may be a step from the server's. */
  readonly shooter: number | undefined;
  /** It has hit something, and stays there. */
  spent: boolean;
}

interface Leash {
  /** Where it was when the server last gave its position. */
  readonly anchor: Position;
  /** The stamp of the movement that had it standing then, if one did. */
  readonly stoodBy: number | undefined;
}

/** Only the last note on each is kept, so that a stream of positions buries nothing. */
export type Topic =
  | 'create'
  | 'hidden'
  | 'noDraw'
  | 'ethereal'
  | 'holder'
  | 'teleport'
  | 'position'
  | 'placement'
  | 'sight'
  | 'dropped'
  | 'end';

export interface Note {
  readonly atMs: number;
  readonly text: string;
  readonly position: Position | undefined;
}

export interface Entity {
  readonly guid: number;
  readonly incarnation: number;
  role: 'player' | 'creature' | 'object';
  weenie: WeenieDescription;
  stamps: Stamps;
  appearance: Appearance;
  friction: number | undefined;
  elasticity: number | undefined;
  /** Physics state bits, as the server or a hook of its animation last set them. */
  state: number;
  holder: { readonly guid: number; readonly location: number } | undefined;
  readonly mover: Mover;
  /** Whether the server had the last word on what it does. Only the player's keys take that back. */
  led: boolean;
  /** The counter of the last action that the server listed for it. */
  lastAction: number | undefined;
  readonly orders: Order[];
  /** What its next step begins with. */
  launch: Launch | undefined;
  /** Only `place` writes these two, and never both. */
  placed: Placed | undefined;
  parked: Position | undefined;
  /** `Solids` derives it. There is none while its shape is on its way, or if that can't be had. */
  collider: Collider | undefined;
  readonly waypoints: Waypoints;
  leash: Leash | undefined;
  flight: Flight | undefined;
  /** The objects that its last step met. */
  touching: readonly number[];
  /** When it left the part of the world that the server tells us about. */
  unseenSinceMs: number | undefined;
  /** It has been unseen for so long that only fresh word of it brings it back. */
  lapsed: boolean;
  heardMs: number;
  readonly history: Map<Topic, Note>;
}

/** Where it is, or where it is about to be put. What is held has no place of its own. */
export function whereaboutsOf({ orders, parked, placed }: Entity): Position | undefined {
  let position = parked ?? placed?.body.position;
  if (orders.length === 0) return position;
  for (const order of orders) {
    if (order.kind === 'lift') position = undefined;
    if (order.kind !== 'position' || (position && order.news === 'ordinary')) continue;
    const sound = soundPosition(order.position);
    if (typeof sound !== 'string') position = sound;
  }
  return position;
}

/** Whether it is in a cell, or may be by the end of the next tick. */
export function isBoundForCell({ placed, parked, orders }: Entity): boolean {
  return (placed ?? parked) !== undefined || orders.some(({ kind }) => kind === 'position');
}
