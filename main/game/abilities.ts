// How fast the player runs and how high they jump.

import { burdenOf, carryingCapacity, runRate } from '../../shared/formulas/movement.ts';
import { MOTION, shortMotion, type ServerFields, type ServerMessage } from '../protocol/index.ts';
import { isPlausibleRate } from '../world/bearing.ts';
import type { Abilities } from '../world/pilot.ts';

const SKILL = { jump: 22, run: 24 } as const;
const PROPERTY = { load: 5, carryingAugmentations: 230 } as const;

export const UNKNOWN_ABILITIES: Abilities = { runRate: 1, jumpSkill: 0, burden: 0 };

function described({ attributes, skills, properties }: ServerFields<'PlayerDescription'>) {
  const level = (stat?: { base: number; ranks: number }) => (stat ? stat.base + stat.ranks : 0);
  const strength = level(attributes?.strength);
  const ints = properties.ints ?? {};
  const capacity = carryingCapacity(strength, ints[PROPERTY.carryingAugmentations] ?? 0);
  const burden = burdenOf(ints[PROPERTY.load] ?? 0, capacity);
  const spring = Math.round((strength + level(attributes?.coordination)) / 2);
  return {
    runRate: runRate(level(attributes?.quickness) + level(skills?.[SKILL.run]), burden),
    jumpSkill: spring + level(skills?.[SKILL.jump]),
    burden,
  };
}

export function abilitiesAfter(
  { name, fields }: ServerMessage,
  player: number | undefined,
  before: Abilities,
): Abilities {
  if (name === 'PlayerDescription') return described(fields);
  if (name !== 'UpdateMotion' || fields.guid !== player || fields.movement.kind !== 'state') {
    return before;
  }
  // The echo of our own run carries the server's rate, which takes in spells and tiredness.
  const { forwardCommand, forwardSpeed = 1 } = fields.movement.state;
  const runs = forwardCommand === shortMotion(MOTION.runForward) && forwardSpeed > 0;
  return runs && isPlausibleRate(forwardSpeed) ? { ...before, runRate: forwardSpeed } : before;
}
