import { skillRulesOf, type SkillRules } from '../../shared/assets/skills.ts';
import {
  EXPERIENCE_TABLE_ID,
  experienceTable,
  SKILL_TABLE_ID,
  skillTable,
  VITAL_TABLE_ID,
  vitalTable,
} from '../../shared/records/index.ts';
import type { RecordSource } from './record-source.ts';

export function bakeSkills(source: RecordSource): SkillRules {
  return {
    skills: skillRulesOf(source.need('portal', skillTable, SKILL_TABLE_ID).skills.entries),
    vitals: source.need('portal', vitalTable, VITAL_TABLE_ID),
    experience: source.tolerate(() => source.need('portal', experienceTable, EXPERIENCE_TABLE_ID)),
    titles: new Map(),
  };
}
