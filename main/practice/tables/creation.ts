// What a new character may be: a heritage for each town, on the practice world's one body.

import type { CreationTables, Heritage } from '../../../shared/formulas/creation.ts';
import { CHAR_GEN_ID, tableOf, type CharGen, type ObjDesc } from '../../../shared/records/index.ts';
import { SPAWN } from '../world/content.ts';
import { BADGES, faceIcon, hairIcon } from '../world/icons/ids.ts';
import {
  DYES,
  EYE_COLOURS,
  FACE,
  HAIR_COLOURS,
  HAIR_STYLES,
  HEAD_PART,
  PERSON,
  SKIN,
  type Garment,
} from '../world/person/wardrobe.ts';
import { SOUND_TABLES } from '../world/sound/ids.ts';
import { TOWNS } from '../world/waypoints.ts';
import { COMBAT_TABLE } from './combat.ts';
import { garmentIds, GARMENTS } from './items.ts';
import { SKILL, SKILLS } from './skills.ts';

const GENDER = { male: 1, female: 2 } as const;

const PLAIN: ObjDesc = {
  version: 0x11,
  subPaletteCount: 0,
  subPalettes: [],
  textureChanges: [],
  partChanges: [],
};

/** ACE reads the first texture change of each look, so even the default one replaces itself. */
function faces(textures: readonly [number, ...number[]]) {
  return textures.map((to) => ({
    icon: faceIcon(to),
    look: { ...PLAIN, textureChanges: [{ part: HEAD_PART, from: textures[0], to }] },
  }));
}

function gear(garments: readonly Garment[]) {
  return garments.map((garment) => ({
    name: garment.name,
    clothingTable: garment.clothingTable,
    weenie: garmentIds(garment).weenie,
  }));
}

function gender(name: string, icon: number, heads: readonly number[]) {
  const hairTexture = { part: HEAD_PART, from: FACE.hair[0], to: FACE.hair[0] };
  return {
    name,
    scalePercent: 100,
    setup: PERSON.setup,
    soundTable: SOUND_TABLES.person,
    icon,
    basePalette: PERSON.basePalette,
    skinPaletteSet: SKIN.paletteSet,
    scriptTable: PERSON.effectTable,
    motionTable: PERSON.motionTable,
    combatTable: COMBAT_TABLE.id,
    look: PLAIN,
    hairPaletteSets: Object.values(HAIR_COLOURS).map(({ paletteSet }) => paletteSet),
    hairStyles: heads.map((gfxObj) => ({
      icon: hairIcon(gfxObj),
      bald: false,
      alternateSetup: 0,
      look: { ...PLAIN, textureChanges: [hairTexture], partChanges: [{ part: HEAD_PART, gfxObj }] },
    })),
    eyePalettes: EYE_COLOURS.map(({ palette }) => palette),
    eyes: faces(FACE.eyes).map((eyes) => ({ ...eyes, baldIcon: eyes.icon, baldLook: eyes.look })),
    noses: faces(FACE.noses),
    mouths: faces(FACE.mouths),
    headgear: gear(GARMENTS.headgear),
    shirts: gear(GARMENTS.shirts),
    trousers: gear(GARMENTS.trousers),
    footwear: gear(GARMENTS.footwear),
    clothingDyes: Object.values(DYES).map(({ template }) => template),
  };
}

const HEADS: readonly number[] = Object.values(HAIR_STYLES);
const WOMENS_HEADS = new Set([
  HAIR_STYLES.ponytail,
  ...HEADS.filter((head) => head !== HAIR_STYLES.bearded),
]);

/** The ids are among those that ACE knows. */
export const TITLES = { 1: 'Wanderer', 2: 'Ranger', 6: 'Hedge Witch', 7: 'Stranger', 8: 'Soldier' };

/** In the order strength, endurance, coordination, quickness, focus, self. */
type Points = readonly [number, number, number, number, number, number];

function template(
  name: string,
  icon: number,
  title: keyof typeof TITLES,
  [strength, endurance, coordination, quickness, focus, self]: Points,
  specialised: readonly (keyof typeof SKILL)[],
  trained: readonly (keyof typeof SKILL)[],
) {
  return {
    ...{ name, icon, title, strength, endurance, coordination, quickness, focus, self },
    specializedSkills: specialised.map((skill) => SKILL[skill]),
    trainedSkills: trained.map((skill) => SKILL[skill]),
  };
}

const MAGIC = ['creatureMagic', 'itemMagic', 'lifeMagic'] as const;

/** The first is the ready-made one. It can try every way of fighting, and has credits over. */
const TEMPLATES = [
  template(
    'Wanderer',
    BADGES.wanderer,
    1,
    [65, 80, 65, 100, 55, 55],
    ['run'],
    ['meleeDefense', 'heavyWeapons', 'missileWeapons', 'healing', 'warMagic', ...MAGIC],
  ),
  template(
    'Soldier',
    BADGES.soldier,
    8,
    [100, 100, 90, 70, 30, 30],
    ['heavyWeapons', 'meleeDefense', 'healing'],
    ['lightWeapons', 'missileWeapons', 'missileDefense', 'creatureMagic', 'itemMagic'],
  ),
  template(
    'Archer',
    BADGES.archer,
    2,
    [60, 70, 100, 100, 50, 40],
    ['missileWeapons', 'meleeDefense', 'run', 'jump'],
    ['heavyWeapons', 'missileDefense', 'healing', 'creatureMagic', 'itemMagic'],
  ),
  template(
    'Hedge Witch',
    BADGES.witch,
    6,
    [40, 70, 40, 70, 100, 100],
    ['warMagic', 'manaConversion'],
    ['meleeDefense', 'healing', ...MAGIC],
  ),
  template('Custom', BADGES.custom, 7, [10, 10, 10, 10, 10, 10], [], []),
];

const START_AREAS = [
  { name: TOWNS.larkhaven.name, locations: [SPAWN] },
  ...[TOWNS.sand, TOWNS.snow].map(({ name, arrival }) => ({ name, locations: [arrival] })),
];

/** `knack` is a skill that it has for nothing. Its own town is the one with the first outing. */
function heritage(name: string, icon: number, knack: number): Heritage {
  return {
    name,
    icon,
    setup: PERSON.setup,
    backdropSetup: 0,
    attributeCredits: 420,
    skillCredits: 72,
    primaryStartAreas: [0],
    secondaryStartAreas: [1, 2],
    skillCosts: [{ skill: knack, trainedCost: 0, specializedCost: 4 }],
    templates: TEMPLATES,
    genders: tableOf([
      [GENDER.male, gender('Male', BADGES.male, HEADS)],
      [GENDER.female, gender('Female', BADGES.female, [...WOMENS_HEADS])],
    ]),
  };
}

export const CHAR_GEN: CharGen = {
  id: CHAR_GEN_ID,
  dataId: 0,
  startAreas: START_AREAS,
  heritages: tableOf([
    [1, heritage('Islander', BADGES.islander, SKILL.healing)],
    [2, heritage('Sandfolk', BADGES.sandfolk, SKILL.manaConversion)],
    [3, heritage('Snowfolk', BADGES.snowfolk, SKILL.missileDefense)],
  ]),
};

export const CREATION: CreationTables = { charGen: CHAR_GEN, skills: SKILLS.skills.entries };
