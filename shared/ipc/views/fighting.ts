import { EMPTY_BARS, EVERY_FILTER, type SpellBars } from '../../spellbook.ts';

export type CombatMode = 'peace' | 'melee' | 'missile' | 'magic';

export const ATTACK_HEIGHTS = ['low', 'medium', 'high'] as const;
export type AttackHeight = (typeof ATTACK_HEIGHTS)[number];

/** Each press of a key moves the slider by one of this many. */
export const POWER_STEPS = 6;

export interface AttackView {
  /** The slider, from 0 to 1. With a missile it is accuracy. */
  readonly power: number;
  readonly height: AttackHeight;
  /** An attack is being charged, or the server is making them. */
  readonly engaged: boolean;
}

export interface Armament {
  /** What the weapon shoots or throws. A launcher with nothing to shoot has a count of 0. */
  readonly ammunition: {
    readonly name: string;
    readonly icon: number;
    readonly count: number;
  } | null;
  /** The spell that is built into what is held. */
  readonly builtIn: { readonly spell: number; readonly name: string } | null;
}

export interface ComponentStock {
  readonly wcid: number;
  readonly carried: number;
  readonly wanted: number;
}

export interface FightingViews {
  readonly combatMode: CombatMode;
  readonly attack: AttackView;
  /** How full the power bar is, from 0 to 1. */
  readonly powerLevel: number;
  readonly armament: Armament;
  /** The share of its health that the selected creature has. */
  readonly targetHealth: number | null;
  /** The spell that is being cast. */
  readonly casting: number | null;
  readonly knownSpells: readonly number[];
  readonly spellFilters: number;
  readonly spellBars: SpellBars;
  /** Those that are carried or wanted. */
  readonly components: readonly ComponentStock[];
}

export const NO_FIGHTING_VIEWS: FightingViews = {
  combatMode: 'peace',
  attack: { power: 0.5, height: 'medium', engaged: false },
  powerLevel: 0,
  armament: { ammunition: null, builtIn: null },
  targetHealth: null,
  casting: null,
  knownSpells: [],
  spellFilters: EVERY_FILTER,
  spellBars: EMPTY_BARS,
  components: [],
};
