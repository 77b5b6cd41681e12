// What stands in the meadow to be opened or read.

import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import { CHEST, SIGN } from '../world/goods.ts';
import { setupIcon } from '../world/icons/ids.ts';
import { MEADOW } from '../world/outing.ts';
import { SOUND_TABLES } from '../world/sound/ids.ts';
import { CHEST_CODE, GOODS } from './goods.ts';
import { LOOT } from './loot.ts';
import { ITEM_TYPE, USABLE, type Weenie } from './weenie.ts';

const { gravity, ignoreCollisions, reportCollisions } = PHYSICS_STATE;

function standing({ setup, radiusM, heightM }: typeof CHEST | typeof SIGN) {
  const physicsState = gravity | ignoreCollisions | reportCollisions;
  return {
    size: { radiusM, heightM },
    fixed: { setup, icon: setupIcon(setup), physicsState, stuck: true, usable: USABLE.opened },
  };
}

const [chest, sign] = [standing(CHEST), standing(SIGN)];

const NOTICE = `${MEADOW.name.toUpperCase()}

Puffcaps ahead: harmless until struck.
Thistlehogs beyond them: less so.
The Mossback, by the stones: not at all.

The green portal leads back to town.`;

export const FURNITURE = {
  chest: {
    id: 900_910,
    className: 'practicechest',
    type: 'chest',
    size: chest.size,
    properties: {
      ...{ ...chest.fixed, name: 'Old Chest', itemType: ITEM_TYPE.container, useRadiusM: 1 },
      ...{ motionTable: CHEST.motionTable, soundTable: SOUND_TABLES.door },
      ...{ itemSlots: 24, packSlots: 2, resetS: 60 },
      ...{ locked: true, lockCode: CHEST_CODE, lockDifficulty: 9999 },
      description: 'There is moss in the keyhole.',
    },
    contents: [
      { weenie: GOODS.coins, count: 250 },
      { weenie: GOODS.ring, count: 1 },
      { weenie: LOOT.amber, count: 1 },
      { weenie: GOODS.scroll, count: 1 },
    ],
  },
  sign: {
    id: 900_911,
    className: 'practicesign',
    type: 'book',
    size: sign.size,
    properties: {
      ...{ ...sign.fixed, name: "Warden's Notice", itemType: ITEM_TYPE.writable, useRadiusM: 3 },
      scribe: 'Warden Bram',
    },
    book: { pages: [NOTICE], mostPages: 1 },
  },
} as const satisfies Record<string, Weenie>;
