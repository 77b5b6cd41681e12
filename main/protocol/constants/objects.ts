export const PHYSICS_STATE = {
  static: 0x1,
  ethereal: 0x4,
  reportCollisions: 0x8,
  ignoreCollisions: 0x10,
  noDraw: 0x20,
  missile: 0x40,
  pushable: 0x80,
  alignPath: 0x100,
  pathClipped: 0x200,
  gravity: 0x400,
  lightingOn: 0x800,
  particleEmitter: 0x1000,
  hidden: 0x4000,
  scriptedCollision: 0x8000,
  hasPhysicsBsp: 0x10000,
  inelastic: 0x20000,
  hasDefaultAnimation: 0x40000,
  hasDefaultScript: 0x80000,
  cloaked: 0x100000,
  reportCollisionsAsEnvironment: 0x200000,
  edgeSlide: 0x400000,
  sledding: 0x800000,
  frozen: 0x1000000,
} as const;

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
} as const;

/** Bits of a weenie description's `itemType`. */
export const ITEM_TYPE = { creature: 0x10 } as const;

export const EFFECT = { launch: 0x04, explode: 0x05, hide: 0x74, unhide: 0x75 } as const;
