import type { CreationTables } from '../formulas/creation.ts';
import type { ClothingTable } from '../records/clothing-table.ts';
import type { VitalTable } from '../records/skill-table.ts';

/** The run of a palette that a choice of colour replaces. */
export interface Dye {
  readonly palette: number;
  readonly offset: number;
  readonly count: number;
}

/** The rules for a new character, and all that it takes to show one. */
export interface CreationRules extends CreationTables {
  readonly vitals: VitalTable;
  /** Each of these three leaves out what can't be read. */
  readonly paletteSets: ReadonlyMap<number, readonly number[]>;
  readonly clothing: ReadonlyMap<number, ClothingTable>;
  /** A colour that stands for each dye, as 0xRRGGBB, by `dyeKey`. */
  readonly swatches: ReadonlyMap<string, number>;
}

/** The runs that every body's own colours fill. */
export const BODY_RUNS = {
  skin: { offset: 0, count: 192 },
  hair: { offset: 192, count: 64 },
  eyes: { offset: 256, count: 64 },
} as const;

export function dyeKey({ palette, offset }: Dye): string {
  return `${palette} ${offset}`;
}
