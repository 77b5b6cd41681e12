import { array, i64, mapped, struct, u32, type Value } from '../codec/index.ts';

export const EXPERIENCE_TABLE_ID = 0x0e000018;

/** The file stores the highest rank, and ranks start at 0. */
const rankCount = mapped(
  u32,
  (highest) => highest + 1,
  (count) => count - 1,
);
const totals = (count: number) => array(u32, count);

/** The total experience that each rank or level takes, and the skill credits that a level gives. */
export const experienceTable = struct({ id: u32 })
  .countOf('attributes', rankCount)
  .countOf('vitals', rankCount)
  .countOf('trainedSkills', rankCount)
  .countOf('specializedSkills', rankCount)
  .countOf('levels', rankCount)
  .counted('attributes', totals)
  .counted('vitals', totals)
  .counted('trainedSkills', totals)
  .counted('specializedSkills', totals)
  .counted('levels', (count) => array(i64, count))
  .using(({ levels }) => ({ skillCredits: array(u32, levels.length) }));
export type ExperienceTable = Value<typeof experienceTable>;
