import { expect, test } from 'vitest';
import {
  aligned,
  array,
  blob,
  bool32,
  bytes,
  decode,
  DecodeError,
  decodeWindows1252,
  encode,
  EncodeError,
  encodeWindows1252,
  f32,
  f32Array,
  f64,
  i16,
  i32,
  i64,
  list,
  MAX_NESTING,
  packedId,
  position,
  recursive,
  sized,
  struct,
  u16,
  u16Array,
  u32,
  u64,
  u8,
  type Codec,
} from '../../../shared/codec/index.ts';
import { fromHex, toHex } from '../../support/bytes.ts';

test.each<[string, Codec<unknown>, unknown, string]>([
  ['u16', u16, 0xfffe, 'feff'],
  ['u32', u32, 0xfffffffe, 'feffffff'],
  ['i16', i16, -2, 'feff'],
  ['i32', i32, -2, 'feffffff'],
  ['i64', i64, -(2 ** 40), '0000000000ffffff'],
  ['u64', u64, 2n ** 63n + 1n, '0100000000000080'],
  ['f32', f32, 1.5, '0000c03f'],
  ['f64', f64, -2, '00000000000000c0'],
  ['bool32', bool32, true, '01000000'],
  ['a short id', packedId(0x06000000), 0x06007fff, 'ff7f'],
  ['a long id', packedId(0x06000000), 0x06018000, '01800080'],
  ['a list', list(u8, u16), [1, 2], '0201000200'],
  ['padding', aligned(blob(u8)), Uint8Array.of(9), '01090000'],
  ['padding inside a sized value', sized(u8, aligned(u8)), 5, '0405000000'],
  [
    'bulk numbers at an odd offset',
    struct({ a: u8, b: u16Array(1) }),
    { a: 1, b: Uint16Array.of(0x0302) },
    '010203',
  ],
  [
    'a position, with w first',
    position,
    { cell: 1, origin: [0, 0, 0], rotation: [0, 0, 0, 1] },
    `01000000${'00'.repeat(12)}0000803f${'00'.repeat(12)}`,
  ],
])('%s', (_, codec, value, stored) => {
  expect(toHex(encode(codec, value))).toBe(stored);
  expect(decode(codec, fromHex(stored))).toEqual(value);
});

test.each<[Codec<unknown>, unknown]>([
  [u8, 256],
  [u32, -1],
  [i16, 0.5],
  [u16, NaN],
  [packedId(16), 15],
  [array(u8, 2), [1]],
  [bytes(1), new Uint8Array(2)],
  [list(u8, u8), new Array(256).fill(0)],
])('a value that does not fit is refused (%#)', (codec, value) =>
  expect(() => encode(codec, value)).toThrow(EncodeError),
);

test('the writer grows past its first buffer', () => {
  const values = Array.from({ length: 500 }, (_, n) => n / 3);
  expect(decode(array(f64, 500), encode(array(f64, 500), values))).toEqual(values);
});

test('reading stays inside a view of a larger buffer', () => {
  const view = fromHex('ff0100ffff').subarray(1, 3);
  expect(decode(u16, view)).toBe(1);
  expect(() => decode(u32, view)).toThrow('4 bytes are needed but 2 remain');
  expect(() => decode(u8, view)).toThrow('1 bytes are left over');
});

test('padding may be missing at the very end', () => {
  expect(decode(aligned(u8), fromHex('07'))).toBe(7);
});

test('a count must be backed by bytes', () => {
  expect(() => decode(list(u32, struct({})), fromHex('ffffffff'))).toThrow('cannot fit');
  expect(() => decode(list(i32, u8), fromHex('ffffffff'))).toThrow('cannot fit');
  expect(() => decode(f32Array(2 ** 31), fromHex('00'))).toThrow(DecodeError);
});

test('nesting is limited in depth, not in breadth', () => {
  const tree = recursive<unknown>((self) => list(u8, self));
  const nested = (depth: number) => fromHex(`${'01'.repeat(depth - 1)}00`);
  expect(() => decode(tree, nested(MAX_NESTING))).not.toThrow();
  expect(() => decode(tree, nested(MAX_NESTING + 1))).toThrow('nesting passes');
  expect(decode(tree, fromHex(`ff${'020000'.repeat(255)}`))).toHaveLength(255);
});

test('Windows-1252 keeps every byte, and marks what it lacks', () => {
  const every = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  expect(encodeWindows1252(decodeWindows1252(every))).toEqual(every);
  expect(toHex(encodeWindows1252('é€’日😀'))).toBe('e980923f3f');
});
