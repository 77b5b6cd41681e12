import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { servePractice } from '../../main/hosts/runtime/practice-host.ts';
import { PLACES, TOWNSFOLK } from '../../main/practice/world/content.ts';
import { headingOf } from '../../shared/space/frame.ts';
import { displacement } from '../../shared/space/position.ts';
import { metresBetween } from '../support/distance.ts';
import { LivePlayer } from '../support/live-player.ts';
import { usePractice } from '../support/practice.ts';
import { changedShare, meanColour, variety } from './pixels.ts';
import { BRISK, enterPractice, openWindow, PATIENCE, VIEWPORT } from './window.ts';

const practice = usePractice();
const FOOTSTEP = 0x37;
const ENTER_AND_EXIT = [0x6a, 0x6b];

test('--practice opens on the town, which can be looked around, and comes back on a reload', async () => {
  const view = await openWindow(['--practice'], practice.home, VIEWPORT, BRISK);
  await view.inWorld();
  const town = await view.screenshot('practice');
  const sky = meanColour(town, { x: 0.5, y: 0.05, radius: 0.03 });
  expect(sky.blue).toBeGreaterThan(Math.max(sky.red, 150));
  expect(variety(town, { x: 0.5, y: 0.4, radius: 0.25 })).toBeGreaterThan(100);
  const names = async () => (await view.stats()).entities.map(({ name }) => name);
  const people = expect.arrayContaining([...TOWNSFOLK.map(({ name }) => name), 'Wanderer']);
  expect(await names()).toEqual(people);

  await view.page.keyboard.press('Numpad5');
  await expect
    .poll(async () => (await view.find('Wanderer')).distanceM, PATIENCE)
    .toBeGreaterThan(60);
  const overhead = await view.screenshot('overhead');
  expect(changedShare(town, overhead, { x: 0.5, y: 0.3, radius: 0.2 })).toBeGreaterThan(0.6);

  const lines = await view.chat();
  await view.page.reload();
  await view.inWorld();
  expect(await names()).toEqual(people);
  expect(await view.chat()).toEqual(expect.arrayContaining(lines));
  expect(view.complaints).toEqual([]);
});

test('a player logs in by the form, runs, and sees a second client move and speak', async () => {
  const server = await servePractice();
  onTestFinished(() => server.close());
  const view = await openWindow([], practice.home);
  const { page } = view;

  await view.chooseQuickPortals({ nearSighted: true });
  await view.logIn(server.address, join(practice.home, 'nowhere'));
  expect(await page.getByRole('alert').textContent()).toContain('nowhere');
  await view.logIn(server.address, practice.datDir);
  await view.createCharacter('Rowan');
  await view.inWorld();

  const character = { name: 'Linnet', create: true };
  const plan = { server: server.address, account: 'bob', password: 'b', datDir: practice.datDir };
  const other = await LivePlayer.join({ ...plan, character }, practice.context());
  onTestFinished(() => other.session.close());
  const rowan = (await view.find('Rowan')).guid;
  await other.until(() => other.positionOf(rowan));

  const from = other.positionOf(rowan);
  await page.keyboard.down('KeyW');
  await other.until(() => metresBetween(from, other.positionOf(rowan)) > 4);
  await page.keyboard.up('KeyW');
  const loopOf = (guid: number) => other.shown.get(guid).playback.clips.at(-1).animation;
  await other.until(() => loopOf(rowan) === loopOf(other.guid));
  await other.type('/wait 1');
  await view.afterFrames(3);
  const { position } = await view.find('Rowan');
  expect(metresBetween(position, other.positionOf(rowan))).toBeLessThan(0.3);
  expect(headingOf(position.rotation)).toBeCloseTo(0);
  const alone = await view.screenshot('alone');

  const [, aheadM] = displacement(other.positionOf(), position);
  await other.type(`/run ${((aheadM + 2) / 8).toFixed(2)}`, '/face 200', 'Well met, Rowan!');
  await expect
    .poll(
      async () => metresBetween((await view.find('Linnet')).position, other.positionOf()),
      PATIENCE,
    )
    .toBeLessThan(0.2);
  await expect.poll(view.chat, PATIENCE).toContain('Linnet says, "Well met, Rowan!"');
  await view.afterFrames(2);
  const together = await view.screenshot('together');
  const { screen } = await view.find('Linnet');
  expect(changedShare(alone, together, { ...screen, radius: 0.015 })).toBeGreaterThan(0.5);

  await other.type('<b>Plain</b> text');
  await expect.poll(view.chat, PATIENCE).toContain('Linnet says, "<b>Plain</b> text"');
  await view.say('And you! Walk with me?');
  await other.until(() => other.chat.includes('Rowan says, "And you! Walk with me?"'));
  await page.keyboard.press('Shift+Escape');
  await page.getByRole('button', { name: 'Enter as Rowan' }).click();
  await view.inWorld();
  expect(metresBetween((await view.find('Rowan')).position, position)).toBeLessThan(0.1);
  expect(view.complaints).toEqual([]);
});

test('a player opens the inn and goes in, then visits the dungeon and a far town', async () => {
  const view = await enterPractice(practice.home, VIEWPORT);
  const cell = async () => (await view.find('Wanderer'))?.position.cell;
  const sounds = () =>
    view.page.evaluate(() => window.audioStats().recent.map(({ sound }) => sound));
  const visit = (place: keyof typeof PLACES) => view.teleport(PLACES[place]).then(view.inWorld);

  await visit('innDoor');
  const shut = await view.screenshot('innDoor');
  const { screen: door } = await view.find('Inn Door');
  await view.page.keyboard.press('KeyR');
  await view.page.keyboard.down('KeyW');
  await expect.poll(cell, PATIENCE).toBe(PLACES.innHall.cell);
  await view.page.keyboard.up('KeyW');
  expect(await sounds()).toContain(FOOTSTEP);
  await view.afterFrames(3);
  const inside = await view.screenshot('inn');
  expect(changedShare(shut, inside, { ...door, radius: 0.1 })).toBeGreaterThan(0.3);

  await view.teleport(PLACES.hub);
  // Only the latest sounds are kept, so they are read before the slow screenshot.
  const portalSounds = async () =>
    (await sounds()).filter((sound) => ENTER_AND_EXIT.includes(sound)).slice(-2);
  await expect.poll(portalSounds, PATIENCE).toEqual(ENTER_AND_EXIT);
  await view.inWorld();
  const hub = await view.screenshot('hub');
  expect((await view.stats()).landblocksShown).toBeLessThanOrEqual(1);
  expect(variety(hub, { x: 0.5, y: 0.4, radius: 0.25 })).toBeGreaterThan(40);
  await visit('sandTown');
  expect((await view.stats()).landblocksShown).toBeGreaterThanOrEqual(9);
  expect(view.complaints).toEqual([]);
});
