import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { ITEMS } from '../../main/practice/catalogue/index.ts';
import type { View } from '../e2e/view.ts';
import { enterPractice, PATIENCE, VIEWPORT } from '../e2e/window.ts';
import { BY_THE_CHEST } from '../support/fighter.ts';
import { usePractice } from '../support/practice.ts';

const practice = usePractice();

const SWORD = ITEMS.sword.properties.name;
const JERKIN = ITEMS.jerkin.properties.name;
const GROUND = { x: 700, y: 590 };

type Point = typeof GROUND;

function handsOn(view: View) {
  const { page } = view;
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const middleOf = async (place: Locator | Point) => {
    if ('x' in place) return place;
    const { x, y, width, height } = await place.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const slots = (panel = 'Inventory') => region(panel).getByRole('group', { name: 'Contents' });
  const labelsIn = (within: Locator) =>
    within.getByRole('button').evaluateAll((all) => all.map((each) => each.ariaLabel));
  return {
    region,
    slots,
    labelsIn,
    tile: (name: string, panel = 'Inventory') =>
      region(panel).getByRole('button', { name, exact: true }),
    async drag(from: Locator | Point, to: Locator | Point) {
      const start = await middleOf(from);
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(start.x - 10, start.y);
      const end = await middleOf(to);
      await page.mouse.move(end.x, end.y);
      await page.mouse.up();
    },
    async inScene(name: string) {
      const where = async () => (await view.afterFrames(1), (await view.find(name))?.screen);
      let [before, screen] = [undefined, await where()];
      // Until the camera has come to rest.
      while (!before || !screen || Math.hypot(screen.x - before.x, screen.y - before.y) > 0.002) {
        [before, screen] = [screen, await where()];
      }
      return { x: screen.x * VIEWPORT.width, y: screen.y * VIEWPORT.height };
    },
    expectFirst: (...labels: string[]) =>
      expect
        .poll(async () => (await labelsIn(slots())).slice(0, labels.length), PATIENCE)
        .toEqual(labels),
  };
}

test('G6, G14: things are dragged about, and shortcuts outlast a restart', async () => {
  const view = await enterPractice(practice.home, VIEWPORT);
  const { page } = view;
  const { region, slots, tile, drag, inScene, expectFirst } = handsOn(view);
  const place = (name: string) => page.getByRole('img', { name: `${name}: nothing` });
  await page.keyboard.press('F12');
  for (const name of ['jerkin', 'ring', 'sword', 'healingKit'])
    await view.say(`@ci ${ITEMS[name].id}`);
  await expectFirst('Healing Kit', SWORD, 'Ring of the Hare', JERKIN);

  await drag(tile('Healing Kit'), tile(JERKIN));
  await expectFirst(SWORD, 'Ring of the Hare', JERKIN, 'Healing Kit');
  await drag(tile('Ring of the Hare'), place('Right finger'));
  await tile('Right finger: Ring of the Hare').waitFor();
  await drag(tile(JERKIN), place('Left wrist'));
  await tile(`Chest: ${JERKIN}`).waitFor();
  await tile(SWORD).dblclick();
  await drag(tile(`Weapon: ${SWORD}`), place('Shortcut 1'));
  await drag(tile(`Weapon: ${SWORD}`), tile('Healing Kit'));
  await expectFirst(SWORD, 'Healing Kit');

  await tile('5 Apples').click();
  await tile('5 Apples', 'Selection').waitFor();
  await page.keyboard.press('KeyT');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type('1');
  await page.keyboard.press('Enter');
  await expectFirst('Apple');
  await drag(tile('Apple'), tile('4 Apples'));
  await tile('5 Apples').waitFor();
  await region('Selection').getByRole('spinbutton').fill('2');
  await drag(tile('5 Apples'), tile('Satchel'));
  await drag(tile('3 Apples'), place('Shortcut 12'));
  await tile('Right finger: Ring of the Hare').click({ button: 'right' });
  await region('Examine').getByText('Spellcraft').waitFor();
  await page.keyboard.press('Escape');

  await drag(tile('2 Red Draughts'), await inScene('Odile the Outfitter'));
  await page.getByRole('log').getByText('could not be given to Odile').waitFor();
  await view.say('/face 90');
  await page.getByRole('img', { name: 'Heading 90°' }).waitFor();
  await drag(tile('2 Red Draughts'), GROUND);
  await expect.poll(() => view.find('Red Draught'), PATIENCE).toBeDefined();
  // The character would hide it.
  await view.say('/face 45');
  await expect
    .poll(async () => (await view.stats()).camera.headingDeg, PATIENCE)
    .toBeCloseTo(45, 0);
  await view.say('/select Red Draught');
  await region('Selection').getByRole('button', { name: 'Pick up' }).waitFor();
  await drag(await inScene('Red Draught'), tile(SWORD));
  await expectFirst('2 Red Draughts');

  await view.say(`@ci ${ITEMS.key.id}`);
  await view.teleport(BY_THE_CHEST);
  await view.inWorld();
  // From behind, the stones bring the camera so close that the chat box covers the chest.
  await page.keyboard.press('Numpad5');
  await drag(tile('Mossy Key'), await inScene('Old Chest'));
  await tile('Mossy Key').waitFor({ state: 'detached' });
  await view.say('/use Old Chest');
  await drag(tile('Amber Teardrop', 'Container'), tile('Healing Kit'));
  await tile('Amber Teardrop').waitFor();
  await drag(tile('Healing Kit'), slots('Container'));
  await tile('Healing Kit', 'Container').waitFor();
  await page.getByRole('button', { name: 'Take all' }).click();
  await region('Container').getByText('It is empty.').waitFor();
  await page.getByRole('button', { name: 'Close Container' }).click();
  await tile("Rambler's Almanac").dblclick();
  await region('Book').getByText('OF THE MEADOW').waitFor();
  await tile('Healing Kit').dblclick();
  await region('Choose a target').waitFor();
  expect(view.complaints).toEqual([]);

  const second = await view.restart();
  await second.inWorld();
  const again = handsOn(second);
  expect(await again.labelsIn(again.region('Shortcuts'))).toEqual([
    `Shortcut 1: ${SWORD}`,
    'Shortcut 12: 3 Apples',
  ]);
  await second.page.keyboard.press('Digit1');
  await again.tile(`Weapon: ${SWORD}`).waitFor();
  await second.page.keyboard.press('Alt+Digit3');
  await again.tile('2 Apples').waitFor();
});
