import { EXPERIENCE_TABLE_ID, type ExperienceTable } from '../../../shared/records/index.ts';

const HIGHEST_RANK = 100;
const HIGHEST_LEVEL = 50;

/** The total that each rank takes, from rank 0, when the first takes `first`. */
function totals(first: number, highest: number): number[] {
  return Array.from({ length: highest + 1 }, (_, rank) => Math.round(first * rank ** 2.2));
}

/** There is no level 0, and level 1 is free. */
const levels = [0, ...totals(500, HIGHEST_LEVEL - 1)];

export const EXPERIENCE: ExperienceTable = {
  id: EXPERIENCE_TABLE_ID,
  attributes: totals(100, HIGHEST_RANK),
  vitals: totals(70, HIGHEST_RANK),
  trainedSkills: totals(50, HIGHEST_RANK),
  specializedSkills: totals(25, HIGHEST_RANK),
  levels,
  skillCredits: levels.map((_, level) => (level > 0 && level % 2 === 0 ? 1 : 0)),
};
