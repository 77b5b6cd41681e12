// Full 32-bit values, as a client sends them. The server sends only their low halves.

export const MOTION = {
  ready: 0x41000003,
  walkForward: 0x45000005,
  walkBackwards: 0x45000006,
  runForward: 0x44000007,
  on: 0x4000000b,
  off: 0x4000000c,
  turnRight: 0x6500000d,
  turnLeft: 0x6500000e,
  sidestepRight: 0x6500000f,
  sidestepLeft: 0x65000010,
  dead: 0x40000011,
  crouch: 0x41000012,
  sitting: 0x41000013,
  sleeping: 0x41000014,
  falling: 0x40000015,
  reload: 0x40000016,
  pickup: 0x40000018,
  eat: 0x4000001a,
  drink: 0x4000001b,
  reading: 0x4000001c,
  aimLevel: 0x4000001e,
  magicBlast: 0x4000002b,
  sanctuary: 0x10000057,
  magicPowerUp: 0x1000006f,
  cheer: 0x1300004c,
  cry: 0x1300007f,
  laugh: 0x13000080,
  wave: 0x13000087,
  pointing: 0x430000f0,
  healSelf: 0x1000010e,
  healOther: 0x1000010f,
  logOut: 0x1000011e,
  lifestoneRecall: 0x10000153,
} as const;

export const STANCE = {
  unarmed: 0x8000003c,
  nonCombat: 0x8000003d,
  sword: 0x8000003e,
  bow: 0x8000003f,
  swordAndShield: 0x80000040,
  crossbow: 0x80000041,
  sling: 0x80000043,
  twoHandedSword: 0x80000044,
  twoHandedStaff: 0x80000045,
  dualWield: 0x80000046,
  thrown: 0x80000047,
  magic: 0x80000049,
  atlatl: 0x8000013b,
  thrownAndShield: 0x8000013c,
} as const;

/** The bits that say what kind of command a full value is. */
export const MOTION_CLASS = { held: 0x40000000, action: 0x10000000 } as const;

/** A command or stance as the server sends it. */
export function shortMotion(full: number): number {
  return full & 0xffff;
}
