import { STARTER_GEAR } from '../catalogue/index.ts';
import { STARTER_SPELLS } from '../tables/magic.ts';
import { SKILL } from '../tables/skills.ts';

/**
 * What each trained skill gives a new character. Jump costs nothing, so everyone has its gear.
 * ACE's own list names retail items, and it logs a warning for every one that a world lacks.
 */
export function starterGearJson(): string {
  const gear = STARTER_GEAR.map(({ weenie, count }) => ({ weenieId: weenie.id, stacksize: count }));
  const schools = [...STARTER_SPELLS].map(([id, spells]) => ({
    ...{ id, gear: [], heritage: [] },
    spells: spells.map((spellId) => ({ spellId })),
  }));
  const skills = [{ id: SKILL.jump, gear, heritage: [], spells: [] }, ...schools];
  return `${JSON.stringify({ skills }, null, 2)}\n`;
}
