// The shelves of a shop, by the bits of an item's type.

const CATEGORIES: readonly (readonly [name: string, itemTypes: number])[] = [
  ['Weapons', 0x1 | 0x100],
  ['Magic', 0x8000 | 0x200000],
  ['Armour', 0x2],
  ['Clothing', 0x4],
  ['Jewellery', 0x8],
  ['Components', 0x1000],
  ['Mana stones', 0x80000],
  ['Food', 0x20 | 0x400000],
  ['Alchemy', 0x800000 | 0x4000000],
  ['Fletching', 0x2000000 | 0x8000000],
  ['Packs', 0x200],
  ['Books', 0x2000],
  ['Gems', 0x800],
  ['Keys and tools', 0x4000 | 0x20000000],
  ['Salvage', 0x40000000],
  ['Trade notes', 0x40000],
  ['Services', 0x100000],
  ['Sundries', 0x80 | 0x400],
];

/** Its place in the order of shelves, and its name. What fits none is among the sundries. */
export function categoryOf(itemType: number): { rank: number; name: string } {
  const rank = CATEGORIES.findIndex(([, itemTypes]) => itemTypes & itemType);
  const name = CATEGORIES[rank]?.[0];
  return name ? { rank, name } : { rank: CATEGORIES.length - 1, name: 'Sundries' };
}

export function categoriesIn(mask: number): string[] {
  return CATEGORIES.flatMap(([name, itemTypes]) => (itemTypes & mask ? name : []));
}
