import { expect, test } from 'vitest';
import { moved, resized } from '../../../renderer/ui/kit/panel-geometry.ts';
import { tilesFor, toScreen, toWorld } from '../../../renderer/ui/maps/viewport.ts';

const DESK = { width: 1000, height: 600, remPx: 10 };
const BOX = { left: 200, top: 100, width: 200, height: 100 };

test('a panel follows the pointer, and stops at the edges', () => {
  expect(moved({ x: 0, y: 0, width: 20 }, BOX, DESK, 200, 25)).toEqual({
    x: 0.5,
    y: 0.25,
    width: 20,
  });
  expect(moved({ x: 0, y: 0 }, BOX, DESK, -900, 900)).toEqual({ x: 0, y: 1 });
  expect(moved({ x: 0, y: 0 }, { ...BOX, width: 1000 }, DESK, 50, 0).x).toBe(0);
});

test('a resized panel keeps its top left, within its least size and the window', () => {
  const least = { width: 15, height: 8 };
  expect(resized(least, BOX, DESK, 300, 100)).toEqual({ x: 0.4, y: 0.25, width: 50, height: 20 });
  expect(resized(least, BOX, DESK, -900, 900)).toMatchObject({ y: 0, width: 15, height: 60 });
});

test('a map has north up, and asks for a bounded number of tiles at any zoom', () => {
  const viewport = { centre: [24_000, 30_000], metresPerPx: 2, width: 600, height: 400 } as const;
  expect(toScreen(viewport, [24_100, 30_200])).toEqual([350, 100]);
  expect(toWorld(viewport, [350, 100])).toEqual([24_100, 30_200]);
  expect(tilesFor(viewport)[0]).toMatchObject({ span: 2, row: 78 });
  for (let metresPerPx = 0.75; metresPerPx < 200; metresPerPx *= 1.3) {
    const { length } = tilesFor({ ...viewport, metresPerPx, width: 3800, height: 2000 });
    expect(length).toBeGreaterThan(0);
    expect(length).toBeLessThanOrEqual(256);
  }
});
