// The weenies of things that players carry.

import { garmentIds, GARMENTS, TOKEN } from '../tables/items.ts';
import { COMPONENTS } from '../tables/magic.ts';
import { PERSON } from '../world/content.ts';
import type { Garment } from '../world/person/wardrobe.ts';
import { ITEM_TYPE, LOOSE, WEENIE_TYPE, type Weenie } from './weenie.ts';

/** ACE pays in whatever has this id. */
export const COIN_WEENIE = 273;

/** Where a garment is worn, and which layer of the body it covers. */
const FIT = {
  headgear: { validLocations: 0x1, clothingPriority: 0x4000 },
  shirts: { validLocations: 0x2 | 0x8, clothingPriority: 0x8 | 0x20 },
  trousers: { validLocations: 0x4 | 0x40, clothingPriority: 0x10 | 0x2 },
  footwear: { validLocations: 0x100, clothingPriority: 0x10000 },
} as const;

function clothing(garment: Garment, slot: keyof typeof FIT): Weenie {
  const { weenie: id, setup } = garmentIds(garment);
  const { name, clothingTable } = garment;
  return {
    id,
    className: `practicegarment${id}`,
    type: WEENIE_TYPE.clothing,
    properties: {
      ...LOOSE,
      ...FIT[slot],
      name,
      setup,
      clothingTable,
      basePalette: PERSON.basePalette,
      itemType: ITEM_TYPE.clothing,
      burden: 30,
      value: 10,
    },
  };
}

function stack(name: string, itemType: number, maxStackSize: number) {
  return {
    ...LOOSE,
    name,
    itemType,
    setup: TOKEN.setup,
    maxStackSize,
    stackSize: 1,
    unitBurden: 0,
    burden: 0,
    unitValue: 1,
    value: 1,
  };
}

export function goods(): Weenie[] {
  const slots = ['headgear', 'shirts', 'trousers', 'footwear'] as const;
  return [
    {
      id: COIN_WEENIE,
      className: 'coinstack',
      type: WEENIE_TYPE.coin,
      properties: stack('Lark Penny', ITEM_TYPE.money, 25_000),
    },
    ...slots.flatMap((slot) => GARMENTS[slot].map((garment) => clothing(garment, slot))),
    ...COMPONENTS.map(({ weenie, name }) => ({
      id: weenie,
      className: `practicecomponent${weenie}`,
      type: WEENIE_TYPE.spellComponent,
      properties: stack(name, ITEM_TYPE.spellComponent, 100),
    })),
  ];
}
