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
import { COMPONENT_TYPE, COMPONENT_WEENIES_ID, SPELL_FLAG } from '../../../shared/spell-formula.ts';
import { COMPONENT_WEENIE_BASE } from './items.ts';
import { ATTRIBUTE, SKILL } from './skills.ts';

export const SPELL = {
  brawn: 2,
  mendAnother: 5,
  mend: 6,
  emberBolt: 27,
  blazeBolt: 81,
  swordplay: 418,
  vitae: 666,
  springHeels: 970,
  dash: 982,
  hardiness: 1349,
  homeward: 1635,
  emberArc: 2739,
} as const;

const SPELL_IDS: readonly number[] = Object.values(SPELL);

export const spellIcon = (spell: number) => 0x06000f80 + SPELL_IDS.indexOf(spell);

/** Bits of an enchantment's type. */
const ENCHANTS = {
  attribute: 0x1 | 0x1000 | 0x8000,
  skill: 0x10 | 0x1000 | 0x8000,
  /** Multiplies several stats: skills and vitals. */
  vitae: 0x800000 | 0x4000 | 0x2000 | 0x10 | 0x2,
} as const;

/** What a spell does. The DAT holds only what a client shows. */
export type SpellEffect =
  | { readonly kind: 'heal'; readonly least: number; readonly most: number }
  | { readonly kind: 'bolt'; readonly least: number; readonly most: number; readonly arcs: boolean }
  | { readonly kind: 'enchant'; readonly type: number; readonly key: number; readonly by: number }
  | { readonly kind: 'recall' };

const SCHOOL = { war: 1, life: 2, item: 3, creature: 4 } as const;

export const SCHOOL_SKILLS = new Map<number, number>([
  [SCHOOL.war, SKILL.warMagic],
  [SCHOOL.life, SKILL.lifeMagic],
  [SCHOOL.item, SKILL.itemMagic],
  [SCHOOL.creature, SKILL.creatureMagic],
]);

const PROJECTILE = 2;
const BOOST = 3;
const CREATURES = 0x10;
/** ACE's PlayScript. */
const EFFECT = { attributeUp: 0x06, skillUp: 0x16, healthUp: 0x1f } as const;

export const NO_GESTURE = 0x80000000;
const MOTION = {
  windUp: 0x10000070,
  blast: 0x4000002b,
  handToHeart: 0x4000002d,
  portal: 0x40000038,
} as const;

const { scarab, herb, powder, potion, talisman } = COMPONENT_TYPE;

/** A formula starts with a scarab, whose id is the spell's level, and ends with a talisman. */
export const COMPONENTS = [
  { id: 1, type: scarab, name: 'Clay Beetle', word: '', gesture: NO_GESTURE },
  { id: 2, type: scarab, name: 'Tin Beetle', word: '', gesture: MOTION.windUp },
  { id: 7, type: herb, name: 'Sea Thrift', word: 'Lirra', gesture: NO_GESTURE },
  { id: 8, type: herb, name: 'Fireweed', word: 'Hessa', gesture: NO_GESTURE },
  { id: 25, type: powder, name: 'Ground Shell', word: 'Ven', gesture: NO_GESTURE },
  { id: 37, type: potion, name: 'Fountain Water', word: 'Olo', gesture: NO_GESTURE },
  { id: 49, type: talisman, name: 'Driftwood Charm', word: '', gesture: MOTION.handToHeart },
  { id: 50, type: talisman, name: 'Heron Feather', word: '', gesture: MOTION.portal },
  { id: 51, type: talisman, name: 'Flint Charm', word: '', gesture: MOTION.blast },
].map((component, index) => ({
  ...component,
  weenie: COMPONENT_WEENIE_BASE + component.id,
  icon: 0x06000fc0 + index,
}));

export const COMPONENT_TABLE: SpellComponentTable = {
  id: SPELL_COMPONENT_TABLE_ID,
  components: tableOf(
    COMPONENTS.map(({ id, type, name, word, gesture, icon }) => [
      id,
      {
        ...{ name, icon, type, gesture, word },
        category: type - 1,
        gestureS: gesture === NO_GESTURE ? 0 : 1,
        burnRate: type === scarab || type === talisman ? 0.1 : 1,
      },
    ]),
  ),
};

export const COMPONENT_WEENIES = {
  id: COMPONENT_WEENIES_ID,
  clientIds: tableOf(COMPONENTS.map(({ id, weenie }) => [id, weenie])),
  clientNames: tableOf(COMPONENTS.map(({ id, name }) => [id, name])),
  serverIds: tableOf<number, number>([]),
  serverNames: tableOf<number, string>([]),
};

type Own = Partial<Spell> & Pick<Spell, 'name' | 'description' | 'school' | 'type' | 'category'>;

function spell(id: number, effect: SpellEffect, own: Own) {
  const record: Spell = {
    ...{ spell: id, icon: spellIcon(id), displayOrder: id },
    flags: SPELL_FLAG.beneficial | SPELL_FLAG.selfTargeted,
    formula: [1, 7, 25, 37, 49],
    ...{ baseMana: 10, baseRangeM: 0, rangePerSkillM: 0, power: 1, economyMod: 1 },
    ...{ formulaVersion: 0, componentLoss: 0.1, targetItemTypes: CREATURES, manaPerTarget: 0 },
    ...{ casterEffect: 0, targetEffect: 0, fizzleEffect: 0 },
    ...{ recoveryIntervalS: 0, recoveryAmount: 0 },
    ...own,
  };
  return [id, { record, effect }] as const;
}

