// The archer and the caster, who shoot at their targets all day.

import { SOUND } from '../../../../shared/sounds.ts';
import { ZERO } from '../../../../shared/space/frame.ts';
import type { Position } from '../../../../shared/space/position.ts';
import {
  DESCRIPTION_FLAG,
  EFFECT,
  MOTION,
  PHYSICS_STATE,
  STANCE,
} from '../../../protocol/index.ts';
import { GEAR, MOTION_S, PERSON, PLACEMENT, TARGET } from '../../world/content.ts';
import { SOUND_TABLES } from '../../world/sound/ids.ts';
import type { Script } from '../agenda.ts';
import type { Description } from '../thing.ts';
import type { Zone } from '../zone.ts';
import { ahead, type Extra } from './extra.ts';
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
type Flight = (typeof FLIGHTS)[keyof typeof FLIGHTS];

/** An arrow is given its archer's standing as a killer. That queue can overtake the create. */
const PEACEFUL = { property: 134, value: 2 } as const;
const AIM_HEIGHT_M = (TARGET.heightM * 2) / 3;
const ARCHER_REST_S = 2.5;
const CASTER_REST_S = 3;
const SPENT_SPELL_S = 5;
const SPELL_INTENSITY = 1;

function shotOf(shooter: Extra, target: Position, { height, radiusM, ...flight }: Flight): Shot {
  const clearanceM = 2 * (PERSON.radiusM + radiusM);
  return {
    ...flight,
    from: ahead(shooter.actor.position, [0, clearanceM, PERSON.heightM * height]),
    at: ahead(target, [0, 0, AIM_HEIGHT_M]),
    shortM: TARGET.radiusM + radiusM,
  };
}

function* arrowFlight(shot: Shot, zone: Zone): Script {
  const arrow = new Missile(zone.newGuid(), ARROW, shot);
  zone.add(arrow);
  const status = { guid: arrow.guid, sequence: 0, ...PEACEFUL };
  zone.broadcast(arrow, { name: 'PublicUpdatePropertyInt', fields: status });
  zone.broadcast(arrow, arrow.effect(EFFECT.launch, 0));
  yield* arrow.fly(zone.agenda);
  zone.remove(arrow);
}

function* spellFlight(shot: Shot, zone: Zone): Script {
  const bolt = new Missile(zone.newGuid(), BOLT, shot);
  zone.add(bolt);
  zone.broadcast(bolt, bolt.effect(EFFECT.launch, SPELL_INTENSITY));
  yield* bolt.fly(zone.agenda);
  const spent = (bolt.state & ~(reportCollisions | lightingOn)) | ethereal | ignoreCollisions;
  zone.broadcast(bolt, bolt.setState(spent | noDraw | cloaked));
  zone.broadcast(bolt, bolt.effect(EFFECT.explode, SPELL_INTENSITY));
  zone.broadcast(bolt, bolt.launch(ZERO, bolt.omega));
  yield SPENT_SPELL_S;
  zone.remove(bolt);
}

export function* archery(archer: Extra, target: Position): Script {
  const { actor, zone } = archer;
  const ammunition = actor.belongings.find(({ wcid }) => wcid === GEAR.arrow.weenie);
  if (!ammunition) throw new Error(`${actor.name} has no arrows`);
  archer.show(actor.pose(MOTION.ready, STANCE.bow));
  yield MOTION_S.stanceChange;
  for (;;) {
    archer.show(actor.pose(MOTION.reload, STANCE.bow));
    yield MOTION_S.reload;
    archer.show(actor.pose(MOTION.ready, STANCE.bow));
    yield MOTION_S.reloadToReady;
    archer.show(ammunition.attachment(actor, GEAR.arrow));
    yield ARCHER_REST_S;
    archer.show(actor.pose(MOTION.aimLevel, STANCE.bow));
    yield MOTION_S.aim;
    archer.show(actor.sound(SOUND.bowRelease));
    zone.agenda.run(arrowFlight(shotOf(archer, target, FLIGHTS.arrow), zone));
    archer.show(ammunition.pickup());
  }
}

/** ACE would have the caster speak each spell, which here would fill the chat. */
export function* spellcraft(caster: Extra, target: Position): Script {
  const { actor, zone } = caster;
  for (;;) {
    for (const flight of [FLIGHTS.bolt, FLIGHTS.arc]) {
      caster.show(actor.pose(MOTION.ready, STANCE.magic));
      yield CASTER_REST_S;
      caster.show(actor.pose(MOTION.magicPowerUp, STANCE.magic));
      yield MOTION_S.windUp;
      caster.show(actor.pose(MOTION.magicBlast, STANCE.magic));
      yield MOTION_S.finalGesture;
      zone.agenda.run(spellFlight(shotOf(caster, target, flight), zone));
    }
  }
}
