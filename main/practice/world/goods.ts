// The Setups of things that are carried, other than weapons and clothes, and of the furniture
// that servers place.

export const GOODS_SETUPS = {
  coins: 0x02000800,
  pack: 0x02000801,
  ring: 0x02000802,
  apple: 0x02000803,
  loaf: 0x02000804,
  healthPotion: 0x02000805,
  manaPotion: 0x02000806,
  healingKit: 0x02000807,
  key: 0x02000808,
  book: 0x02000809,
  scroll: 0x0200080a,
  salvageTool: 0x0200080b,
  copperSalvage: 0x0200080c,
  silverSalvage: 0x0200080d,
  amberSalvage: 0x0200080e,
  goblet: 0x0200080f,
  bell: 0x02000810,
  amber: 0x02000811,
  cap: 0x02000812,
  quill: 0x02000813,
  heartstone: 0x02000814,
} as const;

/** By its id in the table of components. */
export const componentSetup = (id: number) => 0x02000900 + id;

export const CHEST = {
  setup: 0x02000050,
  motionTable: 0x09000050,
  radiusM: 0.55,
  heightM: 0.85,
  swingS: 0.8,
} as const;

export const SIGN = { setup: 0x02000051, radiusM: 0.15, heightM: 1.9 } as const;
