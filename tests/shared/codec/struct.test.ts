import { expect, test } from 'vitest';
import {
  array,
  decode,
  encode,
  list,
  struct,
  u16,
  u8,
  type Codec,
} from '../../../shared/codec/index.ts';
import { fromHex, toHex } from '../../support/bytes.ts';

function expectStored(codec: Codec<unknown>, value: unknown, stored: string) {
  expect(toHex(encode(codec, value))).toBe(stored);
  expect(decode(codec, fromHex(stored))).toEqual(value);
}

test('later fields depend on earlier ones', () => {
  const layout = struct({ n: u8 })
    .using(({ n }) => ({ items: array(u8, n) }))
    .when(({ n }) => n > 1, { extra: u16 });
  expectStored(layout, { n: 1, items: [5] }, '0105');
  expectStored(layout, { n: 2, items: [5, 6], extra: 7 }, '0205060700');
});

test('flag bits follow the fields that are given, through nested flag words', () => {
  const layout = struct({ flags: u8 })
    .flagged('flags', 1, { more: u8 })
    .flagged('more', 2, { value: u8 });
  const given = Object.freeze({ flags: 0x80, value: 9 });
  expect(toHex(encode(layout, given))).toBe('810209');
  expect(toHex(encode(layout, { flags: 0x81 }))).toBe('80');
  expect(decode(layout, fromHex('810209'))).toEqual({ flags: 0x81, more: 2, value: 9 });
});

test('a count can be stored ahead of its items', () => {
  const layout = struct({})
    .countOf('items', u8)
    .and({ between: u8 })
    .counted('items', (count) => array(u8, count));
  expectStored(layout, { between: 9, items: [1, 2] }, '02090102');
  expect(() => encode(layout, { between: 9, items: undefined })).toThrow(
    'a value is missing (in items)',
  );
});

test('variants are chosen by their tag', () => {
  const layout = struct({ tag: u8 }).variants('tag', { 1: { a: u8 }, 2: {} });
  expectStored(layout, { tag: 1, a: 4 }, '0104');
  expectStored(layout, { tag: 2 }, '02');
  expect(() => decode(layout, fromHex('03'))).toThrow('tag 3 is not a known kind');
});

test('included fields, filler, padding and trailing fields', () => {
  const layout = struct({ a: u8 })
    .include(struct({ b: u8 }))
    .filler(u8, 0xee)
    .align()
    .trailing({ c: u8 });
  expectStored(layout, { a: 1, b: 2 }, '0102ee00');
  expectStored(layout, { a: 1, b: 2, c: 3 }, '0102ee0003');
});

test('extending a layout leaves it as it was', () => {
  const base = struct({ a: u8 });
  base.and({ b: u8 });
  expectStored(base, { a: 1 }, '01');
});

test('errors name the field', () => {
  const layout = struct({ rows: list(u8, struct({ cell: u16 })) });
  expect(() => decode(layout, fromHex('02010002'))).toThrow('(in rows.1.cell, at byte 3)');
  expect(() => encode(layout, { rows: [{ cell: -1 }] })).toThrow('(in rows.0.cell)');
});
