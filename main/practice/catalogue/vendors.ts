// The people who buy and sell.

import type { Dressing } from '../../../shared/ipc/receipts.ts';
import { dress } from '../world/person/dressing.ts';
import {
  ARMOUR,
  DYES,
  FOOTWEAR,
  HAIR_COLOURS,
  HAIR_STYLES,
  HEADGEAR,
  PERSON,
  SHIRTS,
  TROUSERS,
} from '../world/person/wardrobe.ts';
import { ARMOURS, CLOTHES } from './clothes.ts';
import { FRIENDLY, HUMAN, ORDINARY_BODY } from './creature.ts';
import { GOODS, SPELL_COMPONENTS } from './goods.ts';
import { LOOT } from './loot.ts';
import type { Properties } from './properties.ts';
import { WEAPONS } from './weapons.ts';
import { ITEM_TYPE, USABLE, type Shop, type Weenie } from './weenie.ts';

type Terms = 'buyRate' | 'sellRate' | 'boughtItemTypes' | 'leastValueBought' | 'mostValueBought';

export type Vendor = Weenie &
  Required<Pick<Weenie, 'shop' | 'dressing' | 'size'>> & {
    readonly properties: Readonly<Required<Pick<Properties, Terms | 'useRadiusM'>>>;
  };

const { creature, money } = ITEM_TYPE;
const ALL_GOODS = Object.values<number>(ITEM_TYPE).reduce((a, b) => a | b) & ~(creature | money);

function vendor(
  id: number,
  own: Partial<Properties> & { name: string },
  dressing: Dressing,
  shop: Shop,
): Vendor {
  return {
    id,
    className: `practicevendor${id}`,
    type: 'vendor',
    properties: {
      ...{ ...HUMAN, ...FRIENDLY, level: 12, usable: USABLE.nearby, useRadiusM: 3 },
      ...{ buyRate: 0.5, sellRate: 1.25, boughtItemTypes: ALL_GOODS, dealsInMagic: true },
      ...{ leastValueBought: 0, mostValueBought: 10_000, ...own },
    },
    size: { radiusM: PERSON.radiusM, heightM: PERSON.heightM },
    body: ORDINARY_BODY,
    dressing,
    shop,
  };
}

const { sword, bow, arrow, wand, emberWand, shield } = WEAPONS;
const { pack, ring, apple, loaf, healthPotion, manaPotion, healingKit } = GOODS;
const BOOTS = [FOOTWEAR.boots, DYES.bark] as const;

export const VENDORS = {
  outfitter: vendor(
    900_900,
    { name: 'Odile the Outfitter' },
    dress({
      ...{ skin: 3, eyeColour: 2, eyes: 1, nose: 1, mouth: 2, shade: 0 },
      hairStyle: HAIR_STYLES.ponytail,
      hairColour: HAIR_COLOURS.chestnut,
      clothes: [
        [SHIRTS.waistcoat, DYES.plum],
        [TROUSERS.skirt, DYES.teal],
        BOOTS,
        [HEADGEAR.cap, DYES.saffron],
      ],
    }),
    {
      wares: [
        ...[sword, bow, arrow, wand, shield, ...Object.values(ARMOURS), ring, emberWand],
        ...[healthPotion, manaPotion, healingKit, apple, loaf],
        ...[pack, GOODS.salvageTool, GOODS.book, GOODS.scroll, ...SPELL_COMPONENTS, ...CLOTHES],
      ],
      lines: {
        open: 'Off to the meadow? Not with empty hands, I hope.',
        buy: 'A fine choice. Wield it before you need it.',
        sell: 'I know just who will want that.',
        close: 'The rose portal is right beside my stall. Come back in one piece!',
      },
    },
  ),
  warden: vendor(
    900_901,
    { name: 'Warden Bram', currency: LOOT.quill.id, sellRate: 0.125, boughtItemTypes: 0 },
    dress({
      ...{ skin: 1, eyeColour: 3, eyes: 2, nose: 0, mouth: 0, shade: 1 },
      hairStyle: HAIR_STYLES.bearded,
      hairColour: HAIR_COLOURS.copper,
      clothes: [
        [SHIRTS.tunic, DYES.linen],
        [ARMOUR.jerkin, DYES.moss],
        [TROUSERS.breeches, DYES.bark],
        BOOTS,
        [ARMOUR.helm, DYES.moss],
      ],
    }),
    {
      wares: [healthPotion, manaPotion, healingKit, ring, GOODS.key],
      lines: {
        open: 'Pennies are no use out here. I trade for thistle quills.',
        buy: 'Fairly earned.',
        sell: 'Take that to Odile, in town.',
        close: 'Puffcaps first, then the hogs. Leave the big one until you are ready.',
      },
    },
  ),
};
