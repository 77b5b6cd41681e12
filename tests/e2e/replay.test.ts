import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { length, subtract } from '../../shared/space/frame.ts';
import { metresBetween } from '../support/distance.ts';
import { usePractice } from '../support/practice.ts';
import { enterPractice, openWindow, PATIENCE, SMALL_VIEWPORT } from './window.ts';

const practice = usePractice();

test("a tester's bug report replays in a window, with /why, a free camera and seek", async () => {
  const live = await enterPractice(practice.home);
  await live.say('look at this');
  await expect.poll(live.chat, PATIENCE).toContain('You say, "look at this"');
  const { position } = await live.find('Wanderer');
  await live.paint(true);
  await live.say('/bugreport');
  const path = await live.page.getByRole('dialog').locator('code').textContent();
  await live.page.close();
  const contents = unzipSync(readFileSync(path));
  expect(new Set(decode(contents['screenshot.png']).data).size).toBeGreaterThan(50);
  expect(JSON.parse(Buffer.from(contents['report.json']).toString()).gpu).not.toBe('unknown');

  const view = await openWindow(['replay', path, '--at', '9999'], practice.home, SMALL_VIEWPORT);
  const { page, chat } = view;
  await expect.poll(() => view.find('Wanderer'), PATIENCE).toBeDefined();
  expect(metresBetween((await view.find('Wanderer')).position, position)).toBeLessThan(0.01);
  await view.say('/why Wanderer');
  await expect.poll(async () => (await chat()).join(), PATIENCE).toMatch(/look at this.*is drawn/);

  const eye = async () => (await view.stats()).camera.eye;
  const before = await eye();
  await page.keyboard.down('KeyS');
  await expect.poll(async () => length(subtract(await eye(), before)), PATIENCE).toBeGreaterThan(2);
  await page.keyboard.up('KeyS');

  await page.getByLabel('Seek').press('Home');
  await expect.poll(chat, PATIENCE).toEqual([]);
  await page.getByLabel('Seek').press('End');
  await expect.poll(() => view.find('Wanderer'), PATIENCE).toBeDefined();
  expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  expect(view.complaints).toEqual([]);
});
