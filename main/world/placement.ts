// The one place where an entity's pose and cell are written, always together and inside a tick.

import { hex } from '../../shared/hex.ts';
import { length, type Quat, type Vec3 } from '../../shared/space/frame.ts';
import { landblockOf, type Position } from '../../shared/space/position.ts';
import {
  bodyAt,
  findRefuge,
  isAtRest,
  isGrounded,
  REFUSAL_CODE,
  soundPosition,
  withoutBounce,
  type Body,
  type Collider,
  type Hits,
  type Stride,
} from '../physics/collision/index.ts';
import type { Entity } from './entity.ts';
import type { Realm } from './realm.ts';
import { resolvePlacing, resolveStep } from './resolving.ts';

export type Placement =
  /** To a given position. With `jump`, it is shown there without travelling. */
  | {
      readonly kind: 'put';
      readonly position: Position;
      readonly jump: boolean;
      readonly cause: string;
    }
  /** Onward from where it is, with a new spin if one is given. */
  | { readonly kind: 'step'; readonly stride: Stride; readonly spin: Vec3 | undefined }
  | { readonly kind: 'face'; readonly rotation: Quat }
  /** Out of its cell, into a hand or a pack. */
  | { readonly kind: 'lift' };

export type Outcome =
  | { readonly kind: 'committed'; readonly hits?: Hits }
  /** It can't be tested there, so it has the server's pose and does not move by itself. */
  | { readonly kind: 'stored'; readonly why: string }
  /** It is out of the world until its destination has loaded. */
  | { readonly kind: 'parked'; readonly why: string }
  | { readonly kind: 'rejected'; readonly reason: keyof typeof REFUSAL_CODE };

const COMMITTED: Outcome = { kind: 'committed' };
const NO_CELL: Outcome = { kind: 'rejected', reason: 'no-cell' };

function write(entity: Entity, body: Body, tested: Collider | undefined, jump: boolean): void {
  // A thing hangs where it was put until something sets it going.
  const hangs = entity.role === 'object' && length(body.velocity) === 0;
  entity.parked = undefined;
  entity.placed = {
    body,
    settled: tested !== undefined,
    grounded: !tested || isGrounded(body) || hangs || isAtRest(tested, body),
    arrival: (jump ? undefined : entity.placed?.arrival) ?? body.position,
  };
}

/** Storing it again where it is changes nothing, so the server is not told of a move. */
function store(entity: Entity, position: Position, jump: boolean, why: string): Outcome {
  const { placed } = entity;
  const unchanged = !jump && placed?.settled === false && placed.body.position === position;
  if (!unchanged) write(entity, bodyAt(position), undefined, jump);
  return { kind: 'stored', why };
}

function reasonToWait({ guid, placed }: Entity, { cell }: Position, realm: Realm) {
  if (guid === realm.entities.playerGuid && realm.transit.holding) return 'portal space holds it';
  const landblock = landblockOf(cell);
  // One that is already stored there stays in view.
  if (placed && landblockOf(placed.body.position.cell) === landblock) return undefined;
  return realm.streaming.isLoading(landblock) ? 'its cell is loading' : undefined;
}

function put(entity: Entity, given: Position, jump: boolean, realm: Realm): Outcome {
  const position = soundPosition(given);
  if (typeof position === 'string') return { kind: 'rejected', reason: position };
  const why = reasonToWait(entity, position, realm);
  if (why) {
    entity.placed = undefined;
    entity.parked = position;
    return { kind: 'parked', why };
  }
  const { solids, streaming } = realm;
  const collider = entity.collider;
  if (!collider) return store(entity, position, jump, 'it has no body');
  if (!streaming.isLoaded(landblockOf(position.cell))) {
    return store(entity, position, jump, 'its landblock has no collision');
  }

  // Things such as signs and stones are sunk into the ground or hung on walls on purpose.
  const placing = entity.role === 'object' ? 'force' : 'search';
  let outcome = resolvePlacing(realm, collider, position, placing);
  if (outcome.kind === 'refused') {
    // A remote may stay where it was. The player, and anyone with nowhere else, may not.
    const isPlayer = entity.guid === realm.entities.playerGuid;
    if (!isPlayer && entity.placed?.settled) return { kind: 'rejected', reason: outcome.reason };
    const refuge = isPlayer ? findRefuge(solids.space, collider, position) : undefined;
    outcome = refuge ?? resolvePlacing(realm, collider, position, 'force');
  }
  if (outcome.kind === 'refused') return store(entity, position, jump, 'no cell holds that spot');
  if (outcome.kind === 'unloaded') {
    return store(entity, position, jump, 'it touches a landblock that has no collision');
  }
  write(entity, outcome.body, collider, jump);
  return COMMITTED;
}

