// Vitals and skills. The ids are the protocol's; the wording and costs are ours.

import { sumOver } from '../../../shared/formulas/levels.ts';
import { ATTRIBUTE, SKILL } from '../../../shared/formulas/stats.ts';
import {
  SKILL_TABLE_ID,
  tableOf,
  VITAL_TABLE_ID,
  type AttributeFormula,
  type Skill,
  type SkillTable,
  type VitalTable,
} from '../../../shared/records/index.ts';
import { skillIcon } from '../world/icons/ids.ts';

export { ATTRIBUTE, SKILL };

const { strength, endurance, quickness, coordination, focus, self } = ATTRIBUTE;

export const VITALS: VitalTable = {
  id: VITAL_TABLE_ID,
  health: sumOver(2, endurance),
  stamina: sumOver(1, endurance),
  mana: sumOver(1, self),
};

const CATEGORY = { combat: 1, other: 2, magic: 3 } as const;
/** Specialising doubles a skill's cost, or adds this if that is more. */
const LEAST_SPECIALISING_COST = 4;

const NO_ATTRIBUTES = { ...sumOver(1, 0), weight1: 0 };
const agility = (divisor: number) => sumOver(divisor, quickness, coordination);
const might = (divisor: number) => sumOver(divisor, strength, coordination);
const will = (divisor: number) => sumOver(divisor, focus, self);

type Row = [name: string, cost: number, formula: AttributeFormula, description: string];

/** ACE adds skills 1 to 5 and 9 to 13 itself, and stops if a table already has them. */
const ROWS: Record<keyof typeof CATEGORY, Partial<Record<keyof typeof SKILL, Row>>> = {
  combat: {
    meleeDefense: ['Melee Defense', 8, agility(3), 'Be elsewhere when the blow lands.'],
    missileDefense: ['Missile Defense', 4, agility(5), 'Duck in good time.'],
    magicDefense: ['Magic Defense', 0, will(7), 'Shrug off a spell.'],
    heavyWeapons: ['Heavy Weapons', 6, might(3), 'Swing a sword, or anything weighty.'],
    lightWeapons: ['Light Weapons', 4, might(3), 'Fight with fists or a short blade.'],
    missileWeapons: ['Missile Weapons', 6, sumOver(2, coordination), 'Hit what you aim at.'],
  },
  other: {
    healing: ['Healing', 4, sumOver(3, focus, coordination), 'Bind a wound properly.'],
    jump: ['Jump', 0, might(2), 'Clear a taller fence.'],
    run: ['Run', 0, sumOver(1, quickness), 'Get there sooner.'],
    salvaging: ['Salvaging', 0, NO_ATTRIBUTES, 'Get more from what you break up.'],
  },
  magic: {
    manaConversion: ['Mana Conversion', 4, will(6), 'Make your mana go further.'],
    creatureMagic: ['Creature Enchantment', 8, will(4), 'Change what a body can do.'],
    itemMagic: ['Item Enchantment', 8, will(4), 'Charm your gear, and find your way home.'],
    lifeMagic: ['Life Magic', 10, will(4), 'Mend and shelter the living.'],
    warMagic: ['War Magic', 12, will(4), 'Throw the weather at your enemies.'],
  },
};

function skill(id: number, category: number, [name, cost, formula, description]: Row): Skill {
  return {
    name,
    description,
    icon: skillIcon(id),
    formula,
    trainedCost: cost,
    specializedCost: cost + Math.max(cost, LEAST_SPECIALISING_COST),
    category,
    offeredAtCreation: true,
    minimumTraining: category === CATEGORY.magic ? 2 : 1,
    upperBound: 900,
    lowerBound: 120,
    learnRate: 1,
  };
}

export const SKILLS: SkillTable = {
  id: SKILL_TABLE_ID,
  skills: tableOf(
    (['combat', 'other', 'magic'] as const).flatMap((category) =>
      Object.entries(ROWS[category]).map(([key, row]) => {
        const id = SKILL[key as keyof typeof SKILL];
        return [id, skill(id, CATEGORY[category], row)] as const;
      }),
    ),
  ),
};
