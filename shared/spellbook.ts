// The rules of the spellbook and its bars, which a client and a server each apply to their own copy.

import type { School, SpellInfo } from './assets/spells.ts';

export const SPELL_BAR_COUNT = 8;
/** Of one component. It is several times what anyone can carry. */
export const MAX_WANTED = 5000;

export type SpellBars = readonly (readonly number[])[];

export const EMPTY_BARS: SpellBars = Array.from({ length: SPELL_BAR_COUNT }, () => []);

/** Bits of the spellbook's filters. What is set is shown. */
export const SCHOOL_FILTER: Readonly<Record<School, number>> = {
  creature: 0x1,
  item: 0x2,
  life: 0x4,
  war: 0x8,
  void: 0x2000,
};
export const levelFilter = (level: number) => 0x8 << level;
export const EVERY_FILTER = 0x3fff;

/** No filter hides a spell that has no school or no level. */
export function passesFilters({ school, level }: SpellInfo, filters: number): boolean {
  const needed = (school ? SCHOOL_FILTER[school] : 0) | (level > 0 ? levelFilter(level) : 0);
  return (filters & needed) === needed;
}

/** A bar holds a spell once, and has no gaps. */
export function withSpell(bars: SpellBars, bar: number, slot: number, spell: number): SpellBars {
  return bars.map((spells, index) =>
    index === bar && !spells.includes(spell) ? spells.toSpliced(slot, 0, spell) : spells,
  );
}

export function withoutSpell(bars: SpellBars, bar: number, spell: number): SpellBars {
  return bars.map((spells, index) =>
    index === bar ? spells.filter((each) => each !== spell) : spells,
  );
}
