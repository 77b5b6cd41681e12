import {
  CHARACTER_OPTIONS,
  DEFAULT_OPTION_WORDS,
  hasOption,
  type CharacterOption,
} from '../../character-options.ts';
import type { Raise } from '../../formulas/experience.ts';
import type { Burden, Level } from '../../formulas/levels.ts';
import { byName, type AttributeName, type VitalName } from '../../formulas/stats.ts';

type VitalsView = Readonly<Record<VitalName, { readonly current: number; readonly most: number }>>;

/** An attribute, a vital's maximum or a skill. */
export interface StatView extends Level {
  /** What spells and vitae have done to it. An augmentation is in neither this nor the base. */
  readonly change: number;
  /** Such as `(Focus + Self) / 4`. An attribute has none. */
  readonly formula: string;
  /** What one rank, ten, and as many as can be paid for would cost. Null where there are none. */
  readonly raises: Readonly<Record<'one' | 'ten' | 'most', Raise | null>>;
}

export const STANDINGS = ['specialised', 'trained', 'untrained', 'unusable'] as const;

export interface SkillView extends StatView {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly icon: number;
  /** Attributes add nothing to an unusable skill until it is trained. */
  readonly standing: (typeof STANDINGS)[number];
  /** In skill credits. */
  readonly trainingCost: number;
}

export interface VitaeView {
  readonly penaltyPercent: number;
  /** The experience that takes away the next 1%, and all of it. */
  readonly toNext: number;
  readonly toAll: number;
}

export interface SheetView {
  /** Such as `Female Islander`. */
  readonly people: string;
  readonly level: number;
  readonly totalExperience: number;
  readonly unspentExperience: number;
  /** Null at the highest level. */
  readonly nextLevel: { readonly needed: number; readonly fraction: number } | null;
  readonly luminance: { readonly current: number; readonly most: number } | null;
  readonly skillCredits: number;
  readonly deaths: number;
  readonly burden: Burden;
  readonly vitae: VitaeView | null;
  readonly attributes: Readonly<Record<AttributeName, StatView>>;
  readonly vitals: Readonly<Record<VitalName, StatView>>;
  /** By name. */
  readonly skills: readonly SkillView[];
}

export interface EnchantmentView {
  readonly spell: number;
  readonly layer: number;
  readonly name: string;
  readonly beneficial: boolean;
  /** A stronger spell of its category counts in its place. */
  readonly surpassed: boolean;
  readonly durationS: number;
  /** On the clock of `enchantmentClockS`. Null for a spell that an item keeps up. */
  readonly endsAtS: number | null;
}

export interface TitlesView {
  readonly shown: number;
  /** By name. */
  readonly earned: readonly { readonly id: number; readonly name: string }[];
}

export interface CharacterViews {
  readonly vitals: VitalsView | null;
  readonly sheet: SheetView | null;
  /** Without vitae and cooldowns. */
  readonly enchantments: readonly EnchantmentView[];
  /** Whole seconds. It runs only while an enchantment has an end. */
  readonly enchantmentClockS: number;
  readonly titles: TitlesView;
  readonly options: Readonly<Record<CharacterOption, boolean>>;
}

export const NO_CHARACTER_VIEWS: CharacterViews = {
  vitals: null,
  sheet: null,
  enchantments: [],
  enchantmentClockS: 0,
  titles: { shown: 0, earned: [] },
  options: byName(CHARACTER_OPTIONS, (option) => hasOption(DEFAULT_OPTION_WORDS, option)),
};
