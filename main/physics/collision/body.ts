import type { SolidShape } from '../../../shared/assets/collision.ts';
import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import { dot, scale, subtract, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import type { Plane } from '../../../shared/space/plane.ts';
import type { Position } from '../../../shared/space/position.ts';
import { isWalkable } from './limits.ts';

/** What an object is, to those that it meets. Make a new one when any of it changes. */
export interface Collider {
  /** Its guid. */
  readonly id: number;
  readonly shape: SolidShape;
  readonly scale: number;
  /** `PHYSICS_STATE` bits. Its hulls count only with `hasPhysicsBsp`. */
  readonly state: number;
  /**
   * Players pass through each other, unless both are killers of one kind, or either is
   * impenetrable.
   */
  readonly kind: 'thing' | 'creature' | 'player' | 'pk' | 'pk-lite' | 'impenetrable';
  /** An object that it passes through, as a projectile does its shooter. */
  readonly spares?: number;
  /** Retail's defaults stand in for these two. */
  readonly friction?: number | undefined;
  readonly elasticity?: number | undefined;
}

/** The surface under a body, in the frame of the body's landblock. */
export interface Contact extends Plane {
  /** Only the plane of a `firm` surface holds a body up away from the point of contact. */
  readonly surface: 'firm' | 'rounded' | 'water';
}

/** Where an object is and how it moves. Set `velocity` or `spin` on a copy. */
export interface Body {
  readonly position: Position;
  /** Metres a second, besides what drives it along the ground. */
  readonly velocity: Vec3;
  /** Radians a second about each of the landblock's axes. It ends on walkable ground. */
  readonly spin: Vec3;
  readonly contact: Contact | undefined;
  /** The level normal of what it was last sliding along. */
  readonly wall: Vec3 | undefined;
  /** How many times in a row it has failed to fall, up to three. */
  readonly stalls: number;
}

/** What a body ran into. */
export interface Hits {
  /** By id, ethereal ones included. */
  readonly objects: readonly number[];
  /** Terrain, a wall or a static object, met from the air. */
  readonly world: boolean;
  /** A building's shell stopped or turned it, on the ground or in the air. */
  readonly building?: true;
}

export const NO_HITS: Hits = { objects: [], world: false };

/** A body that touches nothing, as one does whose position could not be tested. */
export function bodyAt(position: Position): Body {
  return { position, velocity: ZERO, spin: ZERO, contact: undefined, wall: undefined, stalls: 0 };
}

export function hasState({ state }: Collider, bit: keyof typeof PHYSICS_STATE): boolean {
  return (state & PHYSICS_STATE[bit]) !== 0;
}

/** Whether it stands on ground that it can walk on and jump from. */
export function isGrounded({ contact }: Body): boolean {
  return contact !== undefined && isWalkable(contact.normal);
}

/** Whether a step with nothing driving it would leave it as it is. */
export function isAtRest(collider: Collider, body: Body): boolean {
  const { velocity, spin } = body;
  const moving = dot(velocity, velocity) + dot(spin, spin) > 0;
  return !moving && (isGrounded(body) || !hasState(collider, 'gravity'));
}

/** It keeps only its speed along the surface that it touches. */
export function withoutBounce(body: Body): Body {
  const { velocity, contact } = body;
  if (!contact) return body;
  return {
    ...body,
    velocity: subtract(velocity, scale(contact.normal, dot(velocity, contact.normal))),
  };
}
