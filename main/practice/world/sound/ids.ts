// The ids of the practice world's sounds that other records and servers name.

export const SOUND_TABLES = {
  /** Retail's human has this id too. */
  person: 0x20000001,
  door: 0x20000002,
  /** Items, lifestones, arrows and spell bolts. */
  thing: 0x20000003,
  land: 0x20000004,
  interface: 0x20000005,
  puffcap: 0x20000060,
  thistlehog: 0x20000061,
  mossback: 0x20000062,
} as const;

/** Physics scripts that keep a sound going, for a Setup's default script to be or to call. */
export const SOUND_SCRIPTS = {
  portal: 0x33000f01,
  fountain: 0x33000f02,
  fire: 0x33000f03,
  drips: 0x33000f04,
} as const;
