// Attributes, vitals and skills. The ids are the protocol's; the wording and costs are ours.

import {
  SKILL_TABLE_ID,
  tableOf,
  VITAL_TABLE_ID,
  type AttributeFormula,
  type Skill,
  type SkillTable,
  type VitalTable,
} from '../../../shared/records/index.ts';

export const ATTRIBUTE = {
  strength: 1,
  endurance: 2,
  quickness: 3,
  coordination: 4,
  focus: 5,
  self: 6,
} as const;

/** ACE adds skills 1 to 5 and 9 to 13 itself, and stops if a table already has them. */
export const SKILL = {
  meleeDefense: 6,
  missileDefense: 7,
  magicDefense: 15,
  manaConversion: 16,
  healing: 21,
  jump: 22,
  run: 24,
  creatureMagic: 31,
  itemMagic: 32,
  lifeMagic: 33,
  warMagic: 34,
  heavyWeapons: 44,
  lightWeapons: 45,
  missileWeapons: 47,
} as const;

const { strength, endurance, quickness, coordination, focus, self } = ATTRIBUTE;

function sumOver(divisor: number, attribute1: number, attribute2 = 0): AttributeFormula {
  return { bonus: 0, weight1: 1, weight2: attribute2 ? 1 : 0, divisor, attribute1, attribute2 };
}

export const VITALS: VitalTable = {
  id: VITAL_TABLE_ID,
  health: sumOver(2, endurance),
  stamina: sumOver(1, endurance),
  mana: sumOver(1, self),
};

const CATEGORY = { combat: 1, other: 2, magic: 3 } as const;

function skill(
  category: keyof typeof CATEGORY,
  name: string,
  cost: number,
  formula: AttributeFormula,
  description: string,
): Skill {
  return {
    name,
    description,
    icon: 0,
    formula,
    trainedCost: cost,
    specializedCost: cost * 2,
    category: CATEGORY[category],
    offeredAtCreation: true,
    minimumTraining: category === 'magic' ? 2 : 1,
    upperBound: 900,
    lowerBound: 120,
    learnRate: 1,
  };
}

const spellcraft = sumOver(4, focus, self);

export const SKILLS: SkillTable = {
  id: SKILL_TABLE_ID,
  skills: tableOf([
    [
      SKILL.meleeDefense,
      skill(
        'combat',
        'Melee Defense',
        8,
        sumOver(3, quickness, coordination),
        'Be elsewhere when the blow lands.',
      ),
    ],
    [
      SKILL.missileDefense,
      skill(
        'combat',
        'Missile Defense',
        4,
        sumOver(5, quickness, coordination),
        'Duck in good time.',
      ),
    ],
    [
      SKILL.magicDefense,
      skill('combat', 'Magic Defense', 2, sumOver(7, focus, self), 'Shrug off a spell.'),
    ],
    [
      SKILL.manaConversion,
      skill('magic', 'Mana Conversion', 4, sumOver(6, focus, self), 'Make your mana go further.'),
    ],
    [
      SKILL.healing,
      skill('other', 'Healing', 4, sumOver(3, focus, coordination), 'Bind a wound properly.'),
    ],
    [
      SKILL.jump,
      skill('other', 'Jump', 2, sumOver(2, strength, coordination), 'Clear a taller fence.'),
    ],
    [SKILL.run, skill('other', 'Run', 2, sumOver(1, quickness), 'Get there sooner.')],
    [
      SKILL.creatureMagic,
      skill('magic', 'Creature Enchantment', 8, spellcraft, 'Change what a body can do.'),
    ],
    [
      SKILL.itemMagic,
      skill('magic', 'Item Enchantment', 8, spellcraft, 'Charm your gear, and find your way home.'),
    ],
    [SKILL.lifeMagic, skill('magic', 'Life Magic', 10, spellcraft, 'Mend and shelter the living.')],
    [
      SKILL.warMagic,
      skill('magic', 'War Magic', 12, spellcraft, 'Throw the weather at your enemies.'),
    ],
    [
      SKILL.heavyWeapons,
      skill(
        'combat',
        'Heavy Weapons',
        6,
        sumOver(3, strength, coordination),
        'Swing something weighty.',
      ),
    ],
    [
      SKILL.lightWeapons,
      skill(
        'combat',
        'Light Weapons',
        4,
        sumOver(3, strength, coordination),
        'Fight with fists or a short blade.',
      ),
    ],
    [
      SKILL.missileWeapons,
      skill('combat', 'Missile Weapons', 6, sumOver(2, coordination), 'Hit what you aim at.'),
    ],
  ]),
};
