import type { AttributeFormula } from '../records/skill-table.ts';

export interface SkillRule {
  readonly formula: AttributeFormula;
  /** Whether attributes count toward it for someone who has not trained it. */
  readonly usableUntrained: boolean;
}

/** The SkillTable, by skill id. */
export type SkillRules = ReadonlyMap<number, SkillRule>;
