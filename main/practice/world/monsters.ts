// The monsters' bodies. Each takes a person's unarmed commands, at a person's speeds and lengths.

function body(index: number, radiusM: number, heightM: number) {
  return {
    setup: 0x02000060 + index,
    motionTable: 0x09000060 + index,
    soundTable: 0x20000060 + index,
    effectTable: 0x34000060 + index,
    radiusM,
    heightM,
  };
}

export const MONSTER_BODIES = {
  puffcap: body(0, 0.45, 1.25),
  thistlehog: body(1, 0.55, 1.15),
  mossback: body(2, 0.85, 2.1),
  dummy: body(3, 0.5, 1.9),
} as const;
export type MonsterName = keyof typeof MONSTER_BODIES;
