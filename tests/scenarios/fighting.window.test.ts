import { expect, test } from 'vitest';
import { ITEMS, MONSTERS } from '../../main/practice/catalogue/index.ts';
import { ofMeadow, onTheMeadow } from '../../main/practice/world/outing.ts';
import { enterPractice, PATIENCE, VIEWPORT } from '../e2e/window.ts';
import { clearing } from '../support/fighter.ts';
import { usePractice } from '../support/practice.ts';

const practice = usePractice();

test('G2, G4, G5: a held key charges a swing, a kill is looted, and spells are cast from their bar', async () => {
  const view = await enterPractice(practice.home, VIEWPORT);
  const { page } = view;
  const { keyboard } = page;
  const lines = async (pattern: RegExp) => (await view.chat()).filter((line) => pattern.test(line));
  const hears = (pattern: RegExp, times = 1) =>
    expect.poll(async () => (await lines(pattern)).length, PATIENCE).toBeGreaterThanOrEqual(times);
  const wield = async ({ id, properties }) => {
    await view.say(`@ci ${id}`);
    await keyboard.press('F12');
    await page.getByRole('button', { name: properties.name }).first().waitFor();
    await keyboard.press('F12');
    await view.say(`/wield ${properties.name}`);
    await expect.poll(() => view.find(properties.name), PATIENCE).toBeDefined();
  };
  await view.teleport(onTheMeadow({ at: ofMeadow([13, -38]), headingDeg: 0 }));
  await wield(ITEMS.sword);
  await expect.poll(() => view.find('Sparring Dummy'), PATIENCE).toBeDefined();

  await keyboard.press('Backquote');
  const [slider, charge] = [
    page.getByRole('slider', { name: 'Power' }),
    page.getByRole('meter', { name: 'Charge' }),
  ];
  await slider.waitFor();
  await keyboard.press('Insert');
  await keyboard.press('Insert');
  await expect.poll(() => slider.inputValue(), PATIENCE).toBe('17');
  await keyboard.down('End');
  await expect.poll(() => charge.getAttribute('aria-valuenow'), PATIENCE).toBe('100');
  await keyboard.up('End');
  // A sword slashes at high power, and thrusts at low.
  const BLOW = /You \w+ Sparring Dummy|Sparring Dummy dodges/;
  await hears(BLOW, 2);
  await hears(BLOW, 4);
  const [first, ...repeats] = await lines(BLOW);
  expect(first).toMatch(/slashing|dodges/);
  expect(repeats.join()).toMatch(/piercing/);
  expect(repeats.join()).not.toMatch(/slashing/);
  const health = page.getByRole('meter', { name: "Target's health" });
  await health.waitFor();
  await keyboard.press('Escape');
  expect([await health.count(), await page.getByRole('dialog').count()]).toEqual([1, 0]);

  await view.teleport(clearing(30));
  const puffcaps = async () =>
    (await view.stats()).entities.filter(({ name }) => name === 'Puffcap').length;
  const wild = await puffcaps();
  await view.say(`@create ${MONSTERS.puffcap.id}`);
  await expect.poll(puffcaps, PATIENCE).toBeGreaterThan(wild);
  await view.say('/attack Puffcap');
  await expect.poll(() => view.find('Corpse of Puffcap'), PATIENCE).toBeDefined();
  await view.say('/use Corpse of Puffcap');
  await page.getByRole('button', { name: 'Take all' }).click();
  await page.getByText('It is empty.').waitFor();
  await keyboard.press('Escape');

  await wield(ITEMS.emberWand);
  await view.say('/select Sparring Dummy');
  const bar = page.getByRole('list', { name: 'Spell bar' });
  const onBar = () =>
    bar.getByRole('button').evaluateAll((slots) => slots.map((slot) => slot.ariaLabel));
  await bar.waitFor();
  await keyboard.press('PageUp');
  await keyboard.press('F5');
  const book = page.getByRole('group', { name: 'Spells' });
  await book.getByRole('button', { name: /Ember Arc/ }).dragTo(bar);
  await book
    .getByRole('button', { name: /Brawn/ })
    .dragTo(bar.getByRole('button', { name: 'Ember Arc' }));
  await expect.poll(onBar, PATIENCE).toEqual(['Ember Bolt, from Ember Wand', 'Brawn', 'Ember Arc']);
  await keyboard.press('F6');
  await page.getByLabel('Fireweed wanted').fill('40');
  await keyboard.press('Enter');
  await page.getByRole('group', { name: 'Schools' }).getByRole('button', { name: 'War' }).click();
  await expect.poll(() => book.getByRole('button', { name: /Ember/ }).count(), PATIENCE).toBe(0);
  await keyboard.press('F5');
  await keyboard.press('F6');

  await keyboard.press('Digit2');
  await hears(/Hessa Venolo/);
  await keyboard.press('Delete');
  await keyboard.press('Delete');
  await keyboard.press('End');
  await hears(/with Ember Bolt|resists/);
  expect(view.complaints).toEqual([]);
});
