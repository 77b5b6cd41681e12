// Attacks, their results, and death.

import { bool32, f32, f64, i64, struct, u32 } from '../../../shared/codec/index.ts';
import { action, empty, event, message, QUEUE } from '../layout.ts';
import { serverText } from '../parts/text.ts';
import { oneError, oneObject } from '../parts/values.ts';

const obituary = struct({ text: serverText });
const opponent = struct({ opponentName: serverText });
const hit = opponent.and({ damageType: u32, healthFraction: f64, damage: u32 });
const manner = { critical: bool32, conditions: i64 };

/** `power` runs from 0 to 1, and is accuracy for a missile. */
const attack = struct({ target: u32, height: u32, power: f32 });

export const server = {
  PlayerKilled: message(0x019e, QUEUE.ui, obituary.and({ victim: u32, killer: u32 })),
  AttackDone: event(0x01a7, oneError),
  VictimNotification: event(0x01ac, obituary),
  KillerNotification: event(0x01ad, obituary),
  AttackerNotification: event(0x01b1, hit.and(manner)),
  DefenderNotification: event(0x01b2, hit.and({ bodyPart: u32 }).and(manner)),
  EvasionAttackerNotification: event(0x01b3, opponent),
  EvasionDefenderNotification: event(0x01b4, opponent),
  CombatCommenceAttack: event(0x01b8, empty),
  UpdateHealth: event(0x01c0, oneObject.and({ fraction: f32 })),
};

export const client = {
  TargetedMeleeAttack: action(0x0008, attack),
  TargetedMissileAttack: action(0x000a, attack),
  ChangeCombatMode: action(0x0053, struct({ mode: u32 })),
  CancelAttack: action(0x01b7, empty),
  QueryHealth: action(0x01bf, oneObject),
  Suicide: action(0x0279, empty),
  EnterPkLite: action(0x028f, empty),
};
