// A separate object that looks like the victim, lying where they fell, with what they left.

import {
  DESCRIPTION_FLAG,
  EFFECT,
  ITEM_TYPE,
  MOTION,
  PHYSICS_STATE,
} from '../../../protocol/index.ts';
import type { Actor } from '../actor.ts';
import type { Script } from '../agenda.ts';
import { GroundContainer } from '../possessions/ground-container.ts';
import type { Item } from '../possessions/item.ts';
import { posture, type Description, type Thing } from '../thing.ts';
import type { Zone } from '../zone.ts';

const CORPSE_CLASS = 21;
/** How long ACE keeps a corpse that holds nothing. */
const EMPTY_S = 15;
const FADE_S = 1;
const CHECK_EVERY_S = 1;

export interface Remains {
  readonly model: Pick<
    Description['physics'],
    'setup' | 'motionTable' | 'soundTable' | 'effectTable'
  >;
  readonly icon: number | undefined;
  readonly items: readonly Item[];
  /** While it holds anything. */
  readonly lastsS: number;
  readonly mayLoot: (looter: Actor) => boolean;
}

class Corpse extends GroundContainer {
  readonly #mayLoot: Remains['mayLoot'];

  constructor({ name, dressing, position }: Thing, { model, icon, mayLoot }: Remains, zone: Zone) {
    const { ethereal, ignoreCollisions, gravity } = PHYSICS_STATE;
    const { openable, stuck, attackable, corpse } = DESCRIPTION_FLAG;
    const state = ethereal | ignoreCollisions | gravity;
    const description = {
      dressing,
      physics: { ...model, state, movement: posture(MOTION.dead) },
      weenie: {
        ...{ name: `Corpse of ${name}`, wcid: CORPSE_CLASS, itemType: ITEM_TYPE.container, icon },
        descriptionFlags: openable | stuck | attackable | corpse,
      },
    };
    super(zone.newGuid(), position, description, zone);
    this.#mayLoot = mayLoot;
  }

  protected override refusalTo(user: Actor): string | undefined {
    return this.#mayLoot(user) ? undefined : `The ${this.name} is not yours to loot.`;
  }
}

function* decay(corpse: Corpse, lastsS: number, zone: Zone): Script {
  for (let leftS = lastsS; leftS > 0; leftS -= CHECK_EVERY_S) {
    if (corpse.items.length === 0) leftS = Math.min(leftS, EMPTY_S);
    yield CHECK_EVERY_S;
  }
  corpse.close();
  zone.broadcast(corpse, corpse.effect(EFFECT.destroy));
  yield FADE_S;
  corpse.close();
  zone.remove(corpse);
}

export function leaveCorpse(victim: Thing, remains: Remains, zone: Zone): void {
  const corpse = new Corpse(victim, remains, zone);
  for (const item of remains.items) corpse.put(item);
  zone.add(corpse);
  zone.agenda.run(decay(corpse, remains.lastsS, zone));
}
