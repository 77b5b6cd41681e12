// Acts on what has been said of an entity's place since the last tick.

import { headingOf, length, turnBetween, ZERO } from '../../shared/space/frame.ts';
import { displacement, isIndoors, type Position } from '../../shared/space/position.ts';
import { isGrounded, soundPosition } from '../physics/collision/index.ts';
import { PHYSICS_STATE } from '../protocol/index.ts';
import { whereaboutsOf, type Entity, type Launch, type PositionOrder } from './entity.ts';
import { isProjectile } from './flight.ts';
import { tether } from './leash.ts';
import { place } from './placement.ts';
import type { Realm } from './realm.ts';
import { resolvePlacing } from './resolving.ts';
import { routeOf, type Route, type RouteFacts } from './route.ts';
import { canSweep } from './solids.ts';
import { runTeleportHook } from './teleport-hook.ts';

/** A smaller correction is drawn as travel. */
const JUMP_FROM_M = 2;
/** Less than the first tick of the smallest jump. */
const ON_THE_GROUND_M = 0.02;
const SAME_HEADING_DEG = 0.01;

function blipDistanceM({ role }: Entity, { cell }: Position): number {
  if (!isIndoors(cell)) return 100;
  return role === 'player' ? 25 : 20;
}

/**
 * When loss makes a whole jump reach ACE at once, it marks the landing itself as mid-air, and
 * nothing follows. So the ground has the last word.
 */
function standsAt(entity: Entity, position: Position, realm: Realm): boolean {
  const collider = entity.collider;
  const outcome = collider && resolvePlacing(realm, collider, position, 'search');
  if (outcome?.kind !== 'placed' || !isGrounded(outcome.body)) return false;
  return Math.abs(outcome.body.position.origin[2] - position.origin[2]) < ON_THE_GROUND_M;
}

/** A thing hangs where it was put until something sets it going. */
function canFall(entity: Entity): boolean {
  const { role, state, placed } = entity;
  const loose = role !== 'object' || placed?.grounded === false;
  return loose && (state & PHYSICS_STATE.gravity) !== 0 && canSweep(entity);
}

function factsOf(entity: Entity, order: PositionOrder, realm: Realm): RouteFacts {
  const { news, position } = order;
  const { player } = realm.entities;
  const { placed } = entity;
  const who =
    entity === player && !realm.entities.spectating
      ? 'player'
      : isProjectile(entity, realm)
        ? 'projectile'
        : 'remote';
  const here = player && whereaboutsOf(player);
  return {
    who,
    news,
    residence: placed ? (placed.settled ? 'settled' : 'stored') : 'nowhere',
    grounded:
      order.grounded ||
      (who === 'remote' && (!canFall(entity) || standsAt(entity, position, realm))),
    distanceM: here ? length(displacement(here, position)) : Infinity,
  };
}

/** Only a write ends a jump, or begins a projectile's flight anew. */
function send(entity: Entity, order: PositionOrder, route: Route, realm: Realm): void {
  const { position } = order;
  const before = entity.placed?.body;
  const glides =
    before &&
    (route === 'near' || route === 'far') &&
    length(displacement(before.position, position)) < JUMP_FROM_M;
  const cause = `the ${route} route`;
  if (place(entity, { kind: 'put', position, jump: !glides, cause }, realm).kind === 'rejected')
    return;
  const { velocity = ZERO, spin = ZERO } = entity.launch ?? before ?? {};
  const flies = isProjectile(entity, realm);
  entity.launch = flies ? { velocity: order.velocity ?? velocity, spin } : undefined;
  entity.flight = undefined;
}

/** Things, and bodies that float or can't be swept, have no way to walk. */
function canWalk(entity: Entity): boolean {
  const { role, placed } = entity;
  const footed = placed?.body.contact !== undefined || placed?.grounded === false;
  return role !== 'object' && footed && canSweep(entity);
}

function approach(entity: Entity, order: PositionOrder, realm: Realm): void {
  const { guid, placed, waypoints, mover } = entity;
  const target = soundPosition(order.position);
  if (!placed || typeof target === 'string' || !canWalk(entity)) {
    waypoints.clear();
    return send(entity, order, 'near', realm);
  }
  const here = placed.body.position;
  // A body that is under orders steers by its target, and not by the server's last heading.
  const turnDeg = turnBetween(headingOf(here.rotation), headingOf(target.rotation));
  if (!mover.guided && Math.abs(turnDeg) > SAME_HEADING_DEG)
    place(entity, { kind: 'face', rotation: target.rotation }, realm);
  waypoints.add(target, here, blipDistanceM(entity, here));
  realm.chronicle.trace.at(
    'remote-slide-enq',
    guid,
  )?.({
    to: target,
    gapM: length(displacement(here, target)),
    queued: waypoints.length,
    failures: waypoints.failures,
  });
}

function followPosition(entity: Entity, order: PositionOrder, realm: Realm): void {
  const facts = factsOf(entity, order, realm);
  const route = routeOf(facts);
  const { position } = order;
  const topic = order.news === 'teleport' ? 'teleport' : 'position';
  realm.chronicle.note(entity, topic, `a position took the ${route} route`, position);
  realm.chronicle.trace.at('remote-slide-up', entity.guid)?.({ route, ...facts, to: position });
  switch (route) {
    case 'echo':
    case 'airborne':
    case 'in-flight':
      return;
    case 'force': {
      const { rotation } = entity.placed?.body.position ?? entity.parked ?? position;
      return send(entity, { ...order, position: { ...position, rotation } }, route, realm);
    }
    case 'teleport':
      runTeleportHook(entity, realm);
      send(entity, order, route, realm);
      break;
    case 'far':
      entity.waypoints.clear();
      send(entity, order, route, realm);
      break;
    case 'near':
      approach(entity, order, realm);
  }
  if (facts.who !== 'player') tether(entity);
}

function followVector(entity: Entity, { velocity, spin }: Launch, realm: Realm): void {
  const flies = isProjectile(entity, realm);
  const taken = flies || velocity !== ZERO || spin !== ZERO;
  realm.chronicle.trace.at('remote-slide-vec', entity.guid)?.({ velocity, spin, taken });
  if (!taken) return;
  entity.launch = { velocity, spin };
  entity.flight = undefined;
  // Where it last stood is no longer where it will come to rest.
  entity.waypoints.clear();
}

export function obeyOrders(entity: Entity, realm: Realm): void {
  for (const order of entity.orders.splice(0)) {
    if (order.kind === 'position') followPosition(entity, order, realm);
    else if (order.kind === 'vector') followVector(entity, order, realm);
    else place(entity, order, realm);
  }
}
