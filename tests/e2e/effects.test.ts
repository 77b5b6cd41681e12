// A spell and a portal of the practice world, on a clock that the test turns.

import { expect, test } from 'vitest';
import { GEAR, PERSON, PLACES, PORTALS, RANGE } from '../../main/practice/world/content.ts';
import { EFFECT } from '../../main/protocol/index.ts';
import { NOTHING_PLAYING, TICK_MS } from '../../shared/ipc/receipts.ts';
import { HOOK, PIXEL_FORMAT, SURFACE_FLAG } from '../../shared/records/index.ts';
import { composeFrames } from '../../shared/space/frame.ts';
import { landblockOf } from '../../shared/space/position.ts';
import { at, looks, receipts } from '../renderer/scene/receipts.ts';
import { usePractice } from '../support/practice.ts';
import {
  frameAt,
  gfxObjOf,
  ID,
  imageOf,
  polygonOf,
  setupOf,
  surfaceOf,
  textureOf,
} from '../support/record-builders.ts';
import { tinyWorld } from '../support/tiny-world.ts';
import { useBareScene } from './bare-scene/bare-scene.ts';
import { changedShare, meanColour } from './pixels.ts';

const practice = usePractice();
const sceneOn = useBareScene();

const [EYES, THING] = [1, 2];
const from = (base, x, y, z, turnDeg = 0) => ({
  ...base,
  ...composeFrames(base, frameAt(x, y, z, turnDeg)),
});

async function watching(position, load: unknown = practice.load, body: number = PERSON.setup) {
  const { scene, picture } = await sceneOn(load);
  const { place, move, withdraw } = receipts();
  await scene.evaluate((own, landblock) => {
    window['clockMs'] ??= performance.now();
    performance.now = () => window['clockMs'];
    window['heard'] = 0;
    own.setSpeaker(() => window['heard']++);
    own.follow(1);
    own.camera.toggleFirstPerson();
    own.setLandblocks([landblock]);
  }, landblockOf(position.cell));
  /** Each batch is a tick later. Then, while no time passes, all that they call for is loaded. */
  const play = (...batches) =>
    scene.evaluate(
      async (own, [batches, tickMs]) => {
        for (const { ticks = 1, ...batch } of batches) {
          own.apply({ receipts: [], ...batch, timeMs: (window['clockMs'] += ticks * tickMs) });
        }
        for (let calm = 0; calm < 4; calm = own.stats().pendingLoads > 0 ? 0 : calm + 1) {
          await new Promise(requestAnimationFrame);
        }
      },
      [batches, TICK_MS] as const,
    );
  const show = (guid, where, setup) => ({
    receipts: [
      place(guid, where, {
        appearance: looks({ setup, motionTable: 0 }),
        playback: NOTHING_PLAYING,
        lit: true,
      }),
    ],
  });
  await play(show(EYES, position, body));
  return {
    scene,
    move,
    withdraw,
    picture,
    play,
    show,
    wait: (ticks) => play({ ticks }),
    effects: () => scene.evaluate((own) => own.stats().effects),
  };
}

test('a bolt leaves a trail of fire, and bursts when it is no longer drawn', async () => {
  const along = (metres) => from(RANGE.caster.position, 0, metres, 1.7);
  const { play, show, move, withdraw, wait, picture } = await watching(
    from(RANGE.caster.position, 5, 10, 0, 270),
  );
  const MIDDLE = { x: 0.5, y: 0.5, radius: 0.04 };
  const empty = await picture('spell-before');
  const warmth = (shot, patch) => meanColour(shot, patch).red - meanColour(empty, patch).red;

  await play(show(THING, along(7), GEAR.bolt.setup));
  await play(
    ...Array.from({ length: 11 }, (_, n) => ({ receipts: [move(THING, along(7.5 + n / 2))] })),
  );
  const flying = await picture('spell-flying');
  expect(warmth(flying, MIDDLE)).toBeGreaterThan(15);

  const bolt = {
    guid: THING,
    position: along(10),
    setup: GEAR.bolt.setup,
    soundTable: 0,
    effectTable: 0,
  };
  const explode = { ...bolt, kind: 'effect', effect: EFFECT.explode, intensity: 1 };
  await play({ receipts: [withdraw(THING)], cues: [explode, { ...bolt, kind: 'unseen' }] });
  await wait(12);
  const burst = await picture('spell-burst');
  const AROUND = { ...MIDDLE, radius: 0.15 };
  expect(warmth(burst, AROUND)).toBeGreaterThan(warmth(flying, AROUND) + 15);

  await wait(50);
  expect(changedShare(empty, await picture('spell-after'), AROUND)).toBeLessThan(0.1);
});

test('a texture scrolls to the left as its velocity raises u', async () => {
  const [image, texture, surface, card, script] = [0x06, 0x05, 0x08, 0x01, 0x33].map(
    (top) => top * 0x1000000 + 0x100,
  );
  // Only the top left of its four quarters is red.
  const texels = Array.from({ length: 64 }, (_, n) =>
    n % 8 < 4 && n < 32 ? [0, 0, 255, 255] : [255, 0, 0, 255],
  );
  const { load } = tinyWorld({
    portal: [
      imageOf(image, PIXEL_FORMAT.A8R8G8B8, 8, 8, texels.flat()),
      textureOf(texture, image),
      {
        id: surface,
        ...surfaceOf({ flags: SURFACE_FLAG.image, texture, palette: 0, luminosity: 1 }),
      },
      gfxObjOf(card, [polygonOf({ stippling: 1 })], { surfaces: [surface] }),
      setupOf(ID.post, { parts: [card], placements: new Map(), defaultScript: script }),
      {
        id: script,
        steps: [
          {
            startS: 0,
            hook: { type: HOOK.textureVelocity, direction: 0, uSpeed: 0.25, vSpeed: 0 },
          },
        ],
      },
    ],
  });
  const { scene, play, show, picture } = await watching(at(50, 50, 100), load, ID.puppet);
  await play(show(THING, at(49, 53, 101.3), ID.post));
  // To a whole number of its 4 s laps, and a quarter of one.
  await scene.evaluate(() => (window['clockMs'] += 5050 - (window['clockMs'] % 4000)));
  const shot = await picture('scrolling');
  const isRed = (x) => meanColour(shot, { x, y: 0.45, radius: 0.005 }).red > 128;
  expect([0.34, 0.45, 0.55, 0.66].map(isRed)).toEqual([true, false, false, true]);
});

test('a portal whirls, draws motes in, and hums', async () => {
  const { scene, play, show, wait, picture, effects } = await watching(PLACES.portalGreen);
  const [portal] = PORTALS;
  await play(show(EYES, from(portal.position, 0, 5, 0, 180), PERSON.setup));
  await wait(10);
  const before = await effects();
  await play(show(THING, portal.position, portal.setup));
  await wait(45);
  const first = await picture('portal');
  expect((await effects()).particlesDrawn).toBeGreaterThan(before.particlesDrawn + 25);
  expect(await scene.evaluate(() => window['heard'])).toBeGreaterThan(0);
  await wait(10);
  expect(
    changedShare(first, await picture('portal-later'), { x: 0.5, y: 0.5, radius: 0.1 }),
  ).toBeGreaterThan(0.15);
});
