import type { Locator } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { servePractice } from '../../main/hosts/runtime/practice-host.ts';
import { RESIDENTS } from '../../main/practice/catalogue/index.ts';
import { ahead, facing } from '../../main/practice/server/offsets.ts';
import { formatPosition } from '../../shared/space/coordinates.ts';
import { BRISK, openWindow, PATIENCE, VIEWPORT } from '../e2e/window.ts';
import { metresBetween } from '../support/distance.ts';
import { LivePlayer } from '../support/live-player.ts';
import { usePractice } from '../support/practice.ts';

const practice = usePractice();
const SOON = { ...PATIENCE, timeout: 30_000, interval: 50 };
const { home: STALL } = RESIDENTS.outfitter;
const OPEN_GROUND = { x: 860, y: 600 };

test('G7 G8 G13 a shop, salvage and a trade, through their panels', async () => {
  const server = await servePractice();
  onTestFinished(() => server.close());
  const setUp = (aside: number) => [
    ...['@ci goblet', '@ci sheep bell', "@ci tinker's hammer"],
    `@teleloc ${formatPosition(facing(ahead(STALL, [aside, 2.5, 0]), STALL))}`,
  ];
  const plan = { server: server.address, datDir: practice.datDir, account: 'bob', password: 'b' };
  const [view, linnet] = await Promise.all([
    openWindow([], practice.home, VIEWPORT, BRISK),
    LivePlayer.join({ ...plan, character: { name: 'Linnet', create: true } }, practice.context()),
  ]);
  onTestFinished(() => linnet.session.close());
  const { page } = view;
  await view.logIn(server.address, practice.datDir);
  await view.createCharacter('Wren');
  await Promise.all([view.inWorld(), linnet.type(...setUp(1.2))]);
  for (const line of setUp(0)) await view.say(line);
  const atStall = async () => metresBetween((await view.find('Wren'))?.position ?? STALL, STALL);
  await expect.poll(atStall, PATIENCE).toBeCloseTo(2.5, 0);
  await view.inWorld();
  page.setDefaultTimeout(SOON.timeout);

  const panel = (name: string) => page.getByRole('region', { name, exact: true });
  const group = (name: string) => page.getByRole('group', { name, exact: true });
  const button = (within: Locator, name: string) =>
    within.getByRole('button', { name, exact: true });
  const [inventory, shop, wares] = [panel('Inventory'), panel('Shop'), group('Wares')];
  const drag = async (from: Locator, to: Locator | typeof OPEN_GROUND) => {
    await from.hover();
    await page.mouse.down();
    const box = 'x' in to ? { ...to, width: 0, height: 0 } : await to.boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 3 });
    await page.mouse.up();
  };
  const purse = (coins: number) => shop.getByText(`${coins} coins`).waitFor();
  const facts = async (thing: Locator) => {
    await thing.click({ button: 'right' });
    // A spell's description comes last, from the DATs.
    for (const words of ['Whoever wears it', 'Raises your Endurance', 'Raises your Jump']) {
      await group('Facts').getByText(words).waitFor();
    }
    const text = await group('Facts').innerText();
    await button(panel('Examine'), 'Close Examine').click();
    await panel('Examine').waitFor({ state: 'detached' });
    return text;
  };

  await page.keyboard.press('F12');
  await view.say('/use Odile the Outfitter');
  const ring = button(wares, 'Ring of the Hare');
  await ring.click();
  const scrolled = () => wares.evaluate(({ scrollTop }) => scrollTop);
  const place = await scrolled();
  expect(place).toBeGreaterThan(0);
  await button(shop, 'Buy for 150').click();
  await purse(350);
  expect(await facts(ring)).toBe(await facts(button(inventory, 'Ring of the Hare')));

  const [goblet, bell] = ['Copper Goblet', 'Silver Sheep Bell'];
  await drag(button(inventory, goblet), shop);
  await drag(button(inventory, bell), shop);
  await button(shop, 'Sell for 75').waitFor();
  await drag(button(group('To sell'), goblet), OPEN_GROUND);
  await button(shop, 'Sell for 45').click();
  await purse(395);
  await shop.getByRole('tab', { name: 'Buy' }).click();
  expect(await scrolled()).toBe(place);

  await shop.getByLabel('Category').selectOption('Weapons');
  await button(wares, 'Arrow').click();
  await shop.getByLabel('Amount', { exact: true }).fill('40');
  await button(shop, 'Add to basket').click();
  await drag(button(wares, 'Yew Bow'), group('Basket'));
  await button(shop, 'Buy all for 110').waitFor();
  await button(shop, 'Buy all for 110').click();
  await button(inventory, '40 Arrows').waitFor();
  await button(shop, 'Close Shop').click();

  await button(inventory, "Tinker's Hammer").dblclick();
  await drag(button(inventory, goblet), panel('Salvage'));
  await button(group('To salvage'), goblet).waitFor();
  await drag(button(group('To salvage'), goblet), OPEN_GROUND);
  await button(group('In your packs'), goblet).waitFor();
  await button(panel('Salvage'), 'Close Salvage').click();

  // The goblet has twice been let go over the ground, and is still there to trade.
  await linnet.type('/barter with Wren', '/barter offer Sheep Bell', '/barter offer Apples');
  await drag(button(inventory, goblet), panel('Trade'));
  await linnet.until(() => linnet.views.trade.theirs.items.length === 1);
  await linnet.type('/barter accept');
  await panel('Trade').getByText('Accepted').waitFor();
  await button(panel('Trade'), 'Accept').click();
  await button(inventory, bell).waitFor();
  expect(await button(inventory, goblet).count()).toBe(0);
  expect(view.complaints).toEqual([]);
});
