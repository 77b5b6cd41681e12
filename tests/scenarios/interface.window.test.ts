import { expect, test } from 'vitest';
import { PLACES } from '../../main/practice/world/content.ts';
import { variety } from '../e2e/pixels.ts';
import { enterPractice, PATIENCE, VIEWPORT } from '../e2e/window.ts';
import { usePractice } from '../support/practice.ts';

const practice = usePractice();

async function drag(page, from, dx: number, dy: number, button = 'left') {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button });
  await page.mouse.move(from.x + dx, from.y + dy, { steps: 3 });
  await page.mouse.up({ button });
}

test('G14 panels and keys are as I left them after a restart', async () => {
  const first = await enterPractice(practice.home, VIEWPORT);
  const mapOf = ({ page }) => page.getByRole('region', { name: 'Map' });
  const colours = async (name: string) => {
    const { x, y, width, height } = await mapOf(first).getByRole('img').boundingBox();
    const [across, down] = [VIEWPORT.width, VIEWPORT.height];
    const region = { x: (x + width / 2) / across, y: (y + height / 2) / down, radius: 0.15 };
    return variety(await first.screenshot(name), region);
  };
  const { page } = first;

  await page.keyboard.press('F10');
  const was = await mapOf(first).boundingBox();
  await drag(page, { x: was.x + 100, y: was.y + 15 }, -120, -40);
  await drag(page, { x: was.x - 124 + was.width, y: was.y - 44 + was.height }, 60, 30);
  const placed = await mapOf(first).boundingBox();
  const wanted = { x: was.x - 120, y: was.y - 40, width: was.width + 60, height: was.height + 30 };
  for (const side in wanted) expect(placed[side]).toBeCloseTo(wanted[side], 0);
  await expect.poll(() => colours('map-land'), PATIENCE).toBeGreaterThan(40);

  await page.keyboard.press('F11');
  await page.getByRole('switch', { name: 'Mouse steering' }).click();
  await page.getByRole('tab', { name: 'Keys' }).click();
  await page.getByRole('button', { name: 'First key for Map' }).click();
  await page.keyboard.press('KeyM');
  await page.getByText('M was taken from Next fellow.').waitFor();
  await page.getByRole('tab', { name: 'Interface' }).click();
  await page.getByLabel('Scale').press('End');
  await expect.poll(async () => (await mapOf(first).boundingBox()).width).toBeGreaterThan(1200);
  expect((await mapOf(first).boundingBox()).width).toBeLessThan(VIEWPORT.width);
  await page.getByLabel('Scale').fill('0.75');
  await page.keyboard.press('Escape');
  await expect
    .poll(async () => (await mapOf(first).boundingBox()).width)
    .toBeCloseTo(placed.width * 0.75, 0);
  const left = await mapOf(first).boundingBox();

  const heading = () => page.getByRole('img', { name: /^Heading/ }).getAttribute('aria-label');
  await drag(page, { x: 900, y: 300 }, 300, 0, 'right');
  await expect.poll(heading, PATIENCE).toBe('Heading 90°');
  await first.teleport(PLACES.hub);
  await first.inWorld();
  await expect.poll(() => colours('map-dungeon'), PATIENCE).toBeGreaterThan(8);
  expect(first.complaints).toEqual([]);

  const second = await first.restart();
  await second.inWorld();
  expect(await mapOf(second).boundingBox()).toEqual(left);
  await second.page.keyboard.press('F10');
  expect(await mapOf(second).count()).toBe(1);
  await second.page.keyboard.press('KeyM');
  await mapOf(second).waitFor({ state: 'detached' });
});
