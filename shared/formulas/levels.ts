// The levels of attributes, vitals and skills. Neither end sends them: each works them out.

import type { SkillRule, SkillRules } from '../assets/skills.ts';
import type { AttributeFormula } from '../records/skill-table.ts';
import { isMarked, modifiersOf, onStat, vitaeOf, type Enchantment } from './enchantments.ts';
import { burdenOf, carryingCapacity } from './movement.ts';
import {
  ATTRIBUTE,
  ATTRIBUTE_NAMES,
  capitalised,
  OWN_INT,
  SKILL,
  TRAINING,
  VITAL,
  type AttributeName,
  type OwnInt,
  type VitalName,
} from './stats.ts';

/** `base` is what the character began with, and `ranks` what experience has added. */
export interface Trait {
  readonly base: number;
  readonly ranks: number;
  readonly experienceSpent: number;
}

export interface SkillTrait extends Trait {
  readonly training: number;
}

export interface Traits {
  readonly attributes: Readonly<Record<AttributeName, Trait>>;
  readonly vitals: Readonly<Record<VitalName, Trait>>;
  readonly skills: Readonly<Record<number, SkillTrait | undefined>>;
  readonly ints: Readonly<Record<number, number | undefined>>;
  /** In the order cast. */
  readonly enchantments: readonly Enchantment[];
}

export interface Level {
  /** Without spells or vitae. */
  readonly base: number;
  readonly current: number;
}

export type LevelRules = Pick<SkillRules, 'skills' | 'vitals'>;

export const UNRAISED: Trait = { base: 0, ranks: 0, experienceSpent: 0 };
export const UNTRAINED: SkillTrait = { ...UNRAISED, training: TRAINING.untrained };

/** Spells take these no lower, unless they began lower. */
const WEAKEST = { attribute: 10, vital: 5 } as const;

const { heavyWeapons, lightWeapons, finesseWeapons, twoHanded, dualWield, missileWeapons } = SKILL;
const { creatureMagic, itemMagic, lifeMagic, warMagic, voidMagic } = SKILL;
const MELEE: readonly number[] = [heavyWeapons, lightWeapons, finesseWeapons, twoHanded, dualWield];
const MAGIC: readonly number[] = [creatureMagic, itemMagic, lifeMagic, warMagic, voidMagic];
const ATTACKS: readonly number[] = [...MELEE, missileWeapons, warMagic, lifeMagic, voidMagic];
const DEFENCES: readonly number[] = [
  SKILL.meleeDefense,
  SKILL.missileDefense,
  SKILL.magicDefense,
  SKILL.shield,
];

// Halves decide the rounding often enough that the precision shows.
const { fround, round } = Math;

const intOf = ({ ints }: Traits, name: OwnInt) => ints[OWN_INT[name]] ?? 0;

function atLeast(weakest: number, base: number, level: number): number {
  const floor = base >= weakest ? weakest : Math.min(1, base);
  return Number.isFinite(level) ? Math.max(floor, round(level)) : floor;
}

export function sumOver(divisor: number, attribute1: number, attribute2 = 0): AttributeFormula {
  return { bonus: 0, weight1: 1, weight2: attribute2 ? 1 : 0, divisor, attribute1, attribute2 };
}

export function attributeNamed(id: number): AttributeName | undefined {
  return ATTRIBUTE_NAMES.find((name) => ATTRIBUTE[name] === id);
}

/** As on ACE, a first weight of 0 means no attributes at all, and other weights count as 1. */
function namesIn({ weight1, attribute1, attribute2, divisor }: AttributeFormula): AttributeName[] {
  if (weight1 === 0 || divisor === 0) return [];
  return [attribute1, attribute2].flatMap((id) => attributeNamed(id) ?? []);
}

function fromAttributes(
  formula: AttributeFormula,
  levelOf: (name: AttributeName) => number,
): number {
  return round(
    namesIn(formula).reduce((sum, name) => sum + levelOf(name), 0) / (formula.divisor || 1),
  );
}

/** Such as `(Focus + Self) / 4`. It is empty if attributes add nothing. */
export function formulaText(formula: AttributeFormula): string {
  const names = namesIn(formula).map(capitalised);
  if (names.length === 0 || formula.divisor === 1) return names.join(' + ');
  return `${names.length > 1 ? `(${names.join(' + ')})` : names.join('')} / ${formula.divisor}`;
}

