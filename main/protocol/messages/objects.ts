// Objects coming, changing and going, and the effects that play on them.

import { f32, struct, u16, u32 } from '../../../shared/codec/index.ts';
import { message, QUEUE } from '../layout.ts';
import { physicsDescription, weenieDescription } from '../parts/description.ts';
import { dressing } from '../parts/dressing.ts';
import { oneObject } from '../parts/values.ts';

const wholeObject = oneObject.and({
  dressing,
  physics: physicsDescription,
  weenie: weenieDescription,
});

export const server = {
  CreateObject: message(0xf745, QUEUE.world, wholeObject),
  UpdateObject: message(0xf7db, QUEUE.world, wholeObject),
  DeleteObject: message(
    0xf747,
    QUEUE.world,
    oneObject.and({ sequences: struct({ instance: u16 }) }).align(),
  ),
  ObjDescEvent: message(
    0xf625,
    QUEUE.world,
    oneObject.and({ dressing, sequences: struct({ instance: u16, appearance: u16 }) }),
  ),
  ParentEvent: message(
    0xf749,
    QUEUE.world,
    struct({
      parent: u32,
      child: u32,
      location: u32,
      placement: u32,
      sequences: struct({ parentInstance: u16, childPosition: u16 }),
    }),
  ),
  PickupEvent: message(
    0xf74a,
    QUEUE.world,
    oneObject.and({ sequences: struct({ instance: u16, position: u16 }) }),
  ),
  SetState: message(
    0xf74b,
    QUEUE.world,
    oneObject.and({ state: u32, sequences: struct({ instance: u16, state: u16 }) }),
  ),
  Sound: message(0xf750, QUEUE.world, oneObject.and({ sound: u32, volume: f32 })),
  PlayEffect: message(0xf755, QUEUE.world, oneObject.and({ effect: u32, intensity: f32 })),
  /** Fog or a sound, for the whole world. */
  AdminEnvirons: message(0xea60, QUEUE.ui, struct({ change: u32 })),
};

export const client = {
  ForceObjectDescSend: message(0xf6ea, QUEUE.control, oneObject),
};
