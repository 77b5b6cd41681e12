// The counts, strings and keyed tables that DAT records are made of.

import {
  aligned,
  array,
  blob,
  decodeWindows1252,
  EncodeError,
  encodeWindows1252,
  list,
  mapped,
  packedId,
  struct,
  u16,
  u32,
  u8,
  type Codec,
} from '../codec/index.ts';

/** One, two or four bytes, high ones first; the four-byte form ends in a little-endian word. */
export const packedCount: Codec<number> = {
  read(reader) {
    const first = reader.u8();
    if (first < 0x80) return first;
    const high = ((first & 0x3f) << 8) | reader.u8();
    return first & 0x40 ? high * 0x10000 + reader.u16() : high;
  },
  write(writer, value) {
    if (value > 0x3fffffff) throw new EncodeError(`${value} is too large for a packed count`);
    if (value < 0x80) {
      u8.write(writer, value);
      return;
    }
    const long = value > 0x3fff;
    const high = long ? value >>> 16 : value;
    writer.u8((high >>> 8) | (long ? 0xc0 : 0x80));
    writer.u8(high & 0xff);
    if (long) writer.u16(value & 0xffff);
  },
};

/** A `packedId` as DAT files write it: in the long form from 0x4000, where ACE waits for 0x8000. */
export function relativeId(base: number): Codec<number> {
  const packed = packedId(base);
  return {
    read: (reader) => packed.read(reader),
    write(writer, id) {
      if (id - base >= 0x4000 && id - base < 0x8000) writer.u16(0x8000);
      packed.write(writer, id);
    },
  };
}

const LONG_TEXT = 0xffff;

const textLength: Codec<number> = {
  read(reader) {
    const length = reader.u16();
    return length === LONG_TEXT ? reader.u32() : length;
  },
  write(writer, length) {
    writer.u16(Math.min(length, LONG_TEXT));
    if (length >= LONG_TEXT) writer.u32(length);
  },
};

/** Retail files count a terminator into some of these strings. */
export const text = aligned(
  mapped(
    blob(textLength),
    (stored) => decodeWindows1252(stored).replace(/\0$/, ''),
    encodeWindows1252,
  ),
);

/** The newer form, with a packed length and no padding. */
export const packedText = mapped(blob(packedCount), decodeWindows1252, encodeWindows1252);

export const wideText = mapped(
  list(packedCount, u16),
  (units) => units.map((unit) => String.fromCharCode(unit)).join(''),
  (value) => value.split('').map((unit) => unit.charCodeAt(0)),
);

const swapNibbles = (bytes: Uint8Array) => bytes.map((byte) => (byte >> 4) | (byte << 4));

export const obfuscatedText = aligned(
  mapped(
    blob(u16),
    (stored) => decodeWindows1252(swapNibbles(stored)),
    (value) => swapNibbles(encodeWindows1252(value)),
  ),
);

/** 0xAARRGGBB. */
export const color = u32;

export const ids = list(u32, u32);

function pair<K, V>(key: Codec<K>, value: Codec<V>): Codec<readonly [K, V]> {
  return {
    read: (reader) => [key.read(reader), value.read(reader)],
    write(writer, entry) {
      key.write(writer, entry[0]);
      value.write(writer, entry[1]);
    },
  };
}

function asMap<K, V>(pairs: Codec<readonly (readonly [K, V])[]>): Codec<ReadonlyMap<K, V>> {
  return mapped(
    pairs,
    (stored): ReadonlyMap<K, V> => new Map(stored),
    (entries) => [...entries],
  );
}

/** A count, then that many keys, each followed by its value. */
export function map<K, V>(count: Codec<number>, key: Codec<K>, value: Codec<V>) {
  return asMap(list(count, pair(key, value)));
}

/** The same, for a count that is stored elsewhere. */
export function mapOf<K, V>(key: Codec<K>, value: Codec<V>) {
  return (count: number) => asMap(array(pair(key, value), count));
}

/** A map that also stores the size of the retail client's hash table, which we only preserve. */
export interface Table<K, V> {
  readonly buckets: number;
  readonly entries: ReadonlyMap<K, V>;
}

export function table<K, V>(key: Codec<K>, value: Codec<V>): Codec<Table<K, V>> {
  return struct({})
    .countOf('entries', u16)
    .and({ buckets: u16 })
    .counted('entries', mapOf(key, value));
}

/** The newer form, with a bucket byte and a packed count. */
export function packedTable<K, V>(key: Codec<K>, value: Codec<V>): Codec<Table<K, V>> {
  return struct({ buckets: u8, entries: map(packedCount, key, value) });
}

/** A new table. One is a valid `buckets` in both forms. */
export function tableOf<K, V>(entries: Iterable<readonly [K, V]>): Table<K, V> {
  return { buckets: 1, entries: new Map(entries) };
}
