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
import { isStanding, ownVelocity, turnRateDegPerS } from '../physics/locomotion.ts';
import type { Drift, Entity, Order } from './entity.ts';
import { place } from './placement.ts';
import type { Solids } from './solids.ts';

/** A remote that is further than this from the server's position is put there at once. */
const MAX_DRIFT_M = 8;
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

function obey(entity: Entity, order: Order, solids: Solids): void {
  entity.drift = undefined;
  if (order.kind !== 'approach') {
    place(entity, order.kind === 'put' ? { ...order, jump: true } : order, solids);
    return;
  }
  const { placed } = entity;
  const drift = placed && driftTo(placed.body.position, order.position);
  const near = drift && length(drift.offset) < MAX_DRIFT_M && Number.isFinite(drift.turnDeg);
  if (near && placed.settled) entity.drift = drift;
  else place(entity, { ...order, kind: 'put', jump: !near }, solids);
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

export function moveEntity(entity: Entity, solids: Solids, elapsedS: number): void {
  const { order, launch } = entity;
  entity.order = undefined;
  entity.launch = undefined;
  if (order) obey(entity, order, solids);
  if (!entity.placed?.settled || entity.role === 'object') return;

  const { grounded, body } = entity.placed;
  const { position } = body;
  const { locomotion } = entity.bearing;
  if (launch || !grounded || !isStanding(locomotion)) {
    const drift = takeDrift(entity);
    const own = scale(rotate(ownVelocity(locomotion), position.rotation), elapsedS);
    const turnDeg = turnRateDegPerS(locomotion) * elapsedS + drift.turnDeg;
    const stride = { travel: add(own, drift.offset), turnDeg, elapsedS };
    place(entity, { kind: 'step', stride, launch }, solids);
  } else if (entity.drift) {
    const { offset, turnDeg } = takeDrift(entity);
    const origin = add(position.origin, offset);
    const rotation = compose(headingRotation(turnDeg), position.rotation);
    const nearer = { ...position, origin, rotation };
    place(entity, { kind: 'put', position: nearer, jump: false }, solids);
  }
}
