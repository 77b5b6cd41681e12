// The names and ids of what a character is made of.

export const ATTRIBUTE = {
  strength: 1,
  endurance: 2,
  quickness: 3,
  coordination: 4,
  focus: 5,
  self: 6,
} as const;
export type AttributeName = keyof typeof ATTRIBUTE;

/** In the order that players know, which is not that of the ids. */
export const ATTRIBUTE_NAMES = [
  'strength',
  'endurance',
  'coordination',
  'quickness',
  'focus',
  'self',
] as const;

/** The id of each maximum. The id of its present level is one more. */
export const VITAL = { health: 1, stamina: 3, mana: 5 } as const;
export type VitalName = keyof typeof VITAL;
export const VITAL_NAMES = ['health', 'stamina', 'mana'] as const;

export function isVitalName(name: string): name is VitalName {
  return Object.hasOwn(VITAL, name);
}

/** The skills that our own code names. The SkillTable lists those that a world has. */
export const SKILL = {
  meleeDefense: 6,
  missileDefense: 7,
  arcaneLore: 14,
  magicDefense: 15,
  manaConversion: 16,
  healing: 21,
  jump: 22,
  run: 24,
  assessCreature: 27,
  creatureMagic: 31,
  itemMagic: 32,
  lifeMagic: 33,
  warMagic: 34,
  leadership: 35,
  loyalty: 36,
  salvaging: 40,
  twoHanded: 41,
  voidMagic: 43,
  heavyWeapons: 44,
  lightWeapons: 45,
  finesseWeapons: 46,
  missileWeapons: 47,
  shield: 48,
  dualWield: 49,
} as const;

export const TRAINING = { absent: 0, untrained: 1, trained: 2, specialised: 3 } as const;

/** A character's own 32-bit properties. */
export const OWN_INT = {
  load: 5,
  coins: 20,
  totalSkillCredits: 23,
  skillCredits: 24,
  level: 25,
  allegianceRank: 30,
  combatMode: 40,
  deaths: 43,
  gender: 113,
  vitaeExperience: 129,
  deathLevel: 139,
  heritage: 188,
  carryingAugmentations: 230,
  meleeAugmentation: 300,
  missileAugmentation: 301,
  magicAugmentation: 302,
  jackOfAllTrades: 326,
  specialisedAura: 344,
  allSkillsAura: 365,
  gearHealth: 379,
  enlightenment: 390,
} as const;
export type OwnInt = keyof typeof OWN_INT;

export const OWN_INT64 = {
  totalExperience: 1,
  unspentExperience: 2,
  luminance: 6,
  mostLuminance: 7,
} as const;

/** One value for each of `names`. */
export function byName<Name extends string, Value>(
  names: readonly Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
