// What people wear.

import { garmentIds } from '../tables/items.ts';
import { garmentIcon } from '../world/icons/ids.ts';
import {
  ARMOUR,
  DYES,
  FOOTWEAR,
  HEADGEAR,
  PERSON,
  SHIRTS,
  TROUSERS,
  type Garment,
} from '../world/person/wardrobe.ts';
import type { Properties } from './properties.ts';
import { item, ITEM_TYPE, type Weenie } from './weenie.ts';

/** Where a garment is worn, and which layer of the body it covers. */
const FIT = {
  head: { validLocations: 0x1, clothingPriority: 0x4000 },
  shirt: { validLocations: 0x2 | 0x8, clothingPriority: 0x8 | 0x20 },
  trousers: { validLocations: 0x4 | 0x40, clothingPriority: 0x10 | 0x2 },
  feet: { validLocations: 0x100, clothingPriority: 0x10000 },
  coat: { validLocations: 0x200 | 0x400 | 0x800, clothingPriority: 0x400 | 0x800 | 0x1000 },
} as const;

/** A server passes on no protection from a kind of damage that has no rate here. */
export function protection(armorLevel: number): Partial<Properties> {
  return {
    armorLevel,
    ...{ armorVsSlash: 1.2, armorVsPierce: 1, armorVsBludgeon: 1 },
    ...{ armorVsCold: 0.6, armorVsFire: 0.6, armorVsAcid: 0.4, armorVsLightning: 0.4 },
  };
}

function clothing(
  garment: Garment,
  fit: keyof typeof FIT,
  { template: dye }: { template: number },
  own: Partial<Properties> = {},
): Weenie {
  const { weenie: id, setup } = garmentIds(garment);
  const { name, clothingTable } = garment;
  const look = { setup, clothingTable, basePalette: PERSON.basePalette, dye, shade: 0 };
  const properties = {
    ...{ name, itemType: ITEM_TYPE.clothing, burden: 30, value: 10 },
    ...{ ...FIT[fit], ...look, icon: garmentIcon(garment, dye), ...own },
  };
  return item(id, 'clothing', properties, { garment });
}

/** What creation offers. */
export const CLOTHES: readonly Weenie[] = [
  ...Object.values(HEADGEAR).map((garment) => clothing(garment, 'head', DYES.moss)),
  ...Object.values(SHIRTS).map((garment) => clothing(garment, 'shirt', DYES.woad)),
  ...Object.values(TROUSERS).map((garment) => clothing(garment, 'trousers', DYES.slate)),
  ...Object.values(FOOTWEAR).map((garment) => clothing(garment, 'feet', DYES.bark)),
];

export const ARMOURS = {
  jerkin: clothing(ARMOUR.jerkin, 'coat', DYES.bark, {
    ...{ itemType: ITEM_TYPE.armor, burden: 450, value: 80, ...protection(60) },
    description: 'Boiled leather, with more brass on it than it needs.',
  }),
  helm: clothing(ARMOUR.helm, 'head', DYES.madder, {
    ...{ itemType: ITEM_TYPE.armor, burden: 300, value: 60, ...protection(80) },
    description: 'It turns a blow, keeps off the rain, and at a pinch makes soup.',
  }),
};
