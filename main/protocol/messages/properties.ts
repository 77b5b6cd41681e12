// Changes to one property. Private ones are about the player, and public ones name their object.

import {
  bool32,
  f64,
  i32,
  i64,
  position,
  struct,
  u32,
  u8,
  type Codec,
} from '../../../shared/codec/index.ts';
import { message, QUEUE } from '../layout.ts';
import { attribute, skill, vital } from '../parts/stats.ts';
import { serverText } from '../parts/text.ts';

/** Each property of each object has its own 8-bit counter. */
const counted = struct({ sequence: u8 });

function own<T>(opcode: number, value: Codec<T>) {
  return message(opcode, QUEUE.ui, counted.and({ property: u32, value }));
}

function anyones<T>(opcode: number, value: Codec<T>) {
  return message(opcode, QUEUE.ui, counted.and({ guid: u32, property: u32, value }));
}

export const server = {
  PrivateUpdatePropertyInt: own(0x02cd, i32),
  PublicUpdatePropertyInt: anyones(0x02ce, i32),
  PrivateUpdatePropertyInt64: own(0x02cf, i64),
  PublicUpdatePropertyInt64: anyones(0x02d0, i64),
  PrivateUpdatePropertyBool: own(0x02d1, bool32),
  PublicUpdatePropertyBool: anyones(0x02d2, bool32),
  PrivateUpdatePropertyFloat: own(0x02d3, f64),
  PublicUpdatePropertyFloat: anyones(0x02d4, f64),
  PrivateUpdatePropertyString: message(
    0x02d5,
    QUEUE.ui,
    counted.and({ property: u32 }).align().and({ value: serverText }),
  ),
  // Here alone the property comes before the guid.
  PublicUpdatePropertyString: message(
    0x02d6,
    QUEUE.ui,
    counted.and({ property: u32, guid: u32 }).align().and({ value: serverText }),
  ),
  PrivateUpdatePropertyDataID: own(0x02d7, u32),
  PublicUpdatePropertyDataID: anyones(0x02d8, u32),
  PrivateUpdatePropertyInstanceID: own(0x02d9, u32),
  PublicUpdateInstanceId: anyones(0x02da, u32),
  PrivateUpdatePosition: own(0x02db, position),
  PublicUpdatePosition: anyones(0x02dc, position),
  PrivateUpdateSkill: own(0x02dd, skill),
  PrivateUpdateAttribute: own(0x02e3, attribute),
  PrivateUpdateVital: own(0x02e7, vital),
  PublicUpdateVital: anyones(0x02e8, vital),
  /** The current level of a vital. */
  PrivateUpdateAttribute2ndLevel: own(0x02e9, u32),
};
