// Small layouts that many messages share.

import {
  array,
  list,
  mapped,
  packedId,
  struct,
  u16,
  u32,
  type Codec,
} from '../../../shared/codec/index.ts';
import { clientText } from './text.ts';

/** The body of a message that only names an object. */
export const oneObject = struct({ guid: u32 });

/** The body of an action that only names another player. */
export const onePlayerName = struct({ playerName: clientText });

/** The body of a message that only reports one of the game's error codes, or 0 for success. */
export const oneError = struct({ error: u32 });

export const u32List = list(u32, u32);

/** One casting of a spell: the same spell can lie on a target in several layers. */
export const layeredSpell = struct({ spell: u16, layer: u16 });

/** `slotKind` is 0 for an item's slot, 1 for a pack's and 2 for a focus in a pack's slot. */
export const contents = list(u32, struct({ guid: u32, slotKind: u32 }));

/** A DAT id of the type at `base`, or 0 for none. */
export function datId(base: number): Codec<number> {
  return mapped(
    packedId(base),
    (id) => (id === base ? 0 : id),
    (id) => (id === 0 ? base : id),
  );
}

/** A number that selects a layout, as the name that `numbers` gives it. */
export function tag<Name extends string>(
  codec: Codec<number>,
  numbers: Readonly<Record<Name, number>>,
): Codec<Name> {
  const names = new Map(Object.keys(numbers).map((key) => [numbers[key as Name], key as Name]));
  return {
    read(reader) {
      const stored = codec.read(reader);
      return names.get(stored) ?? reader.fail(`${stored} is not a known kind`);
    },
    write: (writer, name) => codec.write(writer, numbers[name]),
  };
}

/** A hash table's count and size, then its entries in the order given. */
export function hashEntries<T>(buckets: number, entry: Codec<T>): Codec<readonly T[]> {
  return mapped(
    struct({ count: u16 })
      .filler(u16, buckets)
      .using(({ count }) => ({ entries: array(entry, count) })),
    ({ entries }) => entries,
    (entries) => ({ count: entries.length, entries }),
  );
}

/**
 * A hash table with 32-bit keys, written bucket by bucket. In a few tables the header's second
 * word is a code for the size, `sizeCode`, and not the size itself.
 */
export function hashTable<T>(
  buckets: number,
  value: Codec<T>,
  sizeCode = buckets,
): Codec<Readonly<Record<number, T>>> {
  return mapped(
    hashEntries(sizeCode, struct({ key: u32, value })),
    (entries) => Object.fromEntries(entries.map((entry) => [entry.key, entry.value])),
    (table) =>
      Object.entries(table)
        .map(([key, item]) => ({ key: Number(key), value: item }))
        .sort((a, b) => (a.key % buckets) - (b.key % buckets) || a.key - b.key),
  );
}

/** A byte count that includes its own four bytes, then the rest of them. */
export const selfCountedBytes: Codec<Uint8Array> = {
  read: (reader) => reader.bytes(reader.u32() - 4),
  write(writer, value) {
    writer.u32(value.length + 4);
    writer.bytes(value);
  },
};

export function withBits(word: number, mask: number, on: boolean): number {
  return (on ? word | mask : word & ~mask) >>> 0;
}
