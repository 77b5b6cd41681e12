import {
  DESCRIPTION_FLAG,
  EFFECT,
  ITEM_TYPE,
  MOTION,
  PHYSICS_STATE,
} from '../../protocol/index.ts';
import { PERSON_MODEL, type Actor } from './actor.ts';
import type { Script } from './agenda.ts';
import { posture, Thing } from './thing.ts';
import type { Zone } from './zone.ts';

const CORPSE_CLASS = 21;
/** How long ACE keeps a corpse that holds nothing. */
const DECAY_S = 15;
const FADE_S = 1;

/** A separate object that looks like the victim, lying where they fell. */
export function leaveCorpse({ name, dressing, position }: Actor, zone: Zone): void {
  const { ethereal, ignoreCollisions, gravity } = PHYSICS_STATE;
  const { openable, stuck, attackable, corpse: corpseFlag } = DESCRIPTION_FLAG;
  const corpse = new Thing(zone.newGuid(), position, {
    dressing,
    physics: {
      ...PERSON_MODEL,
      state: ethereal | ignoreCollisions | gravity,
      movement: posture(MOTION.dead),
    },
    weenie: {
      name: `Corpse of ${name}`,
      wcid: CORPSE_CLASS,
      itemType: ITEM_TYPE.container,
      descriptionFlags: openable | stuck | attackable | corpseFlag,
    },
  });
  zone.add(corpse);
  zone.agenda.run(decay(corpse, zone));
}

function* decay(corpse: Thing, zone: Zone): Script {
  yield DECAY_S;
  zone.broadcast(corpse, corpse.effect(EFFECT.destroy));
  yield FADE_S;
  zone.remove(corpse);
}
