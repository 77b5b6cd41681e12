export const COMBAT_MODE = { peace: 0x1, melee: 0x2, missile: 0x4, magic: 0x8 } as const;

/** The int by which the server says which mode the player is in. */
export const COMBAT_MODE_PROPERTY = 40;
/** The guid by which it says who last attacked them. */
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

/** Where weapons are wielded. */
export const ARMS = {
  melee: 0x100000,
  offhand: 0x200000,
  missile: 0x400000,
  ammunition: 0x800000,
  caster: 0x1000000,
  twoHanded: 0x2000000,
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

/** An enchantment with this bit in its spell is an item's cooldown. */
export const COOLDOWN_SPELL = 0x8000;
