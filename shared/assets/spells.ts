import type { IconFrame } from './icon.ts';

export const SCHOOLS = ['creature', 'item', 'life', 'war', 'void'] as const;
export type School = (typeof SCHOOLS)[number];

export const MAX_SPELL_LEVEL = 8;

/** `place` is a portal or a lifestone. */
export type SpellTarget = 'self' | 'creature' | 'item' | 'place' | 'none';

export interface SpellInfo {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly icon: number;
  readonly frame?: IconFrame;
  readonly school: School | undefined;
  /** From 1, by its scarab. It is 0 without one. */
  readonly level: number;
  readonly mana: number;
  /** Of the enchantment that it leaves, if that runs out. */
  readonly durationS: number | undefined;
  readonly target: SpellTarget;
  readonly beneficial: boolean;
  /** Component ids. */
  readonly formula: readonly number[];
  /** Each account has tapers of its own in place of those in the formula. */
  readonly tapersVary: boolean;
  readonly words: string;
  /** The spellbook's sort key. */
  readonly order: number;
}

export const COMPONENT_KINDS = [
  ...(['scarab', 'herb', 'powder', 'potion'] as const),
  ...(['talisman', 'taper', 'pea', 'other'] as const),
];
type ComponentKind = (typeof COMPONENT_KINDS)[number];

export interface ComponentInfo {
  readonly id: number;
  readonly name: string;
  readonly icon: number;
  readonly kind: ComponentKind;
  /** The class of the item. It is 0 for a component that nobody can carry. */
  readonly wcid: number;
}

/** The spell and component tables, each by id. */
export interface Spellcraft {
  readonly spells: ReadonlyMap<number, SpellInfo>;
  readonly components: ReadonlyMap<number, ComponentInfo>;
}

export const NO_SPELLCRAFT: Spellcraft = { spells: new Map(), components: new Map() };

/** A server may name a spell that these DATs lack. */
export function spellOf({ spells }: Spellcraft, id: number): SpellInfo {
  return (
    spells.get(id) ?? {
      ...{ id, name: `Spell ${id}`, description: '', icon: 0, school: undefined, level: 0 },
      ...{ mana: 0, durationS: undefined, target: 'creature', beneficial: false },
      ...{ formula: [], tapersVary: false, words: '', order: Number.MAX_SAFE_INTEGER },
    }
  );
}
