import { SPELL } from '../tables/magic.ts';
import { SKILL } from '../tables/skills.ts';
import { GEAR } from '../world/content.ts';
import { COIN_WEENIE } from './goods.ts';

/**
 * What each trained skill gives a new character. ACE's own list names retail items, and it logs a
 * warning for every one that a world lacks.
 */
export function starterGearJson(): string {
  const grant = (id: number, gear: readonly object[], spellIds: readonly number[]) => ({
    id,
    gear,
    heritage: [],
    spells: spellIds.map((spellId) => ({ spellId })),
  });
  const one = ({ weenie }: { weenie: number }) => ({ weenieId: weenie, stacksize: 1 });
  const skills = [
    grant(SKILL.jump, [{ weenieId: COIN_WEENIE, stacksize: 100 }], []),
    grant(SKILL.lifeMagic, [], [SPELL.mend]),
    grant(SKILL.itemMagic, [], [SPELL.homeward]),
    grant(SKILL.warMagic, [one(GEAR.wand)], [SPELL.emberBolt, SPELL.emberArc]),
    grant(SKILL.heavyWeapons, [one(GEAR.sword), one(GEAR.shield)], []),
    grant(SKILL.missileWeapons, [one(GEAR.bow), { ...one(GEAR.arrow), stacksize: 100 }], []),
  ];
  return `${JSON.stringify({ skills }, null, 2)}\n`;
}
