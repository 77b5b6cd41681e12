// Spells and their components. Spell ids are the ones that ACE has fixed; the words are ours.

import {
  SPELL_COMPONENT_TABLE_ID,
  SPELL_TABLE_ID,
  SPELL_TYPE,
  tableOf,
  type Spell,
  type SpellComponentTable,
  type SpellTable,
} from '../../../shared/records/index.ts';
import { COMPONENT_WEENIE_BASE } from './items.ts';

export const SPELL = {
  mend: 6,
  vitae: 666,
  emberBolt: 27,
  homeward: 1635,
  emberArc: 2739,
} as const;

const SCHOOL = { war: 1, life: 2, item: 3, creature: 4 } as const;
const BENEFICIAL_TO_SELF = 0x4 | 0x8;
const VITAE_CATEGORY = 204;
const PROJECTILE = 2;
const BOOST = 3;
const HEALTH_UP_EFFECT = 0x1f;

const MOTION = {
  none: 0x80000000,
  blast: 0x4000002b,
  handToHeart: 0x4000002d,
  portal: 0x40000038,
} as const;

/** A formula starts with a scarab, of which id 1 means level one, and ends with a talisman. */
export const COMPONENTS = [
  { id: 1, type: 1, name: 'Clay Beetle', word: '', gesture: MOTION.none },
  { id: 7, type: 2, name: 'Sea Thrift', word: 'Lirra', gesture: MOTION.none },
  { id: 8, type: 2, name: 'Fireweed', word: 'Hessa', gesture: MOTION.none },
  { id: 25, type: 3, name: 'Ground Shell', word: 'Ven', gesture: MOTION.none },
  { id: 37, type: 4, name: 'Fountain Water', word: 'Olo', gesture: MOTION.none },
  { id: 49, type: 5, name: 'Driftwood Charm', word: '', gesture: MOTION.handToHeart },
  { id: 50, type: 5, name: 'Heron Feather', word: '', gesture: MOTION.portal },
  { id: 51, type: 5, name: 'Flint Charm', word: '', gesture: MOTION.blast },
].map((component) => ({ ...component, weenie: COMPONENT_WEENIE_BASE + component.id }));

export const COMPONENT_TABLE: SpellComponentTable = {
  id: SPELL_COMPONENT_TABLE_ID,
  components: tableOf(
    COMPONENTS.map(({ id, type, name, word, gesture }) => [
      id,
      {
        name,
        category: type - 1,
        icon: 0,
        type,
        gesture,
        gestureS: gesture === MOTION.none ? 0 : 1,
        word,
        burnRate: 0.25,
      },
    ]),
  ),
};

export const COMPONENT_WEENIES = {
  id: 0x27000002,
  clientIds: tableOf(COMPONENTS.map(({ id, weenie }) => [id, weenie])),
  clientNames: tableOf(COMPONENTS.map(({ id, name }) => [id, name])),
  serverIds: tableOf<number, number>([]),
  serverNames: tableOf<number, string>([]),
};

function spell(
  id: number,
  own: Partial<Spell> & Pick<Spell, 'name' | 'description' | 'school' | 'type' | 'category'>,
): [number, Spell] {
  const defaults = {
    spell: id,
    icon: 0,
    flags: BENEFICIAL_TO_SELF,
    baseMana: 10,
    baseRangeM: 0,
    rangePerSkillM: 0,
    power: 1,
    economyMod: 1,
    formulaVersion: 0,
    componentLoss: 0.01,
    formula: [1, 7, 25, 37, 49],
    casterEffect: 0,
    targetEffect: 0,
    fizzleEffect: 0,
    recoveryIntervalS: 0,
    recoveryAmount: 0,
    displayOrder: id,
    targetItemTypes: 0,
    manaPerTarget: 0,
  };
  return [id, { ...defaults, ...own }];
}

/** Can be resisted, heeds the rules on harming players, and is a projectile. */
const MISSILE_FLAGS = 0x1 | 0x2 | 0x100;
const NON_TRACKING = 0x1000;

const FIRE_MISSILE = {
  school: SCHOOL.war,
  type: PROJECTILE,
  category: 121,
  flags: MISSILE_FLAGS,
  baseMana: 5,
  baseRangeM: 30,
  rangePerSkillM: 0.7,
  targetItemTypes: 0x10,
  formula: [1, 8, 25, 37, 51],
};

export const SPELLS: SpellTable = {
  id: SPELL_TABLE_ID,
  spells: tableOf([
    spell(SPELL.mend, {
      name: 'Mend',
      description: 'Closes your own cuts and grazes.',
      school: SCHOOL.life,
      type: BOOST,
      category: 67,
      targetEffect: HEALTH_UP_EFFECT,
    }),
    spell(SPELL.emberBolt, {
      ...FIRE_MISSILE,
      name: 'Ember Bolt',
      description: 'Sends a hot coal straight at your target.',
    }),
    spell(SPELL.emberArc, {
      ...FIRE_MISSILE,
      name: 'Ember Arc',
      description: 'Lobs a hot coal at where your target stands.',
      flags: MISSILE_FLAGS | NON_TRACKING,
    }),
    spell(SPELL.vitae, {
      name: 'Vitae',
      description: 'Dying has left you shaken. Experience will steady you.',
      school: SCHOOL.creature,
      type: SPELL_TYPE.enchantment,
      category: VITAE_CATEGORY,
      flags: 0,
      durationS: -1,
      degradeModifier: 0,
      degradeLimit: -666,
    }),
    spell(SPELL.homeward, {
      name: 'Homeward',
      description: 'Carries you back to the place that you call home.',
      school: SCHOOL.item,
      type: SPELL_TYPE.portalRecall,
      category: 201,
      baseMana: 30,
      formula: [1, 7, 25, 37, 50],
    }),
  ]),
  sets: tableOf([]),
};
