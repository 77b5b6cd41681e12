/** Keys of a sound table. The game has 205; these are the ones that our own code names. */
export const SOUND = {
  wound: 0x0c,
  death: 0x0f,
  heave: 0x18,
  swoosh: 0x1e,
  thump: 0x21,
  bowPull: 0x2b,
  bowRelease: 0x2c,
  arrowLand: 0x2e,
  collision: 0x2f,
  hitFlesh: 0x30,
  footstep: 0x37,
  runningStep: 0x38,
  open: 0x42,
  close: 0x43,
  /** The first of eight. */
  ambient: 0x46,
  lifestoneOn: 0x51,
  fizzle: 0x5e,
  launch: 0x5f,
  explode: 0x60,
  create: 0x67,
  enterPortal: 0x6a,
  exitPortal: 0x6b,
  wield: 0x8c,
  unwield: 0x8d,
  receiveItem: 0x8e,
  pickUpItem: 0x8f,
  dropItem: 0x90,
} as const;

/** The way to the interface's sound table: the map of all enum maps, then a key in each. */
export const INTERFACE_SOUNDS_PATH = { master: 0x25000000, map: 7, table: 0x10000003 } as const;
