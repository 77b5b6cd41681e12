// Carrying, wearing, stacking, giving, using and salvaging things.

import { bool32, f32, f64, i32, list, struct, u32, u8 } from '../../../shared/codec/index.ts';
import { action, event, message, QUEUE } from '../layout.ts';
import { contents, oneError, oneObject, u32List } from '../parts/values.ts';

const inContainer = oneObject.and({ container: u32, slot: i32 });
const wielded = oneObject.and({ location: u32 });

export const server = {
  InventoryRemoveObject: message(0x0024, QUEUE.ui, oneObject),
  SetStackSize: message(
    0x0197,
    QUEUE.ui,
    struct({ sequence: u8, guid: u32, stackSize: u32, value: u32 }),
  ),
  InventoryPutObjInContainer: event(0x0022, inContainer.and({ slotKind: u32 })),
  WieldObject: event(0x0023, wielded),
  CloseGroundContainer: event(0x0052, oneObject),
  InventoryServerSaveFailed: event(0x00a0, oneObject.include(oneError)),
  ViewContents: event(0x0196, oneObject.and({ contents })),
  InventoryPutObjectIn3D: event(0x019a, oneObject),
  UseDone: event(0x01c7, oneError),
  QueryItemManaResponse: event(0x0264, oneObject.and({ fraction: f32, success: bool32 })),
  SalvageOperationsResult: event(
    0x02b4,
    struct({
      skill: u32,
      refused: u32List,
      results: list(u32, struct({ material: u32, workmanship: f64, units: u32 })),
      bonusPercent: i32,
    }),
  ),
};

export const client = {
  PutItemInContainer: action(0x0019, inContainer),
  GetAndWieldItem: action(0x001a, wielded),
  DropItem: action(0x001b, oneObject),
  UseWithTarget: action(0x0035, oneObject.and({ target: u32 })),
  Use: action(0x0036, oneObject),
  StackableMerge: action(0x0054, oneObject.and({ target: u32, amount: i32 })),
  StackableSplitToContainer: action(0x0055, inContainer.and({ amount: i32 })),
  StackableSplitTo3D: action(0x0056, oneObject.and({ amount: i32 })),
  GiveObjectRequest: action(0x00cd, struct({ target: u32, guid: u32, amount: i32 })),
  NoLongerViewingContents: action(0x0195, oneObject),
  StackableSplitToWield: action(0x019b, wielded.and({ amount: i32 })),
  QueryItemMana: action(0x0263, oneObject),
  /** Salvages the items, whatever its name suggests. */
  CreateTinkeringTool: action(0x027d, struct({ tool: u32, items: u32List })),
};
