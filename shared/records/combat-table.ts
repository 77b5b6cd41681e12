import { list, struct, u32, type Value } from '../codec/index.ts';

const maneuver = struct({
  stance: u32,
  height: u32,
  attackType: u32,
  minimumSkill: u32,
  motion: u32,
});

/** Which motion makes each attack. */
export const combatTable = struct({ id: u32, maneuvers: list(u32, maneuver) });
export type CombatTable = Value<typeof combatTable>;
