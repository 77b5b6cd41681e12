// What is kept of a character's company between visits.

import { z } from 'zod';

/** ACE's limit is 50, for friends. */
export const MAX_LISTED = 200;

const squelch = z.object({ guid: z.uint32(), mask: z.uint32(), wholeAccount: z.boolean() });

export const savedCompany = z.object({
  patron: z.uint32().optional(),
  friends: z.array(z.uint32()).max(MAX_LISTED),
  squelches: z.array(squelch).max(MAX_LISTED),
  /** The mask of what is squelched from everyone. */
  filters: z.uint32(),
});

export type SavedCompany = z.infer<typeof savedCompany>;