const HEALING = { school: SCHOOL.life, type: BOOST, category: 79, targetEffect: EFFECT.healthUp };
const HEAL = { kind: 'heal', least: 10, most: 25 } as const;

const MISSILE_FLAGS = SPELL_FLAG.resistable | SPELL_FLAG.heedsPlayerKillers | SPELL_FLAG.projectile;
const FIRE_MISSILE = {
  ...{ school: SCHOOL.war, type: PROJECTILE, category: 121, flags: MISSILE_FLAGS },
  ...{ baseMana: 5, baseRangeM: 30, rangePerSkillM: 0.7, formula: [1, 8, 25, 37, 51] },
};
const EMBER = { kind: 'bolt', least: 8, most: 15, arcs: false } as const;

const LASTING = {
  ...{ school: SCHOOL.creature, type: SPELL_TYPE.enchantment },
  ...{ durationS: 1800, degradeModifier: 0, degradeLimit: -666 },
};

function raising(
  id: number,
  [stat, key, by]: readonly ['attribute' | 'skill', key: number, by: number],
  own: Partial<Spell> & Pick<Spell, 'name' | 'description' | 'category'>,
) {
  const effect = { kind: 'enchant', type: ENCHANTS[stat], key, by } as const;
  return spell(id, effect, { ...LASTING, targetEffect: EFFECT[`${stat}Up`], ...own });
}

export const GRIMOIRE = new Map([
  spell(SPELL.mend, HEAL, {
    ...HEALING,
    name: 'Mend',
    description: 'Closes your own cuts and grazes, for 10 to 25 health.',
  }),
  spell(SPELL.mendAnother, HEAL, {
    ...HEALING,
    name: 'Mend Another',
    description: "Closes a friend's cuts and grazes, for 10 to 25 health.",
    ...{ flags: SPELL_FLAG.beneficial, baseRangeM: 20 },
  }),
  spell(SPELL.emberBolt, EMBER, {
    ...FIRE_MISSILE,
    name: 'Ember Bolt',
    description: 'Sends a hot coal straight at your target, for 8 to 15 damage.',
  }),
  spell(
    SPELL.emberArc,
    { ...EMBER, arcs: true },
    {
      ...FIRE_MISSILE,
      name: 'Ember Arc',
      description: 'Lobs a hot coal at where your target stands, for 8 to 15 damage.',
      flags: MISSILE_FLAGS | SPELL_FLAG.nonTracking,
    },
  ),
  spell(
    SPELL.blazeBolt,
    { ...EMBER, least: 16, most: 30 },
    {
      ...FIRE_MISSILE,
      name: 'Blaze Bolt',
      description: 'Hurls a whole hearthful, for 16 to 30 damage. A beginner often fumbles it.',
      ...{ baseMana: 10, power: 50, formula: [2, 8, 25, 37, 51] },
    },
  ),
  raising(SPELL.brawn, ['attribute', ATTRIBUTE.strength, 15], {
    name: 'Brawn',
    description: 'Raises your Strength by 15.',
    category: 1,
  }),
  raising(SPELL.hardiness, ['attribute', ATTRIBUTE.endurance, 20], {
    name: 'Hardiness',
    description: 'Raises your Endurance by 20, and with it your health and stamina.',
    category: 3,
  }),
  raising(SPELL.swordplay, ['skill', SKILL.heavyWeapons, 10], {
    name: 'Swordplay',
    description: 'Raises your Heavy Weapons skill by 10.',
    category: 31,
  }),
  raising(SPELL.springHeels, ['skill', SKILL.jump, 20], {
    name: 'Spring Heels',
    description: 'Raises your Jump skill by 20.',
    category: 69,
  }),
  raising(SPELL.dash, ['skill', SKILL.run, 100], {
    name: 'Dash',
    description: 'Raises your Run skill by 100, just long enough to get away.',
    ...{ category: 77, durationS: 15 },
  }),
  spell(
    SPELL.vitae,
    { kind: 'enchant', type: ENCHANTS.vitae, key: 0, by: 1 },
    {
      ...LASTING,
      name: 'Vitae',
      description: 'Dying has left you shaken. Experience will steady you.',
      ...{ category: 204, flags: 0, durationS: -1 },
    },
  ),
  spell(
    SPELL.homeward,
    { kind: 'recall' },
    {
      name: 'Homeward',
      description: 'Carries you back to the lifestone in Larkhaven.',
      ...{ school: SCHOOL.item, type: SPELL_TYPE.portalRecall, category: 201 },
      ...{ baseMana: 30, formula: [1, 7, 25, 37, 50] },
    },
  ),
]);

/** What a new character knows, by the skill that they have trained. */
export const STARTER_SPELLS = new Map<number, readonly number[]>([
  [SKILL.lifeMagic, [SPELL.mend, SPELL.mendAnother]],
  [SKILL.itemMagic, [SPELL.homeward]],
  [SKILL.warMagic, [SPELL.emberBolt, SPELL.emberArc]],
  [SKILL.creatureMagic, [SPELL.brawn, SPELL.swordplay, SPELL.dash]],
]);

export const SPELLS: SpellTable = {
  id: SPELL_TABLE_ID,
  spells: tableOf([...GRIMOIRE].map(([id, { record }]) => [id, record])),
  sets: tableOf([]),
};
