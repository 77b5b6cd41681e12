import type { Newcomer } from '../../shared/assets/newcomer.ts';
import { CHAR_GEN_ID, charGen, SKILL_TABLE_ID, skillTable } from '../../shared/records/index.ts';
import type { RecordSource } from './record-source.ts';

/** ACE throws out a client that sends any other number of skills. */
const SKILL_SLOTS = 55;
const TRAINING = { absent: 0, untrained: 1, trained: 2, specialised: 3 } as const;

/** The first heritage and gender, in the first template that spends the most on attributes. */
export function bakeNewcomer(source: RecordSource): Newcomer {
  const { heritages } = source.need('portal', charGen, CHAR_GEN_ID);
  const skills = source.need('portal', skillTable, SKILL_TABLE_ID).skills.entries;
  const [heritage, people] = [...heritages.entries].sort(([a], [b]) => a - b)[0] ?? [];
  const [gender, body] = [...(people?.genders.entries ?? [])].sort(([a], [b]) => a - b)[0] ?? [];
  const [chosen] = (people?.templates ?? [])
    .map(({ strength, endurance, coordination, quickness, focus, self, ...lists }, template) => {
      const attributes = { strength, endurance, coordination, quickness, focus, self };
      const spent = Object.values(attributes).reduce((sum, points) => sum + points);
      return { ...lists, template, attributes, spent };
    })
    .sort((a, b) => b.spent - a.spent);
  if (heritage === undefined || gender === undefined || !chosen) {
    throw new Error('their CharGen table offers no heritage, gender or template');
  }

  const training = (id: number) => {
    const skill = skills.get(id);
    if (!skill) return TRAINING.absent;
    if (chosen.specializedSkills.includes(id)) return TRAINING.specialised;
    const free = skill.trainedCost === 0 && skill.offeredAtCreation;
    return free || chosen.trainedSkills.includes(id) ? TRAINING.trained : TRAINING.untrained;
  };
  return {
    heritage,
    gender,
    template: chosen.template,
    attributes: chosen.attributes,
    startArea: people?.primaryStartAreas[0] ?? 0,
    clothingDye: body?.clothingDyes[0] ?? 0,
    skills: Array.from({ length: SKILL_SLOTS }, (_, id) => training(id)),
  };
}
