/** Any player, who need not be near. */
export interface Acquaintance {
  readonly guid: number;
  readonly name: string;
}

export interface Fellow extends Acquaintance {
  readonly level: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly stamina: number;
  readonly maxStamina: number;
  readonly mana: number;
  readonly maxMana: number;
}

export interface Fellowship {
  readonly name: string;
  readonly leader: number;
  readonly sharing: 'none' | 'evenly' | 'by-level';
  /** Any fellow may recruit. */
  readonly open: boolean;
  /** A quest has fixed who belongs. */
  readonly locked: boolean;
  /** The player is one of them. */
  readonly fellows: readonly Fellow[];
}

export const SHARING_TEXT: Readonly<Record<Fellowship['sharing'], string>> = {
  none: 'Experience is not shared',
  evenly: 'Experience is shared evenly',
  'by-level': 'Experience is shared by level',
};

export interface Ally extends Acquaintance {
  readonly online: boolean;
  readonly rank: number;
  readonly level: number | null;
  /** All that they have earned for their patron. */
  readonly passedUpExperience: number;
}

export interface Allegiance {
  readonly name: string;
  readonly members: number;
  /** The player's vassals, their vassals, and so on. */
  readonly followers: number;
  readonly monarch: Ally;
  /** A monarch has none. */
  readonly patron: Ally | null;
  readonly self: Ally;
  readonly vassals: readonly Ally[];
}

export interface Friend extends Acquaintance {
  readonly online: boolean;
}

export interface Squelch extends Acquaintance {
  readonly wholeAccount: boolean;
  /** Such as `tell`, or only `all`. */
  readonly kinds: readonly string[];
}

/** What the window asks before a command that can't be taken back. A script is not asked. */
export interface Warning {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
}

/** A slash command, or one form of it such as `house guest add`. */
export interface Usage {
  readonly words: string;
  readonly takes: string;
  readonly does: string;
  readonly warning?: Warning;
}

export interface SocialViews {
  readonly fellowship: Fellowship | null;
  readonly allegiance: Allegiance | null;
  /** Those online come first. */
  readonly friends: readonly Friend[];
  readonly squelches: readonly Squelch[];
  /** The kinds of line that are squelched whoever they come from. */
  readonly filters: readonly string[];
  /** The player whom /r would answer. */
  readonly lastTeller: string | null;
  readonly usages: readonly Usage[];
}

export const NO_SOCIAL_VIEWS: SocialViews = {
  fellowship: null,
  allegiance: null,
  friends: [],
  squelches: [],
  filters: [],
  lastTeller: null,
  usages: [],
};
