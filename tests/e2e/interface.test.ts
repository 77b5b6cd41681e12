import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIFESTONE, LIFESTONES, PLACES } from '../../main/practice/world/content.ts';
import { headingRotation, rotate } from '../../shared/space/frame.ts';
import { displacement } from '../../shared/space/position.ts';
import { usePractice } from '../support/practice.ts';
import { variety } from './pixels.ts';
import { debugFigure } from './round-trips.ts';
import type { View } from './view.ts';
import { enterPractice, PATIENCE } from './window.ts';

const practice = usePractice();
const VIEWPORT = { width: 800, height: 500 };
/** From the snow town's arrival, its lifestone is then a little to the left. */
const HEADING_DEG = 55;
const MIDDLE = { x: 0.5, y: 0.4, radius: 0.25 };

const selected = ({ page }: View) =>
  page.getByRole('region', { name: 'Selection' }).getByRole('status').allTextContents();

async function chooseFromMenu({ page }: View, name: string) {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

test('a lifestone is selected by click, radar and key, and nothing outlasts a logout', async () => {
  const view = await enterPractice(practice.home, VIEWPORT);
  const { page } = view;
  const expectSelected = (...names: string[]) =>
    expect.poll(() => selected(view), PATIENCE).toEqual(names);
  await view.teleport({ ...PLACES.snowTown, rotation: headingRotation(HEADING_DEG) });
  await view.inWorld();
  const spot = async () => {
    const { entities } = await view.stats();
    const { screen } = entities.find((each) => each.name === LIFESTONE.name && each.distanceM < 50);
    return [screen.x * VIEWPORT.width, screen.y * VIEWPORT.height] as const;
  };

  await page.mouse.click(...(await spot()));
  await expectSelected(LIFESTONE.name);
  expect(await page.locator('.name-plate.selected').textContent()).toBe(LIFESTONE.name);
  await page.mouse.click(400, 70);
  await expectSelected();
  await page.keyboard.press('KeyP');
  await expectSelected(LIFESTONE.name);

  // A drag that ends on nothing is not a click on nothing.
  const { headingDeg } = (await view.stats()).camera;
  await page.mouse.down();
  await page.mouse.move(330, 70, { steps: 3 });
  await page.mouse.up();
  await view.say(`/why ${LIFESTONE.name}`);
  await expect
    .poll(async () => (await view.chat()).at(-1), PATIENCE)
    .toMatch(/^The last frame drew it/);
  await view.afterFrames(1);
  expect((await view.stats()).camera.headingDeg).toBeLessThan(headingDeg - 1);
  expect(await selected(view)).toEqual([LIFESTONE.name]);
  await page.keyboard.press('Escape');
  await expectSelected();

  // The dial has the heading at the top.
  const way = displacement(PLACES.snowTown, LIFESTONES.at(-1).position);
  const [rightM, aheadM] = rotate(way, headingRotation(-HEADING_DEG));
  const dial = page.getByRole('region', { name: 'Radar' }).locator('canvas');
  const radiusPx = (await dial.boundingBox()).width / 2;
  const position = { x: radiusPx * (1 + rightM / 75), y: radiusPx * (1 - aheadM / 75) };
  const paint = await dial.evaluate(
    (canvas: HTMLCanvasElement, { x, y }) => [
      ...canvas.getContext('2d').getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1)
        .data,
    ],
    position,
  );
  expect(paint[2]).toBeGreaterThan(paint[0] + 100);
  await dial.hover({ position });
  expect(await page.getByRole('tooltip').textContent()).toBe(LIFESTONE.name);
  await dial.click({ position });
  await expectSelected(LIFESTONE.name);

  await page.mouse.dblclick(...(await spot()));
  await expect.poll(async () => (await view.chat()).join(), PATIENCE).toMatch(/knows you now/);

  await chooseFromMenu(view, 'Log out');
  await page.locator('.portal[data-state^=tunnel]').waitFor();
  const enter = page.getByRole('button', { name: 'Enter as Wanderer' });
  await enter.waitFor();
  expect(await page.locator('canvas, dialog, .panel, .name-plate').count()).toBe(0);
  await expect.poll(() => page.workers().length, PATIENCE).toBe(0);
  await enter.click();
  await view.inWorld();
  expect(await selected(view)).toEqual([]);
  expect((await view.chat()).join()).not.toMatch(/knows you now/);
  expect(view.complaints).toEqual([]);
});

test('a tester reads the debug panel and saves a bug report', async () => {
  const view = await enterPractice(practice.home, VIEWPORT);
  const { page } = view;
  await view.teleport(PLACES.hub);
  await view.inWorld();
  await page.keyboard.press('F2');
  expect(await debugFigure(view, 'Draw calls')).toBeGreaterThan(3);
  expect(await debugFigure(view, 'Landblocks')).toBe(1);
  expect(await debugFigure(view, 'Received')).toBeGreaterThan(10);
  const { drawCalls } = await view.stats();
  await page.getByRole('switch', { name: 'Collision' }).click();
  await expect
    .poll(async () => (await view.stats()).drawCalls, PATIENCE)
    .toBeGreaterThan(drawCalls);

  await view.paint(true);
  await chooseFromMenu(view, 'Save a bug report');
  const saved = page.getByRole('dialog', { name: 'Bug report saved' });
  expect(await saved.textContent()).toMatch(/chat is inside.*Nothing was uploaded/);
  await view.paint(false);
  const path = await saved.locator('code').textContent();
  const files = Object.entries(unzipSync(readFileSync(path)));
  const [, png] = files.find(([name]) => name.endsWith('.png'));
  expect(variety(decode(png), MIDDLE)).toBeGreaterThan(20);
  expect(files.some(([, bytes]) => Buffer.from(bytes).includes('SwiftShader'))).toBe(true);
  await page.keyboard.press('Escape');
  await saved.waitFor({ state: 'detached' });

  await chooseFromMenu(view, 'Back to the launcher');
  await page.getByRole('button', { name: 'Settings' }).click();
  expect(await page.getByRole('switch', { name: 'Quick portals' }).isChecked()).toBe(true);
  await page.getByRole('tab', { name: 'Picture' }).click();
  expect(await page.getByLabel('View distance').inputValue()).toBe('1');
  expect(view.complaints).toEqual([]);
});
