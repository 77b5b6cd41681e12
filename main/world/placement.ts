// The one place where an entity's pose and cell are written, always together and inside a tick.

import type { Vec3 } from '../../shared/space/frame.ts';
import type { Position } from '../../shared/space/position.ts';
import {
  bodyAt,
  findRefuge,
  isAtRest,
  isGrounded,
  placeBody,
  soundPosition,
  stepBody,
  type Body,
  type Collider,
  type REFUSAL_CODE,
  type Stride,
} from '../physics/collision/index.ts';
import type { Entity } from './entity.ts';
import type { Solids } from './solids.ts';

export type Placement =
  /** To a given position. With `jump`, it is shown there without travelling. */
  | { readonly kind: 'put'; readonly position: Position; readonly jump: boolean }
  /** Onward from where it is, leaving the ground first if it has a `launch`. */
  | { readonly kind: 'step'; readonly stride: Stride; readonly launch: Vec3 | undefined }
  /** Out of its cell, into a hand or a pack. */
  | { readonly kind: 'lift' };

export type Outcome =
  | { readonly kind: 'committed' }
  /** It can't be tested where it is, so it has the server's pose and does not move by itself. */
  | { readonly kind: 'stored' }
  /** Its step would reach land that is not loaded, so nothing has changed. */
  | { readonly kind: 'held' }
  | { readonly kind: 'rejected'; readonly reason: keyof typeof REFUSAL_CODE };

function write(entity: Entity, body: Body, tested: Collider | undefined, jump: boolean): Outcome {
  entity.placed = {
    body,
    settled: tested !== undefined,
    grounded: !tested || entity.role === 'object' || isGrounded(body) || isAtRest(tested, body),
    jumps: (entity.placed?.jumps ?? 0) + Number(jump),
  };
  return { kind: tested ? 'committed' : 'stored' };
}

/** Storing it again where it is changes nothing, so the server is not told of a move. */
function store(entity: Entity, position: Position, jump: boolean): Outcome {
  const { placed } = entity;
  const unchanged = !jump && placed?.settled === false && placed.body.position === position;
  return unchanged ? { kind: 'stored' } : write(entity, bodyAt(position), undefined, jump);
}

function put(entity: Entity, given: Position, jump: boolean, solids: Solids): Outcome {
  const position = soundPosition(given);
  if (typeof position === 'string') return { kind: 'rejected', reason: position };
  const collider = solids.colliderOf(entity);
  if (!collider) return store(entity, position, jump);

  // Things such as signs and stones are sunk into the ground or hung on walls on purpose.
  const placing = entity.role === 'object' ? 'force' : 'search';
  let outcome = placeBody(solids.space, collider, position, placing);
  if (outcome.kind === 'refused') {
    // A remote may stay where it was. The player, and anyone with nowhere else, may not.
    const isPlayer = entity.guid === solids.player;
    if (!isPlayer && entity.placed?.settled) return { kind: 'rejected', reason: outcome.reason };
    const refuge = isPlayer ? findRefuge(solids.space, collider, position) : undefined;
    outcome = refuge ?? placeBody(solids.space, collider, position, 'force');
  }
  return outcome.kind === 'placed'
    ? write(entity, outcome.body, collider, jump)
    : store(entity, position, jump);
}

function step(entity: Entity, stride: Stride, solids: Solids): Outcome {
  const collider = solids.colliderOf(entity);
  if (!collider || !entity.placed?.settled) return { kind: 'held' };
  const outcome = stepBody(solids.space, collider, entity.placed.body, stride);
  return outcome.kind === 'stepped'
    ? write(entity, outcome.body, collider, false)
    : { kind: 'held' };
}

function lift(entity: Entity): Outcome {
  entity.placed = undefined;
  return { kind: 'committed' };
}

export function place(entity: Entity, placement: Placement, solids: Solids): Outcome {
  const outcome =
    placement.kind === 'step'
      ? step(entity, { ...placement.stride, launch: placement.launch }, solids)
      : placement.kind === 'put'
        ? put(entity, placement.position, placement.jump, solids)
        : lift(entity);
  solids.file(entity);
  return outcome;
}

/** Settles an entity whose collision has arrived, and stores one whose collision has gone. */
export function resettle(entity: Entity, solids: Solids): void {
  const { placed } = entity;
  if (!placed || entity.order) return;
  const { position } = placed.body;
  const testable = solids.colliderOf(entity) !== undefined && solids.space.holds(position.cell);
  if (testable !== placed.settled) place(entity, { kind: 'put', position, jump: false }, solids);
}
