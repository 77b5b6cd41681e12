// Whole sets of choices for a new character that keep to the rules.

import {
  attributeCreditsLeft,
  NO_HEADGEAR,
  SKILL_SLOTS,
  skillCost,
  startAreasOf,
  startingSkill,
  type Choices,
  type CreationTables,
  type Gender,
  type Heritage,
  type Looks,
} from './creation.ts';
import { UNRAISED } from './levels.ts';
import { ATTRIBUTE_NAMES, byName, TRAINING, VITAL_NAMES } from './stats.ts';

type Build = Pick<Choices, 'template' | 'attributes' | 'skills'>;

export function sortedEntries<Value>(table: ReadonlyMap<number, Value>): [number, Value][] {
  return [...table].sort(([a], [b]) => a - b);
}

/** A skill that costs nothing is always trained. */
export function leastTraining(tables: CreationTables, heritage: Heritage, id: number): number {
  const skill = tables.skills.get(id);
  if (!skill) return TRAINING.absent;
  const free = skill.offeredAtCreation && skillCost(heritage, id, skill, TRAINING.trained) === 0;
  return free ? TRAINING.trained : TRAINING.untrained;
}

export function buildOf(
  tables: CreationTables,
  heritage: Heritage,
  template: number,
): Build | undefined {
  const chosen = heritage.templates[template];
  if (!chosen) return undefined;
  const training = (id: number) => {
    const least = leastTraining(tables, heritage, id);
    if (least === TRAINING.absent) return least;
    if (chosen.specializedSkills.includes(id)) return TRAINING.specialised;
    return chosen.trainedSkills.includes(id) ? TRAINING.trained : least;
  };
  return {
    template,
    attributes: byName(ATTRIBUTE_NAMES, (name) => chosen[name]),
    skills: Array.from({ length: SKILL_SLOTS }, (_, id) => training(id)),
  };
}

/** The first of the templates that spend the most on attributes. Retail's very first is blank. */
export function fullestBuild(tables: CreationTables, heritage: Heritage): Build | undefined {
  const left = ({ attributes }: Build) => attributeCreditsLeft(heritage, attributes);
  return heritage.templates
    .flatMap((_, template) => buildOf(tables, heritage, template) ?? [])
    .sort((a, b) => left(a) - left(b))[0];
}

/** What a character is made of on their first day. */
export function startingTraits({ skills }: CreationTables, choices: Choices) {
  const training = (id: number) => Math.max(TRAINING.untrained, choices.skills[id] ?? 0);
  return {
    attributes: byName(ATTRIBUTE_NAMES, (name) => ({
      ...UNRAISED,
      base: choices.attributes[name],
    })),
    vitals: byName(VITAL_NAMES, () => ({ ...UNRAISED, current: 0 })),
    skills: Object.fromEntries([...skills.keys()].map((id) => [id, startingSkill(training(id))])),
    ints: {},
    enchantments: [],
  };
}

export function plainLooks({ clothingDyes }: Gender): Looks {
  const [first = 0, second = first] = clothingDyes;
  return {
    ...{ eyes: 0, nose: 0, mouth: 0, hairColor: 0, eyeColor: 0, hairStyle: 0 },
    ...{ headgearStyle: NO_HEADGEAR, shirtStyle: 0, pantsStyle: 0, footwearStyle: 0 },
    ...{ headgearColor: first, shirtColor: first, pantsColor: second, footwearColor: second },
    ...{ skinShade: 0.3, hairShade: 0.3, headgearShade: 0 },
    ...{ shirtShade: 0.1, pantsShade: 0.1, footwearShade: 0.9 },
  };
}

/** The first gender of a heritage, by default the first, in its fullest template. */
export function readyMade(tables: CreationTables, wanted?: number): Choices | undefined {
  const heritages = sortedEntries(tables.charGen.heritages.entries);
  const [heritage, people] = heritages.find(([id]) => id === (wanted ?? id)) ?? [];
  if (heritage === undefined || !people) return undefined;
  const [gender, body] = sortedEntries(people.genders.entries)[0] ?? [];
  const build = fullestBuild(tables, people);
  if (gender === undefined || !body || !build) return undefined;
  const startArea = startAreasOf(people)[0] ?? 0;
  return { heritage, gender, startArea, looks: plainLooks(body), ...build };
}
