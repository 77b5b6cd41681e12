// One tick of one entity: the server's last order, then its own movement.

import {
  add,
  compose,
  headingOf,
  headingRotation,
  length,
  rotate,
  scale,
  ZERO,
} from '../../shared/space/frame.ts';
import { displacement, type Position } from '../../shared/space/position.ts';
import type { Terrain } from '../physics/ground.ts';
import { isStanding, ownVelocity, turnRateDegPerS } from '../physics/locomotion.ts';
import type { Drift, Entity, Order } from './entity.ts';
import { landUnder, place } from './placement.ts';

/** A remote that is further than this from the server's position is put there at once. */
const MAX_DRIFT_M = 20;
/** The share of its drift that a remote makes up in each tick. */
const CATCH_UP = 0.15;
const CLOSE_ENOUGH_M = 0.02;
const CLOSE_ENOUGH_DEG = 1;
const NO_DRIFT: Drift = { offset: ZERO, turnDeg: 0 };

/** The shorter turn from one heading to another. Clockwise is positive. */
export function turnBetween(fromDeg: number, toDeg: number): number {
  return ((((toDeg - fromDeg) % 360) + 540) % 360) - 180;
}

function driftTo(from: Position, to: Position): Drift {
  return {
    offset: displacement(from, to),
    turnDeg: turnBetween(headingOf(from.rotation), headingOf(to.rotation)),
  };
}

function obey(entity: Entity, order: Order, terrain: Terrain): void {
  entity.drift = undefined;
  if (order.kind !== 'approach') {
    place(entity, order.kind === 'put' ? { ...order, jump: true } : order, terrain);
    return;
  }
  const { placed } = entity;
  const drift = placed && driftTo(placed.body.position, order.position);
  const near = drift && length(drift.offset) < MAX_DRIFT_M && Number.isFinite(drift.turnDeg);
  if (near && placed.settled && landUnder(order.position, terrain)) entity.drift = drift;
  else place(entity, { ...order, kind: 'put', grounded: true, jump: !near }, terrain);
}

/** Takes this tick's share of an entity's drift. */
function takeDrift(entity: Entity): Drift {
  const { drift } = entity;
  if (!drift) return NO_DRIFT;
  const part = (share: number) => ({
    offset: scale(drift.offset, share),
    turnDeg: drift.turnDeg * share,
  });
  const last = length(drift.offset) < CLOSE_ENOUGH_M && Math.abs(drift.turnDeg) < CLOSE_ENOUGH_DEG;
  entity.drift = last ? undefined : part(1 - CATCH_UP);
  return last ? drift : part(CATCH_UP);
}

/** Settles an entity whose collision has arrived, and stores one whose collision has gone. */
function resettle(entity: Entity, terrain: Terrain, grounded: boolean): void {
  const { placed } = entity;
  if (!placed || placed.settled === (landUnder(placed.body.position, terrain) !== undefined))
    return;
  place(entity, { kind: 'put', position: placed.body.position, grounded, jump: false }, terrain);
}

/** A remote stands wherever the server has it; the player stands only on ground that we know. */
export function moveEntity(entity: Entity, isPlayer: boolean, terrain: Terrain, elapsedS: number) {
  const { order, launch } = entity;
  entity.order = undefined;
  entity.launch = undefined;
  if (order) obey(entity, order, terrain);
  resettle(entity, terrain, !isPlayer);
  if (!entity.placed?.settled || entity.role === 'object') return;

  const { position, grounded } = entity.placed.body;
  const { locomotion } = entity.bearing;
  if (launch || !grounded || !isStanding(locomotion)) {
    const drift = takeDrift(entity);
    const own = scale(rotate(ownVelocity(locomotion), position.rotation), elapsedS);
    const turnDeg = turnRateDegPerS(locomotion) * elapsedS + drift.turnDeg;
    const stride = { travel: add(own, drift.offset), turnDeg, elapsedS };
    place(entity, { kind: 'step', stride, launch }, terrain);
  } else if (entity.drift) {
    const { offset, turnDeg } = takeDrift(entity);
    const origin = add(position.origin, offset);
    const rotation = compose(headingRotation(turnDeg), position.rotation);
    const nearer = { ...position, origin, rotation };
    place(entity, { kind: 'put', position: nearer, grounded, jump: false }, terrain);
  }
}
