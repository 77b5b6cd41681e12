import { expect, test } from 'vitest';
import { PIXEL_FORMAT } from '../../../shared/records/index.ts';
import { ID, imageOf } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';

const sheetOf = (form, ...portal) =>
  tinyWorld({ portal }).bake({ kind: 'sheet', id: ID.cloth, form });

test('a sheet of indices is stretched without mixing them, top row first', () => {
  const { side, levels } = sheetOf('indices');
  const indices = levels.map(({ buffer }) => new Uint16Array(buffer));
  expect([side, ...indices.map(({ length }) => length)]).toEqual([32, 1024, 256, 64, 16, 4, 1]);
  expect([0, 16, 31, 992, 1023].map((at) => indices[0][at])).toEqual([7, 8, 15, 16, 24]);
  expect(new Set(indices.flatMap((level) => [...level]))).toEqual(new Set([7, 8, 15, 16, 23, 24]));
});

test('each mipmap of colours is the mean of the one before, and a clip map keeps its holes', () => {
  const { levels } = sheetOf('clipped');
  expect([0, 31, 992].map((at) => [...levels[0].subarray(at * 4 + 2, at * 4 + 4)])).toEqual([
    [17, 0],
    [15, 255],
    [16, 255],
  ]);
  expect(Math.abs(levels.at(-1)[3] - (255 * 5) / 6)).toBeLessThan(3);
});

test('an index beyond the palette is an error that names the image', () => {
  const wild = imageOf(ID.clothImage, PIXEL_FORMAT.INDEX16, 1, 1, [0, 1], { palette: ID.palette });
  expect(() => sheetOf('indices', wild)).toThrow(/0x06000001.*colour 256 of a palette of 256/);
});
