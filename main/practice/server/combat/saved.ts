// What is saved of a character's magic.

import { z } from 'zod';
import { MAX_WANTED, SPELL_BAR_COUNT } from '../../../../shared/spellbook.ts';

const spells = z.array(z.uint32()).readonly();

export const savedSpellbook = z.object({
  known: spells,
  bars: z.array(spells).length(SPELL_BAR_COUNT).readonly(),
  filters: z.uint32(),
  /** Amounts of components, by weenie. */
  wanted: z.record(z.string().regex(/^\d+$/), z.uint32().max(MAX_WANTED)),
});

export type SavedSpellbook = z.infer<typeof savedSpellbook>;
