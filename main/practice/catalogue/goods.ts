// What people carry, other than clothes, weapons and loot.

import { COMPONENTS, SPELL } from '../tables/magic.ts';
import { componentSetup, GOODS_SETUPS as SETUPS } from '../world/goods.ts';
import { BOOSTED, item, ITEM_TYPE, MAGICAL, USABLE, type Weenie } from './weenie.ts';

/** ACE pays in whatever has the first id, and salvages only with the second. */
const [COINS, SALVAGE_TOOL] = [273, 20_646];
const EITHER_RING_FINGER = 0x40000 | 0x80000;
const SWALLOW = { eat: 0x40, drink: 0x41 } as const;

export const CHEST_CODE = 'meadowchest';

const FOOD = { itemType: ITEM_TYPE.food, usable: USABLE.carried, maxStackSize: 25 };

function restoring(vital: keyof typeof BOOSTED, boost: number, way: keyof typeof SWALLOW) {
  return {
    ...{ ...FOOD, boostedVital: BOOSTED[vital], boost, useSound: SWALLOW[way] },
    useHint: `Use this item to ${way} it.`,
  };
}

const ALMANAC = [
  'OF THE MEADOW\n\nThree creatures live beyond the rose portal. They come back however often they are beaten, and seem to bear no grudge.',
  'THE PUFFCAP minds its own business until it is struck, and then butts. Begin with these.\n\nTHE THISTLEHOG charges whoever comes near. An arrow or two on its way in does wonders.',
  'THE MOSSBACK sits before an old chest and has swallowed the key. Wear armour, and bring a red draught.\n\nWhen you have had enough, type /lifestone and stand still.',
];

export const GOODS = {
  coins: item(
    COINS,
    'coin',
    {
      ...{ name: 'Lark Penny', pluralName: 'Lark Pennies', setup: SETUPS.coins },
      ...{ itemType: ITEM_TYPE.money, value: 1, burden: 0, maxStackSize: 25_000 },
    },
    { className: 'coinstack' },
  ),
  pack: item(900_700, 'container', {
    ...{ name: 'Satchel', setup: SETUPS.pack, itemType: ITEM_TYPE.container },
    ...{ value: 20, burden: 15, itemSlots: 24, usable: USABLE.anywhere, useRadiusM: 0.5 },
    description: 'A side pack, with room for two dozen things.',
  }),
  ring: item(
    900_701,
    'generic',
    {
      ...{ name: 'Ring of the Hare', setup: SETUPS.ring, itemType: ITEM_TYPE.jewelry },
      ...{ value: 120, burden: 10, validLocations: EITHER_RING_FINGER, uiEffects: MAGICAL },
      ...{ spellcraft: 50, mana: 600, maxMana: 600, manaRate: -0.01 },
      description: 'Whoever wears it is hardier and jumps higher, for as long as its mana lasts.',
    },
    { spells: [SPELL.hardiness, SPELL.springHeels] },
  ),
  apple: item(900_702, 'food', {
    ...{ name: 'Apple', pluralName: 'Apples', setup: SETUPS.apple, value: 2, burden: 10 },
    ...restoring('stamina', 10, 'eat'),
  }),
  loaf: item(900_703, 'food', {
    ...{ name: 'Mill Loaf', pluralName: 'Mill Loaves', setup: SETUPS.loaf, value: 4, burden: 25 },
    ...restoring('stamina', 30, 'eat'),
  }),
  healthPotion: item(900_704, 'food', {
    ...{ name: 'Red Draught', pluralName: 'Red Draughts', setup: SETUPS.healthPotion },
    ...{ value: 16, burden: 15, ...restoring('health', 25, 'drink') },
  }),
  manaPotion: item(900_705, 'food', {
    ...{ name: 'Blue Draught', pluralName: 'Blue Draughts', setup: SETUPS.manaPotion },
    ...{ value: 16, burden: 15, ...restoring('mana', 25, 'drink') },
  }),
  healingKit: item(900_706, 'healer', {
    ...{ name: 'Healing Kit', setup: SETUPS.healingKit, itemType: ITEM_TYPE.misc },
    ...{ value: 32, burden: 50, usable: USABLE.onSelfOrAnother, targetType: ITEM_TYPE.creature },
    ...{ boostedVital: BOOSTED.health, boost: 100, healingModifier: 1 },
    ...{ structure: 20, maxStructure: 20 },
    useHint: 'Use this item on yourself or a friend. It takes training in Healing.',
  }),
  key: item(900_707, 'key', {
    ...{ name: 'Mossy Key', setup: SETUPS.key, itemType: ITEM_TYPE.key, value: 8, burden: 20 },
    ...{ usable: USABLE.onSomethingNearby, targetType: ITEM_TYPE.misc | ITEM_TYPE.container },
    ...{ keyCode: CHEST_CODE, structure: 1, maxStructure: 1 },
    useHint: 'Use this item on the chest at the far end of the meadow.',
  }),
  book: item(
    900_708,
    'book',
    {
      ...{ name: "Rambler's Almanac", setup: SETUPS.book, itemType: ITEM_TYPE.writable },
      ...{ value: 8, burden: 40, usable: USABLE.carried, scribe: 'Old Fennick' },
      inscription: 'Mostly true.',
    },
    { book: { pages: ALMANAC, mostPages: 8 } },
  ),
  scroll: item(900_709, 'scroll', {
    ...{ name: 'Scroll of Blaze Bolt', setup: SETUPS.scroll, itemType: ITEM_TYPE.writable },
    ...{ value: 24, burden: 10, usable: USABLE.carried, spell: SPELL.blazeBolt },
  }),
  salvageTool: item(SALVAGE_TOOL, 'generic', {
    ...{ name: "Tinker's Hammer", setup: SETUPS.salvageTool, itemType: ITEM_TYPE.salvageTool },
    ...{ value: 8, burden: 10, usable: USABLE.carried },
    useHint: 'Use this item to break things that have a workmanship into salvage.',
  }),
};

export const SPELL_COMPONENTS: readonly Weenie[] = COMPONENTS.map(({ id, weenie, name, icon }) =>
  item(weenie, 'spellComponent', {
    ...{ name, setup: componentSetup(id), icon },
    ...{ itemType: ITEM_TYPE.spellComponent, value: 2, burden: 1, maxStackSize: 100 },
  }),
);
