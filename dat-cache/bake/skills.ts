import { skillRulesOf, type SkillRules } from '../../shared/assets/skills.ts';
import {
  CHAR_GEN_ID,
  charGen,
  enumMapper,
  EXPERIENCE_TABLE_ID,
  experienceTable,
  hashText,
  SKILL_TABLE_ID,
  skillTable,
  stringTable,
  VITAL_TABLE_ID,
  vitalTable,
} from '../../shared/records/index.ts';
import { TITLE_KEYS_ID, TITLE_WORDS_ID } from '../../shared/records/titles.ts';
import type { RecordSource } from './record-source.ts';

function titlesIn(source: RecordSource): SkillRules['titles'] {
  const keys = source.find('portal', enumMapper, TITLE_KEYS_ID)?.names.entries ?? [];
  const words = source.find('language', stringTable, TITLE_WORDS_ID)?.phrases.entries;
  return new Map(
    [...keys].flatMap(([id, key]) => {
      const name = words?.get(hashText(key))?.parts[0];
      return name ? [[id, name] as const] : [];
    }),
  );
}

function peoplesIn(source: RecordSource): SkillRules['peoples'] {
  const heritages = source.find('portal', charGen, CHAR_GEN_ID)?.heritages.entries ?? [];
  return new Map(
    [...heritages].map(([id, { name, genders }]) => [
      id,
      new Map([...genders.entries].map(([gender, body]) => [gender, `${body.name} ${name}`])),
    ]),
  );
}

export function bakeSkills(source: RecordSource): SkillRules {
  return {
    skills: skillRulesOf(source.need('portal', skillTable, SKILL_TABLE_ID).skills.entries),
    vitals: source.need('portal', vitalTable, VITAL_TABLE_ID),
    experience: source.tolerate(() => source.need('portal', experienceTable, EXPERIENCE_TABLE_ID)),
    titles: source.tolerate(() => titlesIn(source)) ?? new Map(),
    peoples: source.tolerate(() => peoplesIn(source)) ?? new Map(),
  };
}
