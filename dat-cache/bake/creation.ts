import { BODY_RUNS, dyeKey, type CreationRules, type Dye } from '../../shared/assets/creation.ts';
import { GARMENT_SLOTS, garmentsOf, type CreationTables } from '../../shared/formulas/creation.ts';
import {
  CHAR_GEN_ID,
  charGen,
  clothingTable,
  palette,
  paletteSet,
  SKILL_TABLE_ID,
  skillTable,
  VITAL_TABLE_ID,
  vitalTable,
  type ClothingTable,
} from '../../shared/records/index.ts';
import type { RecordSource } from './record-source.ts';

export function creationTables(source: RecordSource): CreationTables {
  return {
    charGen: source.need('portal', charGen, CHAR_GEN_ID),
    skills: source.need('portal', skillTable, SKILL_TABLE_ID).skills.entries,
  };
}

/** A run is a ramp from dark to light, so its mean stands for it. */
function meanColour(source: RecordSource, { palette: id, offset, count }: Dye): number {
  const run = source.need('portal', palette, id).colors.subarray(offset, offset + count);
  const mean = (shift: number) =>
    Math.round(run.reduce((sum, colour) => sum + ((colour >>> shift) & 0xff), 0) / run.length);
  return (mean(16) << 16) | (mean(8) << 8) | mean(0);
}

export function bakeCreation(source: RecordSource): CreationRules {
  const tables = creationTables(source);
  const paletteSets = new Map<number, readonly number[]>();
  const clothing = new Map<number, ClothingTable>();
  const swatches = new Map<string, number>();

  const addDye = (dye: Dye) => {
    if (swatches.has(dyeKey(dye))) return;
    source.tolerate(() => swatches.set(dyeKey(dye), meanColour(source, dye)));
  };
  const addSet = (id: number, run?: Omit<Dye, 'palette'>) => {
    if (!paletteSets.has(id)) {
      source.tolerate(() => paletteSets.set(id, source.need('portal', paletteSet, id).palettes));
    }
    if (run) for (const shade of paletteSets.get(id) ?? []) addDye({ ...run, palette: shade });
  };
  const addGarment = (id: number, dyes: readonly number[]) => {
    const table = source.tolerate(() => source.need('portal', clothingTable, id));
    if (table) clothing.set(id, table);
    for (const dye of dyes) {
      const recolorings = table?.dyes.entries.get(dye)?.recolorings ?? [];
      for (const [index, { paletteSet: set, ranges }] of recolorings.entries()) {
        addSet(set, index === 0 ? ranges[0] : undefined);
      }
    }
  };

  for (const { genders } of tables.charGen.heritages.entries.values()) {
    for (const gender of genders.entries.values()) {
      addSet(gender.skinPaletteSet, BODY_RUNS.skin);
      for (const id of gender.hairPaletteSets) addSet(id, BODY_RUNS.hair);
      for (const id of gender.eyePalettes) addDye({ ...BODY_RUNS.eyes, palette: id });
      for (const garment of GARMENT_SLOTS.flatMap((slot) => garmentsOf(gender, slot))) {
        addGarment(garment.clothingTable, gender.clothingDyes);
      }
    }
  }
  const vitals = source.need('portal', vitalTable, VITAL_TABLE_ID);
  return { ...tables, vitals, paletteSets, clothing, swatches };
}
