export const COMBAT_MODE = { peace: 0x1, melee: 0x2, missile: 0x4, magic: 0x8 } as const;

/** The guid by which the server says who last attacked the player. */
export const ATTACKER_PROPERTY = 11;

export const ATTACK_HEIGHT = { high: 1, medium: 2, low: 3 } as const;

/** The code in the AttackDone that ends a run of attacks. Between two repeats it is 0. */
export const ATTACKS_OVER = 0x36;

export const DAMAGE_TYPE = {
  slash: 0x1,
  pierce: 0x2,
  bludgeon: 0x4,
  cold: 0x8,
  fire: 0x10,
  acid: 0x20,
  electric: 0x40,
  health: 0x80,
  stamina: 0x100,
  mana: 0x200,
  nether: 0x400,
} as const;

export const COMBAT_ERROR = {
  unknownSpell: 0x3fc,
  noComponents: 0x400,
  noMana: 0x401,
  fizzled: 0x402,
  noTarget: 0x42c,
  outOfRange: 0x550,
  /** It comes with the name of the other player. */
  notAPlayerKiller: 0x51,
} as const;
