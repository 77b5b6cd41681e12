/** What a yes-or-no question is about. */
export const TOPIC = {
  allegiance: 1,
  skill: 2,
  attribute: 3,
  fellowship: 4,
  crafting: 5,
  augmentation: 6,
  other: 7,
} as const;

export const TRADE_SIDE = { own: 1, partner: 2 } as const;
export const TRADE_END = { normal: 1, combat: 2 } as const;

/** A vendor deals in these unless it names another currency. */
export const COIN_WCID = 273;
/** The one tool that ACE salvages with. */
export const SALVAGE_TOOL_WCID = 20646;
