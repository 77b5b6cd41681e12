import type { SkillRules } from '../../shared/assets/skills.ts';
import { SKILL_TABLE_ID, skillTable } from '../../shared/records/index.ts';
import type { RecordSource } from './record-source.ts';

const UNTRAINED = 1;

export function bakeSkills(source: RecordSource): SkillRules {
  const { entries } = source.need('portal', skillTable, SKILL_TABLE_ID).skills;
  return new Map(
    [...entries].map(([id, { formula, minimumTraining }]) => [
      id,
      { formula, usableUntrained: minimumTraining <= UNTRAINED },
    ]),
  );
}
