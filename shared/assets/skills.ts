import type { VitalName } from '../formulas/stats.ts';
import type { ExperienceTable } from '../records/experience-table.ts';
import type { AttributeFormula, Skill } from '../records/skill-table.ts';

export interface SkillRule extends Pick<Skill, 'name' | 'description' | 'icon' | 'trainedCost'> {
  readonly formula: AttributeFormula;
  /** Whether attributes count toward it for someone who has not trained it. */
  readonly usableUntrained: boolean;
}

/** The tables that a character's sheet is reckoned by. */
export interface SkillRules {
  readonly skills: ReadonlyMap<number, SkillRule>;
  readonly vitals: Readonly<Record<VitalName, AttributeFormula>>;
  /** Missing if its record can't be read. */
  readonly experience: ExperienceTable | undefined;
  /** By id. They are in the language file, which a player may lack. */
  readonly titles: ReadonlyMap<number, string>;
  /** Such as `Female Islander`, by heritage and then gender. */
  readonly peoples: ReadonlyMap<number, ReadonlyMap<number, string>>;
}

const UNTRAINED = 1;

export function skillRulesOf(skills: ReadonlyMap<number, Skill>): SkillRules['skills'] {
  return new Map(
    [...skills].map(([id, { name, description, icon, trainedCost, formula, minimumTraining }]) => {
      const usableUntrained = minimumTraining === UNTRAINED;
      return [id, { name, description, icon, trainedCost, formula, usableUntrained }];
    }),
  );
}
