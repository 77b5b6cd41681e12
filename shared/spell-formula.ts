// What follows from a spell's list of components.

import type { SpellTarget } from './assets/spells.ts';
import type { SpellComponentTable } from './records/index.ts';

export const SPELL_FLAG = {
  resistable: 0x1,
  heedsPlayerKillers: 0x2,
  beneficial: 0x4,
  selfTargeted: 0x8,
  reversed: 0x10,
  projectile: 0x100,
  nonTracking: 0x1000,
  fellowship: 0x2000,
} as const;

export const COMPONENT_TYPE = { scarab: 1, herb: 2, powder: 3, potion: 4, talisman: 5 } as const;

/** The DualEnumIDMap that gives each component's weenie. */
export const COMPONENT_WEENIES_ID = 0x27000002;

/** In order of power, from 1. */
const SCARABS = [1, 2, 3, 4, 5, 6, 110, 112, 192, 193];
const LEVEL_BY_POWER = [0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8];

/** That of the scarab that it starts with, or 0. */
export function powerOf([scarab = 0]: readonly number[]): number {
  return SCARABS.indexOf(scarab) + 1;
}

export function levelOf(formula: readonly number[]): number {
  return LEVEL_BY_POWER[powerOf(formula)] ?? 0;
}

const CHORIZITE = 111;
const PRISMATIC_TAPER = 188;
const TAPERS_BY_POWER = [0, 1, 2, 3, 3, 4, 4, 3, 4, 4, 4];

/** What stands in for a formula when the caster carries the focus of its school. */
export function focusFormulaOf(formula: readonly number[]): number[] {
  const tapers = Array<number>(TAPERS_BY_POWER[powerOf(formula)] ?? 0).fill(PRISMATIC_TAPER);
  return [...formula.filter((id) => SCARABS.includes(id) || id === CHORIZITE), ...tapers];
}

const WHOLE_FORMULA = 5;
const TALISMANS = new Map<number, SpellTarget>([
  ...[49, 50, 51, 52, 53, 54, 55, 56, 60, 61, 62, 190].map((id) => [id, 'creature'] as const),
  [57, 'item'],
  [59, 'place'],
]);

/** Retail goes by the talisman that ends a whole formula, and not by the spell's item types. */
export function targetOf(formula: readonly number[], flags: number): SpellTarget {
  if (flags & SPELL_FLAG.selfTargeted) return 'self';
  if (formula.length < WHOLE_FORMULA) return 'none';
  return TALISMANS.get(formula.at(-1) ?? 0) ?? 'none';
}

/** The herb's word, and then the powder's and the potion's as one. */
export function wordsOf(formula: readonly number[], { components }: SpellComponentTable): string {
  const parts = formula.map((id) => components.entries.get(id));
  const word = (type: number) => parts.findLast((part) => part?.type === type)?.word ?? '';
  const second = word(COMPONENT_TYPE.powder) + word(COMPONENT_TYPE.potion).toLowerCase();
  return `${word(COMPONENT_TYPE.herb)} ${second.charAt(0).toUpperCase()}${second.slice(1)}`.trim();
}
