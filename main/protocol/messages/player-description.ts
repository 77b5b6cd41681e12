// Everything about one's own character, sent once on entering the world.

import {
  bool32,
  f32,
  f64,
  i32,
  i64,
  list,
  position,
  struct,
  u32,
  type Codec,
  type Reader,
} from '../../../shared/codec/index.ts';
import { event } from '../layout.ts';
import { characterOptions } from '../parts/options.ts';
import { attribute, enchantment, enchantments, skill, vital } from '../parts/stats.ts';
import { serverText } from '../parts/text.ts';
import { contents, hashTable } from '../parts/values.ts';

const properties = struct({ flags: u32, weenieType: u32 })
  .flagged('flags', 0x01, { ints: hashTable(64, i32) })
  .flagged('flags', 0x80, { int64s: hashTable(64, i64) })
  .flagged('flags', 0x02, { bools: hashTable(32, bool32) })
  .flagged('flags', 0x04, { floats: hashTable(32, f64) })
  .flagged('flags', 0x10, { strings: hashTable(32, serverText) })
  .flagged('flags', 0x08, { dataIds: hashTable(32, u32) })
  .flagged('flags', 0x40, { guids: hashTable(32, u32) })
  .flagged('flags', 0x20, { positions: hashTable(16, position) });

const attributes = struct({ flags: u32 })
  .flagged('flags', 0x001, { strength: attribute })
  .flagged('flags', 0x002, { endurance: attribute })
  .flagged('flags', 0x004, { quickness: attribute })
  .flagged('flags', 0x008, { coordination: attribute })
  .flagged('flags', 0x010, { focus: attribute })
  .flagged('flags', 0x020, { self: attribute })
  .flagged('flags', 0x040, { health: vital })
  .flagged('flags', 0x080, { stamina: vital })
  .flagged('flags', 0x100, { mana: vital });

const activeEnchantments = struct({ flags: u32 })
  .flagged('flags', 0x1, { multiplying: enchantments })
  .flagged('flags', 0x2, { adding: enchantments })
  .flagged('flags', 0x8, { cooldowns: enchantments })
  .flagged('flags', 0x4, { vitae: enchantment });

const equipped = list(u32, struct({ guid: u32, location: u32, coverage: u32 }));

const CARRIED_BYTES = 8;
const EQUIPPED_BYTES = 12;
const LOWEST_GUID = 0x50000000;
/** Room for 1,300 worn items or 2,000 in the main pack, which holds about 110. */
const MAX_POSSESSION_BYTES = 16_384;

/** How many possessions there are, if both of their lists start at `start` and end the message. */
function countPossessions({ view }: Reader, start: number): number | undefined {
  let at = start;
  let total = 0;
  for (const stride of [CARRIED_BYTES, EQUIPPED_BYTES]) {
    if (at + 4 > view.byteLength) return undefined;
    const count = view.getUint32(at, true);
    const end = at + 4 + count * stride;
    if (end > view.byteLength) return undefined;
    for (at += 4; at < end; at += stride) {
      if (view.getUint32(at, true) < LOWEST_GUID) return undefined;
    }
    total += count;
  }
  return at === view.byteLength ? total : undefined;
}

/**
 * Ends where the possessions begin. A tail of those lists can pass for the whole, so the reading
 * that finds the most possessions is the true one.
 */
const windowLayout: Codec<Uint8Array> = {
  read(reader) {
    const { length } = reader.source;
    let best = { start: -1, count: 0 };
    for (
      let start = Math.max(reader.offset, length - MAX_POSSESSION_BYTES);
      start < length;
      start++
    ) {
      const count = countPossessions(reader, start);
      if (count !== undefined && count >= best.count) best = { start, count };
    }
    if (best.start < 0) reader.fail('no list of possessions follows the window layout');
    return reader.bytes(best.start - reader.offset);
  },
  write: (writer, value) => writer.bytes(value),
};

export const server = {
  PlayerDescription: event(
    0x0013,
    struct({ properties, flags: u32, hasHealth: bool32 })
      .flagged('flags', 0x001, { attributes })
      .flagged('flags', 0x002, { skills: hashTable(32, skill) })
      .flagged('flags', 0x100, { spells: hashTable(64, f32) })
      .flagged('flags', 0x200, { enchantments: activeEnchantments })
      .and({ options: characterOptions(serverText, windowLayout), inventory: contents, equipped }),
  ),
};