function step(entity: Entity, stride: Stride, spin: Vec3 | undefined, realm: Realm): Outcome {
  const collider = entity.collider;
  if (!collider || !entity.placed?.settled) return NO_CELL;
  const { body } = entity.placed;
  const spares = entity.flight?.shooter;
  const outcome = resolveStep(
    realm,
    spares ? { ...collider, spares } : collider,
    spin ? { ...body, spin } : body,
    stride,
  );
  if (outcome.kind !== 'stepped') return NO_CELL;
  const lands = entity.role !== 'object' && !body.contact && isGrounded(outcome.body);
  write(entity, lands ? withoutBounce(outcome.body) : outcome.body, collider, false);
  return { kind: 'committed', hits: outcome.hits };
}

function carryOut(entity: Entity, placement: Placement, realm: Realm): Outcome {
  const { placed } = entity;
  switch (placement.kind) {
    case 'step':
      return step(entity, placement.stride, placement.spin, realm);
    case 'put':
      return put(entity, placement.position, placement.jump, realm);
    case 'face': {
      if (!placed) return NO_CELL;
      const position = { ...placed.body.position, rotation: placement.rotation };
      entity.placed = { ...placed, body: { ...placed.body, position } };
      return COMMITTED;
    }
    case 'lift':
      entity.placed = entity.parked = undefined;
      return COMMITTED;
  }
}

function describeOutcome(outcome: Outcome): string {
  if (outcome.kind === 'committed') return outcome.kind;
  if (outcome.kind !== 'rejected') return `${outcome.kind}, since ${outcome.why}`;
  return `rejected: ${outcome.reason} (${REFUSAL_CODE[outcome.reason]})`;
}

function recordPut(
  entity: Entity,
  { position, cause }: Extract<Placement, { kind: 'put' }>,
  outcome: Outcome,
  { chronicle }: Realm,
): void {
  const { guid, placed } = entity;
  const result = describeOutcome(outcome);
  chronicle.note(entity, 'placement', `its placement for ${cause} was ${result}`, position);
  const code = outcome.kind === 'rejected' ? REFUSAL_CODE[outcome.reason] : undefined;
  const { trace } = chronicle;
  trace.at(
    'snap',
    guid,
  )?.({ cause, outcome: outcome.kind, code, to: position, at: placed?.body.position });
  if (outcome.kind === 'parked')
    trace.at('park', guid)?.({ cause, why: outcome.why, to: position });
}

export function place(entity: Entity, placement: Placement, realm: Realm): Outcome {
  const { guid, parked } = entity;
  const from = entity.placed?.body.position.cell;
  const waited = parked !== undefined || entity.placed?.settled === false;
  const outcome = carryOut(entity, placement, realm);
  realm.solids.file(entity);

  const { trace } = realm.chronicle;
  const to = entity.placed?.body.position.cell;
  if (placement.kind === 'put') recordPut(entity, placement, outcome, realm);
  const why = 'why' in outcome ? outcome.why : undefined;
  if (why ?? (waited && entity.placed?.settled))
    trace.at('vis-residence', guid)?.({ state: outcome.kind, why });
  if (parked && !entity.parked)
    trace.at('park-restore', guid)?.({ by: placement.kind, outcome: outcome.kind });
  if (from !== to)
    trace.at(
      'cell-transit',
      guid,
    )?.({ from: hex(from ?? 0), to: hex(to ?? 0), by: placement.kind });
  return outcome;
}

/**
 * Puts down a parked entity whose wait is over, settles a stored one that can now be tested, and
 * stores one whose collision has gone.
 */
export function resettle(entity: Entity, realm: Realm): void {
  const { placed, parked } = entity;
  if (parked && !reasonToWait(entity, parked, realm)) {
    place(entity, { kind: 'put', position: parked, jump: true, cause: 'the end of a wait' }, realm);
  }
  const { solids, streaming } = realm;
  if (!placed || !(streaming.changed || solids.isReshaped(entity))) return;
  const here = placed.body.position;
  const testable = entity.collider !== undefined && solids.space.holds(here.cell);
  if (testable === placed.settled) return;
  const change = { kind: 'put', jump: false, cause: 'a change of collision' } as const;
  const { tail } = entity.waypoints;
  if (!tail || place(entity, { ...change, position: tail }, realm).kind === 'rejected')
    place(entity, { ...change, position: here }, realm);
}
