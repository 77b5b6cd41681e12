import { expect, test } from 'vitest';
import { meanColour } from '../e2e/pixels.ts';
import { BRISK, openWindow, PATIENCE, VIEWPORT } from '../e2e/window.ts';
import { usePractice } from '../support/practice.ts';

const practice = usePractice();

const CHEST = { x: 0.275, y: 0.41, radius: 0.02 };

test('G1, G14 a character is made, raised, kept over a restart, deleted and restored', async () => {
  let view = await openWindow([], practice.home, VIEWPORT, BRISK);
  const role = (kind, name: string) => view.page.getByRole(kind, { name, exact: true });
  const reads = (found, text: string | RegExp) =>
    expect.poll(() => found.textContent(), PATIENCE).toMatch(text);
  /** How far one colour of the preview's chest outshines its green. */
  const shirt = async (hue: 'red' | 'blue') => {
    await view.page.locator('.portrait[aria-busy=false]').waitFor();
    const colour = meanColour(await view.screenshot('creation'), CHEST);
    return colour[hue] - colour.green;
  };

  await view.playPractice();
  await role('radio', 'Snowfolk').click();
  await role('radio', 'Female').click();
  await expect.poll(() => shirt('blue'), PATIENCE).toBeGreaterThan(35);
  await role('tab', 'Clothes').click();
  await role('radio', 'Shirt colour 6').click();
  await expect.poll(() => shirt('red'), PATIENCE).toBeGreaterThan(40);
  await role('tab', 'Face').click();
  await role('radio', 'Hair colour 3').click();

  await role('tab', 'Attributes').click();
  await role('radio', 'Soldier').click();
  for (const [attribute, points] of [
    ['Strength', '80'],
    ['Focus', '100'],
  ]) {
    await role('spinbutton', attribute).fill(points);
    await view.page.keyboard.press('Tab');
  }
  expect(await role('spinbutton', 'Focus').inputValue()).toBe('50');
  await role('tab', 'Skills').click();
  await role('radiogroup', 'Item Enchantment').getByRole('radio', { name: 'Untrained' }).click();
  await view.createCharacter('Rowan');
  await view.inWorld();

  await view.say('@grantxp 30000');
  await view.page.keyboard.press('F8');
  await view.page.keyboard.press('F9');
  await reads(role('region', 'Character'), /Female Snowfolk · Soldier.*Strength\s+80.*Focus\s+50/);
  const run = () => role('region', 'Skills').getByRole('button', { name: /^Run/ });
  const level = async () => Number(/\d+/.exec(await run().textContent())[0]);
  const raised = (await level()) + 10;
  await run().click();
  await role('button', 'Raise Run by 10').click();
  await expect.poll(level, PATIENCE).toBe(raised);
  await view.page.getByRole('button', { name: /^Item Enchantment/ }).click();
  await role('button', 'Train Item Enchantment').click();
  await role('button', 'Train it').click();
  await reads(role('region', 'Trained'), 'Item Enchantment');
  await role('tab', 'Options').click();
  await role('switch', 'Vitals side by side').click();
  await view.page.locator('.vitals .abreast').waitFor();
  expect(view.complaints).toEqual([]);

  view = await view.restart();
  await view.playPractice();
  await role('button', 'New character').click();
  await role('radio', 'Sandfolk').click();
  await view.createCharacter('rowan');
  await reads(
    view.page.getByRole('alert'),
    'Another character already has this name. Choose another.',
  );
  expect(await role('radio', 'Sandfolk').isChecked()).toBe(true);
  await role('button', 'Back').click();

  await role('button', 'Delete…').click();
  expect(await role('button', 'Delete').isDisabled()).toBe(true);
  await view.page.keyboard.type('Rowan');
  await view.page.keyboard.press('Enter');
  await role('button', 'Restore Rowan').waitFor();
  await role('button', 'Restore Rowan').click();
  await role('button', 'Enter as Rowan').waitFor();
  await view.page.keyboard.press('Enter');
  await view.inWorld();
  expect(await level()).toBe(raised);
  expect(await role('switch', 'Vitals side by side').isChecked()).toBe(true);
  expect(view.complaints).toEqual([]);
});