export function attributeLevel(traits: Traits, name: AttributeName): Level {
  const base = traits.attributes[name].base + traits.attributes[name].ranks;
  const { factor, addend } = modifiersOf(traits.enchantments, onStat('attribute', ATTRIBUTE[name]));
  const enchanted = fround(fround(base * factor) + Math.trunc(addend));
  return { base, current: atLeast(WEAKEST.attribute, base, enchanted) };
}

/** `own`, and what the attributes add to it without spells and with them. */
function withAttributes(traits: Traits, own: number, formula?: AttributeFormula): Level {
  const sum = (which: keyof Level) =>
    own + (formula ? fromAttributes(formula, (name) => attributeLevel(traits, name)[which]) : 0);
  return { base: sum('base'), current: sum('current') };
}

/** The vital's maximum. */
export function vitalLevel(traits: Traits, rules: LevelRules, name: VitalName): Level {
  const { base: innate, ranks } = traits.vitals[name];
  const boons =
    name === 'health' ? 2 * intOf(traits, 'enlightenment') + intOf(traits, 'gearHealth') : 0;
  const { base, current } = withAttributes(traits, innate + ranks + boons, rules.vitals[name]);
  const { factor, addend } = modifiersOf(traits.enchantments, onStat('vital', VITAL[name]));
  const scaled = fround(fround(current * factor) * vitaeOf(traits.enchantments));
  return { base, current: atLeast(WEAKEST.vital, current, fround(scaled + addend)) };
}

export function isUsable(training: number, rule: Pick<SkillRule, 'usableUntrained'>): boolean {
  return training >= TRAINING.trained || (training === TRAINING.untrained && rule.usableUntrained);
}

function augmentationOf(traits: Traits, id: number): number {
  if (MELEE.includes(id)) return intOf(traits, 'meleeAugmentation');
  if (MAGIC.includes(id)) return intOf(traits, 'magicAugmentation');
  return id === missileWeapons ? intOf(traits, 'missileAugmentation') : 0;
}

function onSkill(id: number): (spell: Enchantment) => boolean {
  const direct = onStat('skill', id);
  return (spell) => {
    if (isMarked(spell, 'attackSkills')) return ATTACKS.includes(id);
    return isMarked(spell, 'defenceSkills') ? DEFENCES.includes(id) : direct(spell);
  };
}

export function skillLevel(traits: Traits, rules: LevelRules, id: number): Level {
  const { training, base: innate, ranks } = traits.skills[id] ?? UNTRAINED;
  const rule = rules.skills.get(id);
  const boons =
    intOf(traits, 'allSkillsAura') +
    10 * augmentationOf(traits, id) +
    (training >= TRAINING.trained ? intOf(traits, 'enlightenment') : 0);
  const formula = rule && isUsable(training, rule) ? rule.formula : undefined;
  const { base, current } = withAttributes(traits, innate + ranks + boons, formula);
  const { factor, addend } = modifiersOf(traits.enchantments, onSkill(id));
  const scaled = fround(fround(current * factor) * vitaeOf(traits.enchantments));
  const enchanted = fround(fround(scaled + sparedBonus(traits, training)) + Math.trunc(addend));
  return { base, current: Number.isFinite(enchanted) ? Math.max(0, round(enchanted)) : 0 };
}

/** What augmentations add to a skill after the spells that multiply, so that vitae spares it. */
export function sparedBonus(traits: Traits, training: number): number {
  const aura = training === TRAINING.specialised ? 2 * intOf(traits, 'specialisedAura') : 0;
  return 5 * intOf(traits, 'jackOfAllTrades') + aura;
}

export interface Burden {
  readonly load: number;
  readonly capacity: number;
  /** 1 is a load of 100%. */
  readonly share: number;
}

export function burdenOn(traits: Traits): Burden {
  const strength = attributeLevel(traits, 'strength').current;
  const capacity = carryingCapacity(strength, intOf(traits, 'carryingAugmentations'));
  const load = intOf(traits, 'load');
  return { load, capacity, share: load === 0 ? 0 : burdenOf(load, capacity) };
}
