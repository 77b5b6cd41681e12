// Arrows and spells, from their launch to their end.

import { ZERO } from '../../../../shared/space/frame.ts';
import { DESCRIPTION_FLAG, EFFECT, PHYSICS_STATE } from '../../../protocol/index.ts';
import { GEAR, PERSON, PLACEMENT } from '../../world/content.ts';
import { SOUND_TABLES } from '../../world/sound/ids.ts';
import type { Script } from '../agenda.ts';
import { reachOf } from '../fixture.ts';
import { ahead, facing } from '../offsets.ts';
import { distanceM, type Description, type Thing } from '../thing.ts';
import type { Zone } from '../zone.ts';
import { Missile, type Shot } from './missile.ts';

const { cloaked, ethereal, ignoreCollisions, inelastic, lightingOn, noDraw } = PHYSICS_STATE;
const { reportCollisions, scriptedCollision } = PHYSICS_STATE;

const ARROW: Description = {
  physics: { setup: GEAR.arrow.setup, state: inelastic, placement: PLACEMENT.missileFlight },
  weenie: {
    name: GEAR.arrow.name,
    wcid: GEAR.arrow.weenie,
    itemType: GEAR.arrow.itemType,
    descriptionFlags: DESCRIPTION_FLAG.attackable,
  },
};

const BOLT: Description = {
  physics: {
    setup: GEAR.bolt.setup,
    soundTable: SOUND_TABLES.thing,
    effectTable: GEAR.bolt.effectTable,
    state: inelastic | scriptedCollision | lightingOn,
    defaultEffect: EFFECT.projectileCollision,
    defaultEffectIntensity: 1,
  },
  weenie: {
    name: GEAR.bolt.name,
    wcid: GEAR.bolt.weenie,
    itemType: 0,
    descriptionFlags: DESCRIPTION_FLAG.stuck | DESCRIPTION_FLAG.attackable,
    effect: EFFECT.projectileCollision,
  },
};

/** `height` is the share of the shooter's own at which ACE starts each. */
const FLIGHTS = {
  arrow: {
    speedMps: 16,
    startsLevel: true,
    arcs: true,
    height: 0.8454,
    radiusM: GEAR.arrow.radiusM,
  },
  bolt: { speedMps: 15, arcs: false, height: 2 / 3, radiusM: GEAR.bolt.radiusM },
  arc: { speedMps: 12, arcs: true, turnsPerS: 1, height: 5 / 6, radiusM: GEAR.bolt.radiusM },
} as const;
export type ShotKind = keyof typeof FLIGHTS;

/** An arrow is given its archer's standing as a killer. That queue can overtake the create. */
const PEACEFUL = { property: 134, value: 2 } as const;
const AIM_SHARE = 2 / 3;
const SPENT_SPELL_S = 5;
const SPELL_INTENSITY = 1;
/** Even a shot at someone who stands on our toes has this far to go. */
const POINT_BLANK_M = 0.5;

function shotOf(kind: ShotKind, shooter: Thing, target: Thing): Shot {
  const { height, radiusM, ...flight } = FLIGHTS[kind];
  const stand = facing(shooter.position, target.position);
  const rangeM = Math.max(POINT_BLANK_M, distanceM(shooter, target));
  const clearanceM = Math.min(2 * (PERSON.radiusM + radiusM), rangeM / 2);
  const riseM = target.position.origin[2] - stand.origin[2];
  const body = reachOf(target);
  return {
    ...flight,
    from: ahead(stand, [0, clearanceM, PERSON.heightM * height]),
    at: ahead(stand, [0, rangeM, riseM + body.heightM * AIM_SHARE]),
    shortM: body.radiusM + radiusM,
  };
}

function* arrowFlight(shot: Shot, target: Thing, zone: Zone, strike?: () => void): Script {
  const arrow = new Missile(zone.newGuid(), ARROW, shot);
  zone.add(arrow);
  const status = { guid: arrow.guid, sequence: 0, ...PEACEFUL };
  zone.broadcast(arrow, { name: 'PublicUpdatePropertyInt', fields: status });
  zone.broadcast(arrow, arrow.effect(EFFECT.launch, 0));
  yield* arrow.fly(zone.agenda, target);
  strike?.();
  zone.remove(arrow);
}

function* spellFlight(shot: Shot, target: Thing, zone: Zone, strike?: () => void): Script {
  const bolt = new Missile(zone.newGuid(), BOLT, shot);
  zone.add(bolt);
  zone.broadcast(bolt, bolt.effect(EFFECT.launch, SPELL_INTENSITY));
  yield* bolt.fly(zone.agenda, target);
  const spent = (bolt.state & ~(reportCollisions | lightingOn)) | ethereal | ignoreCollisions;
  zone.broadcast(bolt, bolt.setState(spent | noDraw | cloaked));
  zone.broadcast(bolt, bolt.effect(EFFECT.explode, SPELL_INTENSITY));
  zone.broadcast(bolt, bolt.launch(ZERO, bolt.omega));
  strike?.();
  yield SPENT_SPELL_S;
  zone.remove(bolt);
}

/** It can't be outrun: `strike` is called when it ends, wherever the target then is. */
export function shoot(
  kind: ShotKind,
  shooter: Thing,
  target: Thing,
  zone: Zone,
  strike?: () => void,
): void {
  const flight = kind === 'arrow' ? arrowFlight : spellFlight;
  zone.agenda.run(flight(shotOf(kind, shooter, target), target, zone, strike));
}
