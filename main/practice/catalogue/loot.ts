// What monsters leave: trophies to sell, and finery to sell or salvage.

import { GOODS_SETUPS as SETUPS } from '../world/goods.ts';
import { item, ITEM_TYPE, type Weenie } from './weenie.ts';

const MATERIAL = { amber: 0x0b, copper: 0x3b, silver: 0x3f } as const;
const TROPHY = { itemType: ITEM_TYPE.misc, maxStackSize: 50 };

export const LOOT = {
  cap: item(900_720, 'stackable', {
    ...{ ...TROPHY, name: 'Spotted Cap', pluralName: 'Spotted Caps', setup: SETUPS.cap },
    ...{ value: 20, burden: 10, description: 'Its owner will have grown another by morning.' },
  }),
  quill: item(900_721, 'stackable', {
    ...{ ...TROPHY, name: 'Thistle Quill', pluralName: 'Thistle Quills', setup: SETUPS.quill },
    ...{ value: 12, burden: 2, description: "The meadow's warden takes these in trade." },
  }),
  heartstone: item(900_722, 'generic', {
    ...{ name: 'Heartstone', setup: SETUPS.heartstone, itemType: ITEM_TYPE.misc },
    ...{ value: 200, burden: 150, description: 'Still warm, and in no hurry to cool.' },
  }),
  goblet: item(900_723, 'generic', {
    ...{ name: 'Goblet', setup: SETUPS.goblet, itemType: ITEM_TYPE.misc, value: 60, burden: 50 },
    ...{ material: MATERIAL.copper, workmanship: 3, description: 'Left over from a picnic.' },
  }),
  bell: item(900_724, 'generic', {
    ...{ name: 'Sheep Bell', setup: SETUPS.bell, itemType: ITEM_TYPE.misc, value: 90, burden: 40 },
    ...{ material: MATERIAL.silver, workmanship: 5, description: 'Nobody has seen the sheep.' },
  }),
  amber: item(900_725, 'generic', {
    ...{ name: 'Teardrop', setup: SETUPS.amber, itemType: ITEM_TYPE.gem, value: 140, burden: 5 },
    ...{ material: MATERIAL.amber, workmanship: 7, description: 'A very old gnat is inside.' },
  }),
};

function bag(id: number, material: keyof typeof MATERIAL): Weenie {
  return item(id, 'craftTool', {
    ...{ name: 'Salvage', setup: SETUPS[`${material}Salvage`], itemType: ITEM_TYPE.salvage },
    ...{ value: 0, burden: 100, material: MATERIAL[material], maxStructure: 100 },
  });
}

/** Empty, under the ids that ACE has fixed for their materials. */
export const SALVAGE_BAGS = [bag(21_035, 'amber'), bag(21_045, 'copper'), bag(21_077, 'silver')];
