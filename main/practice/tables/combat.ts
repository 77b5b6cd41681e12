import { STANCE } from '../../../shared/motion-commands.ts';
import type { CombatTable } from '../../../shared/records/index.ts';
import { BLOWS } from '../world/person/blows.ts';

const ATTACK_TYPE = { punch: 0x1, thrust: 0x2, slash: 0x4, kick: 0x8 } as const;

const atEveryHeight = (stance: number, attackType: number, motions: readonly number[]) =>
  motions.map((motion, step) => ({
    stance,
    height: step + 1,
    attackType,
    minimumSkill: 0,
    motion,
  }));

export const COMBAT_TABLE: CombatTable = {
  id: 0x30000000,
  maneuvers: [
    ...atEveryHeight(STANCE.unarmed, ATTACK_TYPE.punch, BLOWS.rightPunch),
    ...atEveryHeight(STANCE.unarmed, ATTACK_TYPE.kick, BLOWS.kick),
    ...[STANCE.sword, STANCE.swordAndShield].flatMap((stance) => [
      ...atEveryHeight(stance, ATTACK_TYPE.thrust, BLOWS.thrust),
      ...atEveryHeight(stance, ATTACK_TYPE.slash, BLOWS.slash),
      ...atEveryHeight(stance, ATTACK_TYPE.slash, BLOWS.backhand),
    ]),
  ],
};
