export { PHYSICS_STATE } from '../../../shared/physics-state.ts';

/** Bits of a weenie description's `descriptionFlags`. */
export const DESCRIPTION_FLAG = {
  openable: 0x1,
  inscribable: 0x2,
  stuck: 0x4,
  player: 0x8,
  attackable: 0x10,
  playerKiller: 0x20,
  hiddenAdmin: 0x40,
  uiHidden: 0x80,
  book: 0x100,
  vendor: 0x200,
  makesKiller: 0x400,
  unmakesKiller: 0x800,
  door: 0x1000,
  corpse: 0x2000,
  lifestone: 0x4000,
  healer: 0x10000,
  portal: 0x40000,
  admin: 0x100000,
  impenetrable: 0x200000,
  needsPackSlot: 0x800000,
  retained: 0x1000000,
  playerKillerLite: 0x2000000,
  wieldLeft: 0x40000000,
} as const;

/** Bits of a weenie description's `itemType`. */
export const ITEM_TYPE = { creature: 0x10, container: 0x200, manaStone: 0x80000 } as const;

/** Bits of `validLocations` and `wieldedLocation`. */
export const EQUIP = {
  head: 0x1,
  chestWear: 0x2,
  hands: 0x20,
  upperLegWear: 0x40,
  feet: 0x100,
  chest: 0x200,
  abdomen: 0x400,
  upperArms: 0x800,
  lowerArms: 0x1000,
  upperLegs: 0x2000,
  lowerLegs: 0x4000,
  /** All that clothes and armour cover. */
  body: 0x7fff,
  neck: 0x8000,
  leftWrist: 0x10000,
  rightWrist: 0x20000,
  leftFinger: 0x40000,
  rightFinger: 0x80000,
  melee: 0x100000,
  /** Also a weapon in the off hand. */
  shield: 0x200000,
  missile: 0x400000,
  ammunition: 0x800000,
  /** A wand, an orb or a casting staff. */
  held: 0x1000000,
  twoHanded: 0x2000000,
  mainHand: 0x3500000,
  trinket: 0x4000000,
  cloak: 0x8000000,
  blueSigil: 0x10000000,
  yellowSigil: 0x20000000,
  redSigil: 0x40000000,
} as const;

/** The low half of `usable` says where the thing must be, and the high half where its target must. */
export const USABLE = { no: 0x1, self: 0x2, wielded: 0x4, contained: 0x8, remote: 0x20 } as const;

export const EFFECT = {
  launch: 0x04,
  explode: 0x05,
  destroy: 0x59,
  projectileCollision: 0x5a,
  hide: 0x74,
  unhide: 0x75,
  hidden: 0x76,
} as const;
