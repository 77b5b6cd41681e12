import type { Deed, ItemView } from '../../../shared/ipc/views/items.ts';
import { placesFor } from './places.ts';
import { countOf, labelOf, nameOf, type Thing } from './thing.ts';

/** Something that is only listed, such as a vendor's ware, can only be examined. */
export function itemView(thing: Thing, deeds: readonly Deed[] = ['examine']): ItemView {
  const { guid, weenie } = thing;
  const { structure = 0, maxStructure, itemType, uiEffects = 0, cooldown, cooldownS } = weenie;
  return {
    guid,
    name: nameOf(thing),
    label: labelOf(thing),
    count: countOf(thing),
    icon: {
      id: weenie.icon,
      under: weenie.iconUnderlay ?? 0,
      over: weenie.iconOverlay ?? 0,
      frame: { kind: 'item', itemType, effects: uiEffects >>> 0 },
    },
    value: weenie.value ?? 0,
    burden: Math.round(weenie.burden ?? 0),
    uses: maxStructure ? { left: structure, most: maxStructure } : null,
    cooldown: cooldown && cooldownS ? { id: cooldown, durationS: cooldownS } : null,
    fits: placesFor(thing),
    deeds,
  };
}
