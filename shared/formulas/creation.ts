// What a new character may be, by the rules that ACE applies to the DATs' tables.

import type { CharGen } from '../records/char-gen.ts';
import type { Skill } from '../records/skill-table.ts';
import type { SkillTrait } from './levels.ts';
import { ATTRIBUTE_NAMES, capitalised, TRAINING, type AttributeName } from './stats.ts';

export interface CreationTables {
  readonly charGen: CharGen;
  readonly skills: ReadonlyMap<number, Skill>;
}

type ValueOf<Table> = Table extends { readonly entries: ReadonlyMap<number, infer V> } ? V : never;
export type Heritage = ValueOf<CharGen['heritages']>;
export type Gender = ValueOf<Heritage['genders']>;

export const GARMENT_SLOTS = ['headgear', 'shirt', 'pants', 'footwear'] as const;
export type GarmentSlot = (typeof GARMENT_SLOTS)[number];

export const FEATURES = ['hairStyle', 'hairColor', 'eyes', 'eyeColor', 'nose', 'mouth'] as const;
export type Feature = (typeof FEATURES)[number];

/**
 * Features and styles are indices into the gender's lists, a garment's colour is a dye's id, and
 * shades run from 0 to 1.
 */
export type Looks = Readonly<
  Record<
    Feature | `${GarmentSlot}${'Style' | 'Color'}` | `${'skin' | 'hair' | GarmentSlot}Shade`,
    number
  >
>;

export interface Choices {
  readonly heritage: number;
  readonly gender: number;
  readonly template: number;
  readonly startArea: number;
  readonly looks: Looks;
  readonly attributes: Readonly<Record<AttributeName, number>>;
  /** The training of each skill, by its id. */
  readonly skills: readonly number[];
}

export const NO_HEADGEAR = 0xffffffff;
/** ACE throws out a client that sends any other number of skills. */
export const SKILL_SLOTS = 55;
export const STARTING_ATTRIBUTE = { least: 10, most: 100 } as const;

const FEATURE_WORDS: Record<Feature, string> = {
  hairStyle: 'hair style',
  hairColor: 'hair colour',
  eyes: 'eyes',
  eyeColor: 'eye colour',
  nose: 'nose',
  mouth: 'mouth',
};

export function featureCount(gender: Gender, feature: Feature): number {
  const { hairStyles, hairPaletteSets, eyes, eyePalettes, noses, mouths } = gender;
  const face = { eyes, eyeColor: eyePalettes, nose: noses, mouth: mouths };
  return { hairStyle: hairStyles, hairColor: hairPaletteSets, ...face }[feature].length;
}

export function garmentsOf(gender: Gender, slot: GarmentSlot): Gender['shirts'] {
  const { headgear, shirts: shirt, trousers: pants, footwear } = gender;
  return { headgear, shirt, pants, footwear }[slot];
}

/** What is worn, from the head down. */
export function outfitOf(gender: Gender, looks: Looks) {
  return GARMENT_SLOTS.flatMap((slot) => {
    const garment = garmentsOf(gender, slot)[looks[`${slot}Style`]];
    return garment
      ? { ...garment, slot, dye: looks[`${slot}Color`], shade: looks[`${slot}Shade`] }
      : [];
  });
}

/** The one of a set's palettes that a shade from 0 to 1 picks. */
export function shadeIn<Shade>(shades: readonly Shade[], shade: number): Shade | undefined {
  return shades[Math.trunc((shades.length - 0.000001) * shade)];
}

export function startAreasOf({ primaryStartAreas, secondaryStartAreas }: Heritage): number[] {
  return [...new Set([...primaryStartAreas, ...secondaryStartAreas])];
}

/** In all, so that the cost of specialising includes that of training. */
export function skillCost(heritage: Heritage, id: number, skill: Skill, training: number): number {
  // A heritage's own cost of specialising is on top of training. The SkillTable's is not.
  const own = heritage.skillCosts.find((cost) => cost.skill === id);
  const trained = (own ?? skill).trainedCost;
  const specialised = own ? trained + own.specializedCost : skill.specializedCost;
  if (training === TRAINING.specialised) return specialised;
  return training === TRAINING.trained ? trained : 0;
}

