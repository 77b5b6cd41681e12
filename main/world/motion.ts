// One tick of one entity: the server's last order, then its own movement.

import { length, ZERO } from '../../shared/space/frame.ts';
import { isStanding } from '../physics/locomotion.ts';
import type { Animation } from './animation.ts';
import { across, closeGap, gapBetween, glide, NO_GAP, restingAt, type Gap } from './drift.ts';
import type { Entity, Order, Placed } from './entity.ts';
import { place } from './placement.ts';
import type { Solids } from './solids.ts';

/** A remote that is further than this from the server's position is put there at once. */
const MAX_DRIFT_M = 8;

function isToldToStand({ mover }: Entity): boolean {
  return !mover.guided && isStanding(mover.bearing.locomotion);
}

function obey(entity: Entity, order: Order, solids: Solids): void {
  entity.drift = undefined;
  if (order.kind !== 'approach') {
    place(entity, order.kind === 'put' ? { ...order, jump: true } : order, solids);
    return;
  }
  const { placed } = entity;
  const { position, grounded } = order;
  const gap = placed && gapBetween(placed.body.position, position);
  const near = gap && length(gap.offset) < MAX_DRIFT_M && Number.isFinite(gap.turnDeg);
  if (!placed?.settled || (grounded && !near)) {
    place(entity, { kind: 'put', position, jump: !near }, solids);
  } else if (near && grounded) {
    entity.drift = { kind: 'moving', ...gap };
  }
  if (placed?.settled && order.final && isToldToStand(entity)) {
    entity.drift = restingAt(position, grounded);
  }
}

/** This tick's share of an entity's drift. None is used up in the air, where it has no effect. */
function takeDrift(entity: Entity, { body, grounded }: Placed, travelling: boolean): Gap {
  const { drift } = entity;
  if (drift?.kind === 'resting' && !isToldToStand(entity)) entity.drift = undefined;
  if (!drift || !entity.drift || !grounded || (drift.kind === 'resting' && travelling))
    return NO_GAP;
  const [part, rest] = drift.kind === 'resting' ? glide(body.position, drift) : closeGap(drift);
  entity.drift = rest;
  return part;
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
  const { placed, drift } = entity;
  if (!placed?.settled) return;

  // A thing that only turns stays where it hangs.
  const driven = entity.role !== 'object' && (launch !== undefined || own.turnDeg !== 0);
  const travelling = driven || !placed.grounded || own.travel !== ZERO;
  const gap = takeDrift(entity, placed, travelling);
  // A body that is under orders steers by its target, and not by the server's last heading.
  const turnDeg = own.turnDeg + (entity.mover.guided ? 0 : gap.turnDeg);
  if (travelling) {
    const stride = { travel: own.travel, correction: gap.offset, turnDeg, elapsedS };
    place(entity, { kind: 'step', stride, launch }, solids);
  } else if (gap !== NO_GAP || turnDeg !== 0) {
    // The last of a glide takes the server's own cell, which may be behind a door.
    const arrives = drift?.kind === 'resting' && !entity.drift;
    const position = arrives ? drift.position : across(placed.body.position, { ...gap, turnDeg });
    place(entity, { kind: 'put', position, jump: false }, solids);
  }
}
