// Arrows and spell bolts. The server gives a start and a velocity, and they fly here by themselves.

import { hex } from '../../shared/hex.ts';
import { TICK_S } from '../../shared/ipc/receipts.ts';
import { length, ZERO } from '../../shared/space/frame.ts';
import { displacement } from '../../shared/space/position.ts';
import { PHYSICS_STATE } from '../protocol/index.ts';
import { whereaboutsOf, type Entity } from './entity.ts';
import { place } from './placement.ts';
import type { Realm } from './realm.ts';
import { canSweep } from './solids.ts';

/** A little more than a person. */
const SHOOTER = { radiusM: 0.65, heightM: 2.2 };
const MAX_OWED_S = 1;
/** How much of the time that it is owed it makes up in one tick. */
const CATCH_UP_S = 0.1;

/** One that can't be swept can't fly, so it follows the server's positions like any remote. */
export function isProjectile(entity: Entity, { entities, solids }: Realm): boolean {
  if (!(entity.state & PHYSICS_STATE.missile) || entity.guid === entities.playerGuid) return false;
  return solids.awaitsShapeOf(entity) || canSweep(entity);
}

function shooterOf(missile: Entity, { entities, solids }: Realm): number | undefined {
  const start = whereaboutsOf(missile);
  if (!start) return undefined;
  const surrounds = (guid: number) => {
    const other = entities.get(guid);
    if (!other?.placed || other === missile || other.role === 'object') return false;
    const [eastM, northM, upM] = displacement(other.placed.body.position, start);
    const { scale } = other.appearance;
    return (
      Math.hypot(eastM, northM) < SHOOTER.radiusM * scale &&
      upM > 0 &&
      upM < SHOOTER.heightM * scale
    );
  };
  return solids.space.occupantsOf(start.cell).find(surrounds);
}

export function fly(entity: Entity, realm: Realm): void {
  const flight = (entity.flight ??= { owedS: 0, spent: false, shooter: shooterOf(entity, realm) });
  const { guid, placed, launch, state } = entity;
  if (flight.spent || state & PHYSICS_STATE.hidden) return;
  if (!placed?.settled) {
    flight.owedS = Math.min(MAX_OWED_S, flight.owedS + TICK_S);
    return;
  }
  entity.launch = undefined;
  const stopped = length(launch?.velocity ?? placed.body.velocity) === 0;
  if (stopped && placed.grounded && length(placed.body.velocity) === 0) return;

  const madeUpS = Math.min(CATCH_UP_S, flight.owedS);
  flight.owedS -= madeUpS;
  const stride = { travel: ZERO, turnDeg: 0, launch: launch?.velocity, elapsedS: TICK_S + madeUpS };
  const outcome = place(entity, { kind: 'step', stride, spin: launch?.spin }, realm);
  if (outcome.kind !== 'committed' || !outcome.hits) return;
  const { objects, world } = outcome.hits;
  const struck = objects.find((other) => !entity.touching.includes(other));
  entity.touching = objects;
  if (!world && (struck === undefined || state & PHYSICS_STATE.ethereal)) return;

  flight.spent = true;
  const position = entity.placed?.body.position;
  const what = struck === undefined ? 'the world' : hex(struck);
  realm.chronicle.note(entity, 'placement', `it hit ${what}`, position);
  realm.chronicle.trace.at('impact', guid)?.({ hit: what, at: position });
  const { defaultEffect: effect, defaultEffectIntensity: intensity } = entity.appearance;
  if (state & PHYSICS_STATE.scriptedCollision && effect !== 0) {
    realm.chronicle.cue(entity, position, { kind: 'effect', effect, intensity });
  }
}
