import type { CombatTable } from '../../../shared/records/index.ts';

const HAND_COMBAT = 0x8000003c;
const PUNCH = 0x1;
const KICK = 0x8;
/** Each is followed by its medium and its low form. */
const ATTACK_HIGH_1 = 0x10000062;
const ATTACK_HIGH_2 = 0x10000065;

const atEveryHeight = (attackType: number, highMotion: number) =>
  [0, 1, 2].map((step) => ({
    stance: HAND_COMBAT,
    height: step + 1,
    attackType,
    minimumSkill: 0,
    motion: highMotion + step,
  }));

export const UNARMED_COMBAT: CombatTable = {
  id: 0x30000000,
  maneuvers: [...atEveryHeight(PUNCH, ATTACK_HIGH_1), ...atEveryHeight(KICK, ATTACK_HIGH_2)],
};
