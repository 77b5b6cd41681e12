// All that lasts of a character between visits. It is plain data, which is changed in place.

import { z } from 'zod';
import { DEFAULT_OPTION_WORDS } from '../../../../shared/character-options.ts';
import { looksSchema } from '../../../../shared/formulas/creation-schema.ts';
import { ATTRIBUTE_NAMES, byName, VITAL_NAMES } from '../../../../shared/formulas/stats.ts';
import { MAX_NAME_LENGTH } from '../../../../shared/ipc/limits.ts';
import { isCellId, type Position } from '../../../../shared/space/position.ts';
import { savedSpellbook } from '../combat/saved.ts';
import { savedCompany } from '../company/saved.ts';
import { savedOuting } from '../outing/saved.ts';
import { savedPossessions } from '../possessions/saved.ts';

/** Each number is held to what its field on the wire can carry. */
const word = z.uint32();
const short = z.int().min(0).max(0xffff);
const total = z.int().min(0);
const id = z.string().regex(/^\d{1,5}$/);
const single = z.float32();

const position: z.ZodType<Position> = z.object({
  cell: word.refine(isCellId),
  origin: z.tuple([single, single, single]),
  rotation: z.tuple([single, single, single, single]),
});

const trait = z.object({ base: short, ranks: short, experienceSpent: word });

const enchantment = z.object({
  spell: short,
  layer: short,
  category: short,
  power: word,
  startS: z.number(),
  durationS: z.number(),
  caster: word,
  modifier: z.object({ flags: word, key: word, value: single }),
});

const savedSheet = z.object({
  attributes: z.object(byName(ATTRIBUTE_NAMES, () => trait)),
  vitals: z.object(byName(VITAL_NAMES, () => trait.extend({ current: word }))),
  skills: z.record(id, trait.extend({ training: z.int().min(0).max(3) })),
  /** By property id. */
  ints: z.record(id, z.int32()),
  totalExperience: total.default(0),
  unspentExperience: total.default(0),
  enchantments: z.array(enchantment).default([]),
  options: z.tuple([word, word]).readonly().default(DEFAULT_OPTION_WORDS),
  title: word.default(0),
  titles: z.array(word).default([]),
});
export type SavedSheet = z.infer<typeof savedSheet>;

export const savedCharacter = z.object({
  guid: word,
  account: z.string(),
  name: z.string().min(1).max(MAX_NAME_LENGTH),
  heritage: word,
  gender: word,
  looks: looksSchema,
  position,
  /** Where recall and death lead. As on ACE, it is at first where they started. */
  sanctuary: position,
  logins: total.default(0),
  deaths: total.default(0),
  /** These two are in Unix time. Until the second, a deleted character can be restored. */
  playedAtS: z.number().default(0),
  goneAtS: z.number().optional(),
  sheet: savedSheet,
  spellbook: savedSpellbook.optional(),
  possessions: savedPossessions.optional(),
  company: savedCompany.optional(),
  outing: savedOuting.optional(),
});
export type Character = z.infer<typeof savedCharacter>;
