// What is saved of a character's things. Each has a new guid on every visit.

import { z } from 'zod';

export const SHORTCUT_SLOTS = 18;
export const MAX_WRITING_LENGTH = 1000;

const amount = z.int32().min(0);
const short = z.int().min(0).max(0xffff);
const writing = z.string().max(MAX_WRITING_LENGTH);

/** The properties in which an item can come to differ from its weenie. */
export const ownProperties = z
  .object({
    ...{ name: writing, inscription: writing, scribe: writing },
    ...{ stackSize: short.min(1), structure: short, mana: amount, value: amount },
    ...{ dye: short, shade: z.number(), workmanship: amount, piecesSalvaged: short.min(1) },
  })
  .partial();

const page = z.object({ author: z.uint32(), authorName: writing, text: writing });
export type Page = z.infer<typeof page>;

const plainItem = z.object({
  weenie: z.uint32(),
  own: ownProperties.default({}),
  /** Where it is worn or held. */
  location: z.uint32().optional(),
  pages: z.array(page).optional(),
  shortcuts: z.array(short.max(SHORTCUT_SLOTS - 1)).optional(),
});

const savedItem = plainItem.extend({ contents: z.array(plainItem).optional() });
export type SavedItem = z.infer<typeof savedItem>;

export const savedPossessions = z.array(savedItem);
