import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { servePractice } from '../../main/hosts/runtime/practice-host.ts';
import { LINGER_MS } from '../../main/net/server-session.ts';
import { PLACES } from '../../main/practice/world/content.ts';
import { formatPosition } from '../../shared/space/coordinates.ts';
import { headingOf, length, subtract, turnBetween } from '../../shared/space/frame.ts';
import { landblockOf, type Position } from '../../shared/space/position.ts';
import { landmarks } from '../live/places.ts';
import { metresBetween } from '../support/distance.ts';
import { LivePlayer } from '../support/live-player.ts';
import { usePractice } from '../support/practice.ts';
import { census, makeRoundTrips, TRIP_VIEWPORT } from './round-trips.ts';
import { ACCOUNT, type View } from './view.ts';
import { enterPractice, openWindow, PATIENCE } from './window.ts';

const practice = usePractice();

/** Notes what every frame of the page shows from now on. */
async function film({ page }: View) {
  const frames = await page.evaluateHandle(() => {
    const frames = [];
    const note = () => {
      const { entities, camera, viewLoaded } = window.sceneStats();
      const veil = getComputedStyle(document.querySelector('.veil'));
      frames.push({
        state: document.querySelector<HTMLElement>('.portal').dataset.state,
        cover: veil.display === 'none' ? 0 : Number(veil.opacity),
        position: entities.find(({ followed }) => followed)?.position,
        camera,
        viewLoaded,
      });
      requestAnimationFrame(note);
    };
    note();
    return frames;
  });
  return () => frames.jsonValue();
}

test('T5 keys and the mouse do nothing in a teleport, which shows no travel and no half-built world', async () => {
  const view = await enterPractice(practice.home);
  const { page } = view;
  const place = PLACES.sandTown;
  await page.keyboard.press('F11');
  await page.getByRole('switch', { name: 'Quick portals' }).click();
  await page.keyboard.press('Escape');

  await page.mouse.move(320, 120);
  await page.mouse.down();
  for (const key of ['KeyW', 'KeyD']) await page.keyboard.down(key);
  const framesSoFar = await film(view);
  await view.say(`@teleloc ${formatPosition(place)}`);
  await page.locator('.portal:not([data-state=off])').waitFor();
  await page.keyboard.down('Numpad6');
  for (let step = 0; (await page.locator('.portal[data-state=off]').count()) === 0; step++) {
    await page.mouse.move(200 + (step % 2) * 200, 120 + (step % 3) * 30);
    await page.waitForTimeout(40);
  }
  await expect
    .poll(async () => metresBetween((await view.find('Wanderer')).position, place), PATIENCE)
    .toBeGreaterThan(1);

  const frames = await framesSoFar();
  const passage = frames.filter(({ state }) => state !== 'off');
  expect([...new Set(passage.map(({ state }) => state))]).toEqual([
    ...['tunnel', 'tunnel-continue', 'tunnel-fade-out', 'world-fade-in'],
  ]);
  const hidden = passage.filter(({ state }) => state !== 'world-fade-in');
  expect(new Set(hidden.map(({ cover }) => cover))).toEqual(new Set([1]));
  for (const { camera } of frames.slice(0, frames.indexOf(passage[0]))) {
    expect(camera.origin).not.toBe(landblockOf(place.cell));
  }
  const seen = passage.slice(hidden.length);
  for (const { camera, viewLoaded, position = place } of seen) {
    expect([viewLoaded, camera.origin]).toEqual([true, landblockOf(place.cell)]);
    expect(length(subtract(camera.eye, seen[0].camera.eye))).toBeLessThan(0.05);
    expect(metresBetween(position, place)).toBeLessThan(0.1);
    for (const headingDeg of [camera.headingDeg, headingOf(position.rotation)]) {
      expect(Math.abs(turnBetween(headingDeg, headingOf(place.rotation)))).toBeLessThan(0.1);
    }
  }
  expect(headingOf(frames.at(-1).position.rotation)).not.toBeCloseTo(headingOf(place.rotation), 0);
  expect(view.complaints).toEqual([]);
});

/** Makes a character and leaves it at `place`, so that it will log in knowing nothing else. */
async function station(server: string, place: Position) {
  const character = { name: 'Rowan', create: true };
  const plan = { server, ...ACCOUNT, datDir: practice.datDir, character };
  const player = await LivePlayer.join(plan, practice.context());
  onTestFinished(() => player.session.close());
  player.session.prefer({ quickPortals: true, viewDistance: 1 });
  await player.type(`@teleloc ${formatPosition(place)}`);
  await player.until(() => player.positionOf()?.cell === place.cell && player.session.client.idle);
  player.session.command({ name: 'log-out' });
  await player.until(() => player.reports.some(({ event }) => event === 'logged-out'));
  await player.session.close();
  // Like ACE, the server keeps the account busy for a while after a disconnect.
  await sleep(2 * LINGER_MS);
}

test(
  'T9 20 round trips leave the same landblocks, entities, meshes, textures and listeners',
  { timeout: 900_000 },
  async () => {
    const meadow = landmarks(practice).farMeadow(0);
    const server = await servePractice();
    onTestFinished(() => server.close());
    const [view] = await Promise.all([
      openWindow([], practice.home, TRIP_VIEWPORT),
      station(server.address, meadow),
    ]);
    await view.chooseQuickPortals({ nearSighted: true });
    await view.logIn(server.address, practice.datDir);
    await view.page.getByRole('button', { name: 'Enter as Rowan' }).click();
    await view.inWorld();
    const before = await census(view);
    expect(Math.min(before.landblocks, before.listeners, before.meshes)).toBeGreaterThan(1);

    await makeRoundTrips(view, 20, meadow);
    // What was seen on the last trips is forgotten only after 40 s.
    await expect.poll(() => census(view), { ...PATIENCE, interval: 1000 }).toEqual(before);
    expect(view.complaints).toEqual([]);
  },
);
