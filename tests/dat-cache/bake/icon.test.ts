import { expect, test } from 'vitest';
import { assetKey } from '../../../shared/assets/index.ts';
import { PIXEL_FORMAT, tableOf } from '../../../shared/records/index.ts';
import { imageOf } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';

const [CLEAR, WHITE, GREY, BLACK] = [0, 0xffffffff, 0xff808080, 0xff000000];
const [RED, GREEN, BLUE, BROWN] = [0xffff0000, 0xff00ff00, 0xff0000ff, 0xff402000];
const [ICON, UNDER, OVER, BACKING, MAGIC, PLAIN, BADGE] = [1, 2, 3, 4, 5, 6, 7].map(
  (n) => 0x06100000 + n,
);

const row = (id: number, ...argb: number[]) =>
  imageOf(id, PIXEL_FORMAT.A8R8G8B8, argb.length, 1, new Uint8Array(Uint32Array.from(argb).buffer));
const none = tableOf([]);
const mapOf = (id: number, ...entries) => ({
  ...{ id, clientIds: tableOf(entries) },
  ...{ clientNames: none, serverIds: none, serverNames: none },
});

const PICTURES = [
  row(ICON, CLEAR, CLEAR, WHITE, GREY, GREY),
  row(UNDER, CLEAR, GREEN, GREEN, GREEN, GREEN, GREEN),
  row(OVER, CLEAR, CLEAR, CLEAR, CLEAR, RED),
  row(BACKING, BROWN, BROWN, BROWN, BROWN, BROWN),
  row(MAGIC, RED, RED, BLUE, RED, RED),
  row(PLAIN, BLACK, BLACK, 0xff010101, BLACK, BLACK),
  row(BADGE, 0x80ffffff),
];
const MAPS = [
  mapOf(0x25000000, ...[4, 5, 6, 7].map((n) => [0x10000000 + n, 0x25000010 + n])),
  mapOf(0x25000014, [4, BACKING]),
  mapOf(0x25000015, [1, MAGIC], [0x21, PLAIN]),
  mapOf(0x25000016, [2, BACKING]),
  mapOf(0x25000017, [1, MAGIC], [2, PLAIN], [3, BADGE]),
];

function bake(look: object, maps = MAPS) {
  const world = tinyWorld({ portal: [...PICTURES, ...maps] });
  const { rgba } = world.bake({ kind: 'icon', id: ICON, ...look });
  const argb = Array.from({ length: rgba.length / 4 }, (_, n) => {
    const [red, green, blue, alpha] = rgba.subarray(n * 4);
    return ((alpha << 24) | (red << 16) | (green << 8) | blue) >>> 0;
  });
  return { argb, faults: world.faults() };
}

const item = (effects: number) => ({ frame: { kind: 'item', itemType: 0x8, effects } });

test('an item lies on its backing and underlay, with its overlay and the outline of its magic', () => {
  const look = { under: UNDER, over: OVER, ...item(0x1) };
  expect(bake(look).argb).toEqual([BROWN, GREEN, BLUE, GREY, RED]);
  for (const effects of [0, 0x800]) expect(bake(item(effects)).argb[2]).toBe(0xff010101);
  expect(assetKey({ kind: 'icon', id: ICON, ...look })).not.toBe(
    assetKey({ kind: 'icon', id: ICON, ...look, ...item(0) }),
  );
});

test('a spell has the backing of its power, and a badge for whom it is cast on', () => {
  const frame = { kind: 'spell', power: 2, reversed: true, aim: 'self' };
  expect(bake({ frame }).argb).toEqual([0xffa09080, BROWN, BLUE, GREY, GREY]);
});

test('without the maps the outline is black or glows, and a bare icon is left as it is', () => {
  expect(bake(item(0), []).argb).toEqual([CLEAR, CLEAR, BLACK, GREY, GREY]);
  expect(bake(item(0x1), []).argb[2]).toBe(0xff5aa9ff);
  expect(bake({}).argb).toEqual([CLEAR, CLEAR, WHITE, GREY, GREY]);
});

test('a missing layer costs only itself', () => {
  const { argb, faults } = bake({ under: 0x06109999, ...item(0x1) });
  expect(argb).toEqual([BROWN, BROWN, BLUE, GREY, GREY]);
  expect(faults).toEqual(['RenderSurface 0x06109999 is missing']);
});
