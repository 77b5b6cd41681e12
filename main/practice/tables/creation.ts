// What a new character may be: one heritage, on the practice world's one body.

import { CHAR_GEN_ID, tableOf, type CharGen, type ObjDesc } from '../../../shared/records/index.ts';
import { SPAWN } from '../world/content.ts';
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
import { COMBAT_TABLE } from './combat.ts';
import { garmentIds, GARMENTS } from './items.ts';
import { SKILL } from './skills.ts';

const HERITAGE = 1;
const GENDER = { male: 1, female: 2 } as const;

const PLAIN: ObjDesc = {
  version: 0x11,
  subPaletteCount: 0,
  subPalettes: [],
  textureChanges: [],
  partChanges: [],
};

/** ACE reads the first texture change of each look, so even the default one replaces itself. */
function faceLooks(textures: readonly [number, ...number[]]): ObjDesc[] {
  return textures.map((to) => ({
    ...PLAIN,
    textureChanges: [{ part: HEAD_PART, from: textures[0], to }],
  }));
}

function gear(garments: readonly Garment[]) {
  return garments.map((garment) => ({
    name: garment.name,
    clothingTable: garment.clothingTable,
    weenie: garmentIds(garment).weenie,
  }));
}

function gender(name: string) {
  const hairTexture = { part: HEAD_PART, from: FACE.hair[0], to: FACE.hair[0] };
  return {
    name,
    scalePercent: 100,
    setup: PERSON.setup,
    soundTable: SOUND_TABLES.person,
    icon: 0,
    basePalette: PERSON.basePalette,
    skinPaletteSet: SKIN.paletteSet,
    scriptTable: PERSON.effectTable,
    motionTable: PERSON.motionTable,
    combatTable: COMBAT_TABLE.id,
    look: PLAIN,
    hairPaletteSets: Object.values(HAIR_COLOURS).map(({ paletteSet }) => paletteSet),
    hairStyles: Object.values(HAIR_STYLES).map((gfxObj) => ({
      icon: 0,
      bald: false,
      alternateSetup: 0,
      look: { ...PLAIN, textureChanges: [hairTexture], partChanges: [{ part: HEAD_PART, gfxObj }] },
    })),
    eyePalettes: EYE_COLOURS.map(({ palette }) => palette),
    eyes: faceLooks(FACE.eyes).map((look) => ({ icon: 0, baldIcon: 0, look, baldLook: look })),
    noses: faceLooks(FACE.noses).map((look) => ({ icon: 0, look })),
    mouths: faceLooks(FACE.mouths).map((look) => ({ icon: 0, look })),
    headgear: gear(GARMENTS.headgear),
    shirts: gear(GARMENTS.shirts),
    trousers: gear(GARMENTS.trousers),
    footwear: gear(GARMENTS.footwear),
    clothingDyes: Object.values(DYES).map(({ template }) => template),
  };
}

const TEMPLATES = [
  {
    name: 'Wanderer',
    icon: 0,
    title: 1,
    strength: 60,
    endurance: 70,
    coordination: 60,
    quickness: 100,
    focus: 20,
    self: 20,
    trainedSkills: [
      SKILL.meleeDefense,
      SKILL.magicDefense,
      SKILL.healing,
      SKILL.jump,
      SKILL.run,
      SKILL.lightWeapons,
    ],
    specializedSkills: [],
  },
  {
    name: 'Hedge Witch',
    icon: 0,
    title: 1,
    strength: 20,
    endurance: 50,
    coordination: 20,
    quickness: 60,
    focus: 90,
    self: 90,
    trainedSkills: [
      SKILL.magicDefense,
      SKILL.manaConversion,
      SKILL.jump,
      SKILL.run,
      SKILL.itemMagic,
    ],
    specializedSkills: [SKILL.lifeMagic],
  },
];

export const CHAR_GEN: CharGen = {
  id: CHAR_GEN_ID,
  dataId: 0,
  startAreas: [{ name: 'Larkhaven', locations: [SPAWN] }],
  heritages: tableOf([
    [
      HERITAGE,
      {
        name: 'Islander',
        icon: 0,
        setup: PERSON.setup,
        backdropSetup: 0,
        attributeCredits: 330,
        skillCredits: 52,
        primaryStartAreas: [0],
        secondaryStartAreas: [],
        skillCosts: [],
        templates: TEMPLATES,
        genders: tableOf([
          [GENDER.male, gender('Male')],
          [GENDER.female, gender('Female')],
        ]),
      },
    ],
  ]),
};
