// What can be done with a thing, by what it is and where.

import type { Deed, Use } from '../../../shared/ipc/views/items.ts';
import { EQUIP, USABLE } from '../../protocol/index.ts';
import { countOf, hasFlag, isContainer, isCreature, isPortable, type Thing } from './thing.ts';

/** `stored` is in the open container, and `listed` is only described. */
export type Standing = 'self' | 'packed' | 'worn' | 'stored' | 'about' | 'listed';

const IN_HAND = EQUIP.mainHand | EQUIP.shield | EQUIP.ammunition;

export function targetsOf({ weenie: { usable = 0 } }: Thing): number {
  return usable >>> 16;
}

function putOn({ weenie: { validLocations = 0 } }: Thing): Use | undefined {
  if (validLocations === 0) return undefined;
  return validLocations & IN_HAND ? 'wield' : 'wear';
}

function activate(thing: Thing): Use {
  if (isContainer(thing)) return 'open';
  if (isCreature(thing)) return 'talk';
  return hasFlag(thing, 'book') ? 'read' : 'use';
}

/** What R or a double click does. */
export function useOf(thing: Thing, standing: Standing): Use | undefined {
  const { usable = 0 } = thing.weenie;
  const own = targetsOf(thing) === 0 ? activate(thing) : 'use-on';
  switch (standing) {
    case 'packed':
      if (isContainer(thing)) return 'open';
      // A wand that could cast its spell from the pack is wielded all the same.
      return putOn(thing) ?? (usable & USABLE.no ? undefined : own);
    case 'worn':
      return usable & (USABLE.wielded | USABLE.contained) ? own : undefined;
    case 'stored':
      return 'pick-up';
    case 'about':
      if (isPortable(thing) && !(isContainer(thing) && usable & USABLE.remote)) return 'pick-up';
      if (hasFlag(thing, 'player')) return 'trade';
      return usable & USABLE.no ? undefined : activate(thing);
    default:
      return undefined;
  }
}

export function deedsOf(thing: Thing, standing: Standing): Deed[] {
  const [packed, worn] = [standing === 'packed', standing === 'worn'];
  const loose = standing === 'stored' || (standing === 'about' && isPortable(thing));
  const deeds: (Deed | false | undefined)[] = [
    useOf(thing, standing),
    packed && putOn(thing),
    packed && thing.weenie.validLocations === EQUIP.melee && 'wield-left',
    worn && 'put-away',
    loose && 'pick-up',
    'examine',
    (packed || worn) && countOf(thing) > 1 && 'split',
    (packed || worn) && 'give',
    (packed || worn) && 'drop',
  ];
  return [...new Set(deeds)].filter((deed) => typeof deed === 'string');
}
