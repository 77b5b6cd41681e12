// One tick of one entity's own movement, and of a remote's way to the server's positions.

import { TICK_S } from '../../shared/ipc/receipts.ts';
import { compose, headingRotation, length, scale, ZERO } from '../../shared/space/frame.ts';
import { displacement } from '../../shared/space/position.ts';
import { BASE_SPEED, isStanding } from '../physics/locomotion.ts';
import type { Exertion } from '../physics/motion/index.ts';
import { PHYSICS_STATE } from '../protocol/index.ts';
import type { Entity, Placed } from './entity.ts';
import { fly, isProjectile } from './flight.ts';
import { leeway } from './leash.ts';
import { place } from './placement.ts';
import type { Realm } from './realm.ts';
import type { Guidance } from './waypoints.ts';

/** As a multiple of the body's run. */
const CATCH_UP_RATE = 2;
/** One that stands closes this share of a gap each second, and no less than the least speed. */
const EASING = { perS: 6, leastMps: 1 };
/** The last steps of a run carry a body no further than this. */
const RUN_OUT_M = 1.5;
const HANGING_M = 0.001;
/** A body with any of these keeps its velocity, and never plays it out. */
const HELD_STILL = PHYSICS_STATE.hidden | PHYSICS_STATE.frozen | PHYSICS_STATE.static;

function guidanceFor(entity: Entity, placed: Placed, own: Exertion) {
  const { mover, waypoints } = entity;
  const { position } = placed.body;
  const { tail } = waypoints;
  if (!tail) return undefined;
  let speedMps = CATCH_UP_RATE * BASE_SPEED.runMps * mover.runRate;
  if (!mover.guided && isStanding(mover.bearing.locomotion)) {
    // It belongs exactly there, but only after whatever it still has to play out.
    const gapM = length(displacement(position, tail));
    const moving = own.travel !== ZERO || length(placed.body.velocity) > 0;
    const playsOut = placed.body.contact !== undefined && !(entity.state & HELD_STILL);
    if (moving && playsOut && gapM < RUN_OUT_M) return undefined;
    if (waypoints.length === 1)
      speedMps = Math.min(speedMps, Math.max(EASING.leastMps, gapM * EASING.perS));
  }
  const { travel } = own;
  return waypoints.guide({ position, reachM: speedMps * TICK_S, travel, sticky: mover.sticking });
}

function follow(entity: Entity, guidance: Guidance, own: Exertion, realm: Realm) {
  const { guid, waypoints } = entity;
  realm.chronicle.trace.at(
    'remote-slide-tick',
    guid,
  )?.({
    action: guidance.kind,
    at: entity.placed?.body.position,
    offset: guidance.kind === 'walk' ? guidance.offset : undefined,
    queued: waypoints.length,
    failures: waypoints.failures,
  });
  if (guidance.kind === 'snap') {
    const { position } = guidance;
    place(entity, { kind: 'put', position, jump: true, cause: 'a failed walk' }, realm);
    return;
  }
  const travel = scale(own.travel, 1 - guidance.share);
  const stride = { travel, correction: guidance.offset, turnDeg: own.turnDeg, elapsedS: TICK_S };
  place(entity, { kind: 'step', stride, spin: undefined }, realm);
}

/** Says whether it is in a jump or a fall, which has an end. A weightless drift has none. */
function goOn(entity: Entity, placed: Placed, own: Exertion, realm: Realm) {
  const { launch, role } = entity;
  entity.launch = undefined;
  const { position, velocity } = placed.body;
  const coasting = !placed.grounded || length(velocity) > 0;
  if (!launch && !coasting && own.travel === ZERO && own.turnDeg === 0) return false;
  const share = own.travel === ZERO ? 1 : leeway(entity, position);
  const travel = share < 1 ? scale(own.travel, share) : own.travel;
  if (role === 'object' && !launch && !coasting && travel === ZERO) {
    // A thing that only turns stays where it hangs.
    const rotation = compose(headingRotation(own.turnDeg), position.rotation);
    place(entity, { kind: 'face', rotation }, realm);
    return false;
  }
  const stride = { travel, turnDeg: own.turnDeg, launch: launch?.velocity, elapsedS: TICK_S };
  const outcome = place(entity, { kind: 'step', stride, spin: launch?.spin }, realm);
  if (outcome.kind === 'committed' && outcome.hits) entity.touching = outcome.hits.objects;
  return (
    !placed.body.contact &&
    (entity.state & PHYSICS_STATE.gravity) !== 0 &&
    length(displacement(position, entity.placed?.body.position ?? position)) > HANGING_M
  );
}

export function moveEntity(entity: Entity, own: Exertion, realm: Realm): void {
  // One that has become a missile first walks to where it was last said to be.
  if (isProjectile(entity, realm) && entity.waypoints.length === 0) return fly(entity, realm);
  entity.flight = undefined;
  const { placed, launch } = entity;
  if (!placed?.settled) {
    entity.launch = undefined;
    entity.waypoints.clear();
    return;
  }
  // Waypoints wait for a landing, unless the body is hanging where it can't fall.
  if (launch) return void goOn(entity, placed, own, realm);
  const aloft = !placed.body.contact;
  if (aloft && goOn(entity, placed, own, realm)) return;
  const guidance = guidanceFor(entity, placed, own);
  if (guidance?.kind === 'snap' || (guidance && !aloft)) follow(entity, guidance, own, realm);
  else if (!aloft) goOn(entity, placed, own, realm);
}
