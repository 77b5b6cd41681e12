// What people hold and shoot, with the numbers that ACE gives each when it is wielded.

import { RESTING_PLACEMENT } from '../../../shared/assets/model.ts';

/** ACE's ParentLocation: where on its bearer a thing hangs. */
export const HOLD = {
  rightHand: 1,
  leftHand: 2,
  shield: 3,
  belt: 4,
  quiver: 5,
  leftWeapon: 8,
  leftUnarmed: 9,
} as const;

/** ACE's Placement: which of its own poses a thing takes. */
export const PLACEMENT = {
  default: 0,
  rightHandCombat: 1,
  rightHandNonCombat: 2,
  leftHand: 3,
  shield: 6,
  missileFlight: 52,
  resting: RESTING_PLACEMENT,
} as const;

const IN_RIGHT_HAND = { location: HOLD.rightHand, placement: PLACEMENT.rightHandCombat } as const;

/** `itemType` and `wieldSlot` are ACE's ItemType and EquipMask. `radiusM` is its sphere's. */
export const GEAR = {
  sword: {
    name: 'Heron Blade',
    weenie: 900_400,
    setup: 0x02000020,
    itemType: 0x1,
    wieldSlot: 0x100000,
    radiusM: 0.1,
    ...IN_RIGHT_HAND,
  },
  bow: {
    name: 'Yew Bow',
    weenie: 900_401,
    setup: 0x02000021,
    itemType: 0x100,
    wieldSlot: 0x400000,
    radiusM: 0.1,
    location: HOLD.leftHand,
    placement: PLACEMENT.leftHand,
  },
  wand: {
    name: 'Crescent Wand',
    weenie: 900_402,
    setup: 0x02000022,
    itemType: 0x8000,
    wieldSlot: 0x1000000,
    radiusM: 0.1,
    ...IN_RIGHT_HAND,
  },
  emberWand: {
    name: 'Ember Wand',
    weenie: 900_406,
    setup: 0x02000026,
    itemType: 0x8000,
    wieldSlot: 0x1000000,
    radiusM: 0.1,
    ...IN_RIGHT_HAND,
  },
  shield: {
    name: 'Lark Shield',
    weenie: 900_403,
    setup: 0x02000023,
    itemType: 0x2,
    wieldSlot: 0x200000,
    radiusM: 0.1,
    location: HOLD.shield,
    placement: PLACEMENT.shield,
  },
  /** It is in the hand only from a reload to the next shot, and flies in `missileFlight`. */
  arrow: {
    name: 'Arrow',
    weenie: 900_404,
    setup: 0x02000024,
    itemType: 0x100,
    wieldSlot: 0x800000,
    radiusM: 0.05,
    ...IN_RIGHT_HAND,
  },
  bolt: {
    name: 'Ember Bolt',
    weenie: 900_405,
    setup: 0x02000025,
    effectTable: 0x34000010,
    radiusM: 0.15,
  },
} as const;
