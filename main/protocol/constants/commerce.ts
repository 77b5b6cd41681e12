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
