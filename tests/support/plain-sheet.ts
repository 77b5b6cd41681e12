// A sheet for servers that tests script themselves. It runs as fast as a ready-made character.

import { runRate } from '../../shared/formulas/movement.ts';
import type { ServerMessage } from '../../main/protocol/index.ts';

const ATTRIBUTE = 55;
const SKILLS = { jump: { id: 22, ranks: 45 }, run: { id: 24, ranks: 60 } } as const;
const TRAINED = 2;
const CREATURE = 10;
const NAME = 1;
const MAX_HEALTH = Math.round(ATTRIBUTE / 2);

export const RUN_RATE = runRate(ATTRIBUTE + SKILLS.run.ranks, 0);

export function playerDescription(name: string): ServerMessage {
  const attribute = { ranks: 0, base: ATTRIBUTE, experienceSpent: 0 };
  const vital = (current: number) => ({ ...attribute, base: 0, current });
  const skill = { training: TRAINED, experienceSpent: 0, base: 0, lastDifficulty: 0, lastUsedS: 0 };
  return {
    name: 'PlayerDescription',
    fields: {
      properties: { flags: 0, weenieType: CREATURE, strings: { [NAME]: name } },
      flags: 0,
      hasHealth: true,
      attributes: {
        flags: 0,
        ...{ strength: attribute, endurance: attribute, quickness: attribute },
        ...{ coordination: attribute, focus: attribute, self: attribute },
        health: vital(MAX_HEALTH),
        stamina: vital(ATTRIBUTE),
        mana: vital(ATTRIBUTE),
      },
      skills: Object.fromEntries(
        Object.values(SKILLS).map(({ id, ranks }) => [id, { ...skill, ranks }]),
      ),
      options: { flags: 0, options: 0, spellBars: Array.from({ length: 8 }, () => []) },
      inventory: [],
      equipped: [],
    },
  };
}