export function skillCreditsLeft(
  tables: CreationTables,
  heritage: Heritage,
  skills: Choices['skills'],
): number {
  return [...tables.skills].reduce(
    (left, [id, skill]) => left - skillCost(heritage, id, skill, skills[id] ?? TRAINING.absent),
    heritage.skillCredits,
  );
}

export function attributeCreditsLeft(heritage: Heritage, points: Choices['attributes']): number {
  return ATTRIBUTE_NAMES.reduce((left, name) => left - points[name], heritage.attributeCredits);
}

/** Training at creation gives five ranks, and specialising ten points that are not ranks. */
export function startingSkill(training: number): SkillTrait {
  if (training === TRAINING.trained) return { training, base: 0, ranks: 5, experienceSpent: 526 };
  const base = training === TRAINING.specialised ? 10 : 0;
  return { training, base, ranks: 0, experienceSpent: 0 };
}

function looksProblem(gender: Gender, looks: Looks): string | undefined {
  // A body with none of a feature, or no clothes, is sent index 0 for them.
  const lacks = (count: number, index: number) => index >= Math.max(1, count);
  const feature = FEATURES.find((each) => lacks(featureCount(gender, each), looks[each]));
  if (feature) return `That choice of ${FEATURE_WORDS[feature]} is not on offer.`;
  const slot = GARMENT_SLOTS.find((each) => {
    const style = looks[`${each}Style`];
    const bare = each === 'headgear' && style === NO_HEADGEAR;
    return !bare && lacks(garmentsOf(gender, each).length, style);
  });
  if (slot) return `That choice of ${slot === 'pants' ? 'trousers' : slot} is not on offer.`;
  const shades = (['skin', 'hair', ...GARMENT_SLOTS] as const).map((of) => looks[`${of}Shade`]);
  return shades.every((shade) => shade >= 0 && shade <= 1) ? undefined : 'Shades run from 0 to 1.';
}

function attributesProblem(heritage: Heritage, points: Choices['attributes']): string | undefined {
  const { least, most } = STARTING_ATTRIBUTE;
  const stray = ATTRIBUTE_NAMES.find((name) => points[name] < least || points[name] > most);
  if (stray) return `${capitalised(stray)} must be from ${least} to ${most}, not ${points[stray]}.`;
  const over = -attributeCreditsLeft(heritage, points);
  if (over <= 0) return undefined;
  return `The attributes add up to ${over} more than the ${heritage.attributeCredits} allowed.`;
}

function skillsProblem(tables: CreationTables, heritage: Heritage, skills: Choices['skills']) {
  if (skills.length !== SKILL_SLOTS) {
    return `A character has ${SKILL_SLOTS} skill slots, not ${skills.length}.`;
  }
  const stray = skills.findIndex(
    (training, id) =>
      training > TRAINING.specialised || (training !== TRAINING.absent && !tables.skills.has(id)),
  );
  if (stray >= 0) return `Skill ${stray} can't be taken in that way.`;
  const over = -skillCreditsLeft(tables, heritage, skills);
  if (over <= 0) return undefined;
  return `The skills cost ${over} more than the ${heritage.skillCredits} credits allowed.`;
}

/** Why a server would refuse these choices, if it would. */
export function creationProblem(tables: CreationTables, choices: Choices): string | undefined {
  const heritage = tables.charGen.heritages.entries.get(choices.heritage);
  if (!heritage) return `There is no heritage ${choices.heritage}.`;
  const gender = heritage.genders.entries.get(choices.gender);
  if (!gender) return `${heritage.name} has no gender ${choices.gender}.`;
  if (!heritage.templates[choices.template]) {
    return `${heritage.name} has no template ${choices.template}.`;
  }
  if (!tables.charGen.startAreas[choices.startArea]?.locations.length) {
    return `There is no starting town ${choices.startArea}.`;
  }
  return (
    looksProblem(gender, choices.looks) ??
    attributesProblem(heritage, choices.attributes) ??
    skillsProblem(tables, heritage, choices.skills)
  );
}
