// What a new character may be. A client's choices are indices into these lists.

import {
  array,
  bool8,
  i32,
  list,
  position,
  struct,
  u32,
  u8,
  type Codec,
  type Value,
} from '../codec/index.ts';
import { packedCount, packedTable, packedText, relativeId } from './primitives.ts';

export const CHAR_GEN_ID = 0x0e000002;

const several = <T>(item: Codec<T>) => list(packedCount, item);

const paletteId = relativeId(0x04000000);
const textureId = relativeId(0x05000000);

/** Offsets and counts are in eights, and a count of 0 is the whole palette. */
const subPalette = struct({ palette: paletteId, offset: u8, count: u8 });
const textureChange = struct({ part: u8, from: textureId, to: textureId });
const partChange = struct({ part: u8, gfxObj: relativeId(0x01000000) });

const objDesc = struct({})
  .align()
  .and({ version: u8, subPaletteCount: u8 })
  .countOf('textureChanges', u8)
  .countOf('partChanges', u8)
  .when(({ subPaletteCount }) => subPaletteCount > 0, { palette: paletteId })
  .using(({ subPaletteCount }) => ({ subPalettes: array(subPalette, subPaletteCount) }))
  .counted('textureChanges', (count) => array(textureChange, count))
  .counted('partChanges', (count) => array(partChange, count))
  .align();

export type ObjDesc = Value<typeof objDesc>;

const faces = several(struct({ icon: u32, look: objDesc }));
const gear = several(struct({ name: packedText, clothingTable: u32, weenie: u32 }));

const gender = struct({
  name: packedText,
  scalePercent: u32,
  setup: u32,
  soundTable: u32,
  icon: u32,
  basePalette: u32,
  skinPaletteSet: u32,
  scriptTable: u32,
  motionTable: u32,
  combatTable: u32,
  look: objDesc,
  hairPaletteSets: several(u32),
  hairStyles: several(struct({ icon: u32, bald: bool8, alternateSetup: u32, look: objDesc })),
  eyePalettes: several(u32),
  eyes: several(struct({ icon: u32, baldIcon: u32, look: objDesc, baldLook: objDesc })),
  noses: faces,
  mouths: faces,
  headgear: gear,
  shirts: gear,
  trousers: gear,
  footwear: gear,
  clothingDyes: several(u32),
});

const template = struct({
  name: packedText,
  icon: u32,
  title: u32,
  strength: i32,
  endurance: i32,
  coordination: i32,
  quickness: i32,
  focus: i32,
  self: i32,
  trainedSkills: several(u32),
  specializedSkills: several(u32),
});

const heritage = struct({
  name: packedText,
  icon: u32,
  setup: u32,
  backdropSetup: u32,
  attributeCredits: u32,
  skillCredits: u32,
  primaryStartAreas: several(i32),
  secondaryStartAreas: several(i32),
  /** Where this heritage's costs differ from the SkillTable's. */
  skillCosts: several(struct({ skill: u32, trainedCost: i32, specializedCost: i32 })),
  templates: several(template),
  genders: packedTable(u32, gender),
});

export const charGen = struct({
  id: u32,
  dataId: u32,
  startAreas: several(struct({ name: packedText, locations: several(position) })),
  heritages: packedTable(u32, heritage),
});
export type CharGen = Value<typeof charGen>;
