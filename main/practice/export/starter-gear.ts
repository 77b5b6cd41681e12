import { STARTER_SPELLS } from '../tables/magic.ts';

/**
 * The spells that each trained skill gives a new character. Their gear is in the weenie that they
 * are made from. ACE's own list names retail items, and it logs a warning for each that is missing.
 */
export function starterGearJson(): string {
  const skills = [...STARTER_SPELLS].map(([id, spells]) => ({
    ...{ id, gear: [], heritage: [] },
    spells: spells.map((spellId) => ({ spellId })),
  }));
  return `${JSON.stringify({ skills }, null, 2)}\n`;
}
