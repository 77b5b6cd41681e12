// The settings that the server keeps for a character.

import {
  array,
  bool32,
  EncodeError,
  f64,
  i32,
  list,
  mapped,
  struct,
  u32,
  type Codec,
} from '../../../shared/codec/index.ts';
import { hashTable, layeredSpell, u32List } from './values.ts';

export const shortcut = struct({ slot: u32, guid: u32 }).include(layeredSpell);

/** The game gained spell bars over the years, and each number of them has its own flag. */
const SPELL_BARS = [
  { flag: 0x400, count: 8 },
  { flag: 0x010, count: 7 },
  { flag: 0x004, count: 5 },
  { flag: 0, count: 1 },
] as const;
const SPELL_BAR_FLAGS = 0x414;

function spellBarCount(flags: number): number {
  return SPELL_BARS.find(({ flag }) => flags & flag)?.count ?? 1;
}

function spellBarFlag(bars: number): number {
  const era = SPELL_BARS.find(({ count }) => count === bars);
  if (!era) throw new EncodeError(`there can be 1, 5, 7 or 8 spell bars, not ${bars}`);
  return era.flag;
}

/**
 * `windowLayout` is the client's own record of its windows. ACE stores it unread and returns it
 * with no length, so each direction has its own way to find where it ends.
 */
export function characterOptions(text: Codec<string>, windowLayout: Codec<Uint8Array>) {
  const extras = struct({ flags: u32 })
    .flagged('flags', 0x1, { ints: hashTable(8, i32) })
    .flagged('flags', 0x2, { bools: hashTable(8, bool32) })
    .flagged('flags', 0x4, { floats: hashTable(8, f64) })
    .flagged('flags', 0x8, { strings: hashTable(8, text) });
  return mapped(
    struct({ flags: u32, options: u32 })
      .flagged('flags', 0x001, { shortcuts: list(u32, shortcut) })
      .using(({ flags }) => ({ spellBars: array(u32List, spellBarCount(flags)) }))
      .flagged('flags', 0x008, { desiredComponents: hashTable(256, i32) })
      .flagged('flags', 0x020, { spellbookFilters: u32 })
      .flagged('flags', 0x040, { moreOptions: u32 })
      .flagged('flags', 0x080, { timestampFormat: text })
      .flagged('flags', 0x100, { extras })
      .flagged('flags', 0x200, { windowLayout }),
    (value) => value,
    (value) => ({
      ...value,
      flags: ((value.flags & ~SPELL_BAR_FLAGS) | spellBarFlag(value.spellBars.length)) >>> 0,
    }),
  );
}
