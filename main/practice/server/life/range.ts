// The archer and the caster, who shoot at their targets all day.

import { SOUND } from '../../../../shared/sounds.ts';
import { MOTION, STANCE } from '../../../protocol/index.ts';
import { GEAR, MOTION_S } from '../../world/content.ts';
import type { Script } from '../agenda.ts';
import { shoot } from '../combat/shots.ts';
import type { Thing } from '../thing.ts';
import type { Extra } from './extra.ts';

const ARCHER_REST_S = 2.5;
const CASTER_REST_S = 3;

export function* archery(archer: Extra, target: Thing): Script {
  const { actor, zone } = archer;
  const ammunition = actor.belongings.find(({ weenie }) => weenie.type === 'ammunition');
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
    shoot('arrow', actor, target, zone);
    archer.show(ammunition.pickup());
  }
}

/** ACE would have the caster speak each spell, which here would fill the chat. */
export function* spellcraft(caster: Extra, target: Thing): Script {
  const { actor, zone } = caster;
  for (;;) {
    for (const kind of ['bolt', 'arc'] as const) {
      caster.show(actor.pose(MOTION.ready, STANCE.magic));
      yield CASTER_REST_S;
      caster.show(actor.pose(MOTION.magicPowerUp, STANCE.magic));
      yield MOTION_S.windUp;
      caster.show(actor.pose(MOTION.magicBlast, STANCE.magic));
      yield MOTION_S.finalGesture;
      shoot(kind, actor, target, zone);
    }
  }
}
