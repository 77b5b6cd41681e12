// Fellowships: small parties that can share experience and loot.

import { bool32, i32, struct, u32 } from '../../../shared/codec/index.ts';
import { action, empty, event } from '../layout.ts';
import { clientText, serverText } from '../parts/text.ts';
import { hashEntries, hashTable, oneObject } from '../parts/values.ts';

const fellow = oneObject.and({
  pendingExperience: u32,
  pendingLuminance: u32,
  level: u32,
  maxHealth: u32,
  maxStamina: u32,
  maxMana: u32,
  health: u32,
  stamina: u32,
  mana: u32,
  /** Not 0 when the fellow shares loot. */
  lootFlags: u32,
  name: serverText,
});

/** A quest's hold on the membership. */
const lock = struct({ name: serverText })
  .filler(u32, 0)
  .filler(u32, 0)
  .filler(u32, 0)
  .and({ unixTimeS: u32, sequence: u32 });

const fellowship = struct({
  fellows: hashEntries(16, fellow),
  name: serverText,
  leader: u32,
  sharesExperience: bool32,
  sharesEvenly: bool32,
  open: bool32,
  locked: bool32,
  /** When each former fellow left a locked fellowship, in Unix time. */
  departed: hashTable(32, i32),
  locks: hashEntries(32, lock),
});

export const server = {
  FellowshipQuit: event(0x00a3, oneObject),
  FellowshipDismiss: event(0x00a4, oneObject),
  FellowshipFellowUpdateDone: event(0x01c9, empty),
  /** Has no body if the player has just left. */
  FellowshipFullUpdate: event(0x02be, empty.trailing({ fellowship })),
  FellowshipDisband: event(0x02bf, empty),
  FellowshipUpdateFellow: event(0x02c0, struct({ fellow, updateType: u32 })),
};

export const client = {
  FellowshipCreate: action(0x00a2, struct({ name: clientText, sharesExperience: bool32 })),
  FellowshipQuit: action(0x00a3, struct({ disband: bool32 })),
  FellowshipDismiss: action(0x00a4, oneObject),
  FellowshipRecruit: action(0x00a5, oneObject),
  FellowshipUpdateRequest: action(0x00a6, struct({ panelOpen: bool32 })),
  FellowshipAssignNewLeader: action(0x0290, oneObject),
  FellowshipChangeOpenness: action(0x0291, struct({ open: bool32 })),
};
