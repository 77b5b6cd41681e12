import * as fc from 'fast-check';
import jpeg from 'jpeg-js';
import { expect, test } from 'vitest';
import { decodePixels } from '../../../dat-cache/pixels/decode-pixels.ts';
import { PixelError } from '../../../dat-cache/pixels/image.ts';
import { applySubPalettes } from '../../../shared/assets/sub-palettes.ts';
import { PIXEL_FORMAT } from '../../../shared/records/index.ts';
import { fromHex, toHex } from '../../support/bytes.ts';
import { survives } from '../../support/dat.ts';
import { mutation } from '../../support/mutation.ts';

const image = (format: number, width: number, height: number, data: Uint8Array) => ({
  id: 0x06000001,
  category: 0,
  width,
  height,
  format,
  data,
});
const row = (format: number, width: number, data: string, options?) =>
  toHex(decodePixels(image(format, width, 1, fromHex(data)), options).rgba);

const GRAYS = Uint32Array.from(
  { length: 300 },
  (_, index) => 0xff000000 + (index & 0xff) * 0x010101,
);
const ORANGE = jpeg.encode(
  { width: 16, height: 8, data: Buffer.alloc(16 * 8 * 4, 'f08020ff', 'hex') },
  95,
).data;

test.each([
  ['R8G8B8', '010203', '030201ff'],
  ['LANDSCAPE_RGB', '010203', '010203ff'],
  ['A8R8G8B8', '01020304', '03020104'],
  ['R5G6B5', '1ff8', 'ff00ffff'],
  ['A4R4G4B4', '3c81', '1133cc88'],
  ['A8', '7f', '7f7f7f7f'],
  ['LANDSCAPE_ALPHA', '20', '20202020'],
  ['P8', '09', '090909ff'],
  ['INDEX16', '0a01', '0a0a0aff'],
])('%s', (format, stored, rgba) => {
  expect(row(PIXEL_FORMAT[format], 1, stored, { colors: GRAYS })).toBe(rgba);
});

test('a clip map clears indices below 8, and leaves the palette alone', () => {
  expect(row(PIXEL_FORMAT.P8, 2, '0708', { colors: GRAYS, clipMap: true })).toBe(
    '00000000080808ff',
  );
  expect(row(PIXEL_FORMAT.P8, 2, '0708', { colors: GRAYS })).toBe('070707ff080808ff');
});

test('DXT1 has four colours, or three and a hole', () => {
  expect(row(PIXEL_FORMAT.DXT1, 4, 'ffff0000e4000000')).toBe('ffffffff000000ffaaaaaaff555555ff');
  expect(row(PIXEL_FORMAT.DXT1, 4, '0000ffffe4000000')).toBe('000000ffffffffff808080ff00000000');
});

test('DXT3 and DXT5 always have four colours, and their own alpha', () => {
  expect(row(PIXEL_FORMAT.DXT3, 2, 'f300000000000000' + '0000ffff0e000000')).toBe(
    '55555533aaaaaaff',
  );
  expect(row(PIXEL_FORMAT.DXT5, 3, '0a3cf20100000000' + '0000000000000000')).toBe(
    '0000001400000000000000ff',
  );
});

test('a JPEG brings its own size', () => {
  const { width, height, rgba } = decodePixels(image(PIXEL_FORMAT.JPEG, 0, 0, ORANGE));
  expect([width, height]).toEqual([16, 8]);
  [0xf0, 0x80, 0x20, 0xff].forEach((value, channel) =>
    expect(Math.abs(rgba[channel] - value)).toBeLessThan(4),
  );
});

test('a JPEG whose header claims more than its data can hold is refused', () => {
  const forged = Buffer.from(ORANGE);
  forged.write('1f001f00', forged.indexOf('ffc0', 0, 'hex') + 5, 'hex');
  expect(() => decodePixels(image(PIXEL_FORMAT.JPEG, 0, 0, forged))).toThrow(/maxResolutionInMP/);
});

test('a damaged JPEG is pixels or a PixelError', async () => {
  await fc.assert(
    fc.property(mutation, (mutate) =>
      survives(() => decodePixels(image(PIXEL_FORMAT.JPEG, 0, 0, mutate(ORANGE))), PixelError),
    ),
    { seed: 4, numRuns: 500 },
  );
});

test('each fault is named', () => {
  expect(() => row(PIXEL_FORMAT.A8, 2, '00')).toThrow('has 1 of the 2 bytes');
  expect(() => row(PIXEL_FORMAT.DXT1, 0, '')).toThrow('impossible size of 0 by 1');
  expect(() => row(99, 1, '00')).toThrow('unknown pixel format 99');
  expect(() => row(PIXEL_FORMAT.P8, 1, '00')).toThrow('needs palette');
  expect(() => row(PIXEL_FORMAT.INDEX16, 1, '2c01', { colors: GRAYS })).toThrow(
    'colour 300 of a palette of 300',
  );
});

test('sub-palettes copy from the same positions, within both palettes', () => {
  const base = Uint32Array.of(1, 2, 3, 4, 5);
  const colors = Uint32Array.of(11, 12, 13, 14, 15, 16);
  const ranges = [
    [1, 1],
    [3, 2048],
    [9, 1],
  ].map(([offset, count]) => ({ colors, offset, count }));
  expect([...applySubPalettes(base, ranges)]).toEqual([1, 12, 3, 14, 15]);
  expect([...base]).toEqual([1, 2, 3, 4, 5]);
});
