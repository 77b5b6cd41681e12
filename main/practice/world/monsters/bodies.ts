// The monsters' bodies. Each takes a person's unarmed commands, at a person's speeds and lengths.

import { SOUND_TABLES } from '../sound/ids.ts';

/** ACE's Twitch1. */
export const FLINCH = 0x10000051;

function body(index: number, soundTable: number, radiusM: number, heightM: number) {
  return {
    setup: 0x02000060 + index,
    motionTable: 0x09000060 + index,
    soundTable,
    effectTable: 0x34000060 + index,
    radiusM,
    heightM,
  };
}

export const MONSTER_BODIES = {
  puffcap: body(0, SOUND_TABLES.puffcap, 0.45, 1.25),
  thistlehog: body(1, SOUND_TABLES.thistlehog, 0.55, 1.15),
  mossback: body(2, SOUND_TABLES.mossback, 0.85, 2.1),
  dummy: body(3, SOUND_TABLES.thing, 0.5, 1.9),
} as const;
export type MonsterName = keyof typeof MONSTER_BODIES;
