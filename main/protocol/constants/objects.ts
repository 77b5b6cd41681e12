export { PHYSICS_STATE } from '../../../shared/physics-state.ts';

/** Bits of a weenie description's `descriptionFlags`. */
export const DESCRIPTION_FLAG = {
  openable: 0x1,
  stuck: 0x4,
  player: 0x8,
  attackable: 0x10,
  playerKiller: 0x20,
  hiddenAdmin: 0x40,
  uiHidden: 0x80,
  vendor: 0x200,
  door: 0x1000,
  corpse: 0x2000,
  lifestone: 0x4000,
  portal: 0x40000,
  admin: 0x100000,
  impenetrable: 0x200000,
  playerKillerLite: 0x2000000,
} as const;

/** Bits of a weenie description's `itemType`. */
export const ITEM_TYPE = { creature: 0x10, container: 0x200 } as const;

export const EFFECT = {
  launch: 0x04,
  explode: 0x05,
  destroy: 0x59,
  projectileCollision: 0x5a,
  hide: 0x74,
  unhide: 0x75,
  hidden: 0x76,
} as const;
