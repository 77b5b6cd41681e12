// The practice world's goods, monsters and vendors, and where they stand. The practice server's
// objects and ACE's rows are both made from this.

import { LAIRS, MEADOW_SPOTS, onTheMeadow, onTheStreet, TOWN_SPOTS } from '../world/outing.ts';
import { ARMOURS, CLOTHES } from './clothes.ts';
import { FURNITURE } from './furniture.ts';
import { GOODS, SPELL_COMPONENTS } from './goods.ts';
import { LOOT, SALVAGE_BAGS } from './loot.ts';
import { MONSTERS, type Monster } from './monsters.ts';
import { VENDORS } from './vendors.ts';
import { BOLT, WEAPONS } from './weapons.ts';
import type { Portion, Resident, Weenie } from './weenie.ts';

export { MEADOW } from '../world/outing.ts';
export { MEADOW_PORTALS } from '../world/waypoints.ts';
export { TOLERANCE } from './creature.ts';
export { RESPAWN_S, type Monster } from './monsters.ts';
export { numbered, type Properties } from './properties.ts';
export type { Vendor } from './vendors.ts';
export * from './weenie.ts';
export { FURNITURE, MONSTERS, SALVAGE_BAGS, SPELL_COMPONENTS, VENDORS };

export const ITEMS = { ...WEAPONS, ...ARMOURS, ...GOODS, ...LOOT };

export const WEENIES: readonly Weenie[] = [
  ...[...Object.values(ITEMS), ...CLOTHES, ...SPELL_COMPONENTS, ...SALVAGE_BAGS, BOLT],
  ...[MONSTERS, VENDORS, FURNITURE].flatMap((kinds) => Object.values<Weenie>(kinds)),
];

const BY_ID = new Map(WEENIES.map((weenie) => [weenie.id, weenie]));

export function weenieOf(id: number): Weenie | undefined {
  return BY_ID.get(id);
}

/** What every new character has, besides the clothes that they chose. Weapons are for buying. */
export const STARTER_GEAR: readonly Portion[] = [
  { weenie: ITEMS.coins, count: 500 },
  { weenie: ITEMS.pack, count: 1 },
  { weenie: ITEMS.book, count: 1 },
  { weenie: ITEMS.apple, count: 5 },
  { weenie: ITEMS.healthPotion, count: 2 },
  ...SPELL_COMPONENTS.map((weenie) => ({ weenie, count: 20 })),
];

/** What stays where it is put. */
export const RESIDENTS = {
  outfitter: { weenie: VENDORS.outfitter, home: onTheStreet(TOWN_SPOTS.outfitter) },
  warden: { weenie: VENDORS.warden, home: onTheMeadow(MEADOW_SPOTS.warden) },
  chest: { weenie: FURNITURE.chest, home: onTheMeadow(MEADOW_SPOTS.chest) },
  sign: { weenie: FURNITURE.sign, home: onTheMeadow(MEADOW_SPOTS.sign) },
} as const satisfies Record<string, Resident>;

export const MONSTER_HOMES: readonly Resident<Monster>[] = LAIRS.map(([kind, lair]) => ({
  weenie: MONSTERS[kind],
  home: onTheMeadow(lair),
}));
