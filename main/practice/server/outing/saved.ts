import { z } from 'zod';

export const savedOuting = z.object({
  hints: z.boolean(),
  /** The names of the steps that have been done, in any order. */
  done: z.array(z.string()),
});
export type SavedOuting = z.infer<typeof savedOuting>;
