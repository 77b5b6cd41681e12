// One tick of one entity: the server's last order, then its own movement.

import {
  add,
  compose,
  headingOf,
  headingRotation,
  length,
  scale,
  turnBetween,
  ZERO,
} from '../../shared/space/frame.ts';
import { displacement, type Position } from '../../shared/space/position.ts';
import type { Animation } from './animation.ts';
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

export function moveEntity(
  entity: Entity,
  solids: Solids,
  animation: Animation,
  elapsedS: number,
): void {
  const { order, launch } = entity;
  entity.order = undefined;
  if (order) obey(entity, order, solids);
  const own = animation.play(entity, elapsedS);
  entity.launch = undefined;
  if (!entity.placed?.settled) return;

  const { grounded, body } = entity.placed;
  const drift = takeDrift(entity);
  // A body that is under orders steers by its target, and not by the server's last heading.
  const turnDeg = own.turnDeg + (entity.mover.guided ? 0 : drift.turnDeg);
  // A thing that only turns stays where it hangs.
  const driven = entity.role !== 'object' && (launch !== undefined || own.turnDeg !== 0);
  if (driven || !grounded || own.travel !== ZERO) {
    const stride = { travel: add(own.travel, drift.offset), turnDeg, elapsedS };
    place(entity, { kind: 'step', stride, launch }, solids);
  } else if (drift !== NO_DRIFT || turnDeg !== 0) {
    const { position } = body;
    const origin = add(position.origin, drift.offset);
    const rotation = compose(headingRotation(turnDeg), position.rotation);
    place(
      entity,
      { kind: 'put', position: { ...position, origin, rotation }, jump: false },
      solids,
    );
  }
}
