// The mixer's real output. Levels are peaks in each tenth of a second, where 1 is a wave's own.

import { join } from 'node:path';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { MAX_VOICES } from '../../renderer/audio/mixer.ts';
import { HOOK } from '../../shared/records/index.ts';
import { at, passageOf } from '../renderer/audio/scenery.ts';
import { usePractice } from '../support/practice.ts';
import { TONE_LEVEL, WAVE } from './sound-booth.ts';
import { openWindow } from './window.ts';

const practice = usePractice();

const HERE = at(50, 50);
const WINDY = { ...HERE, cell: 0x40200001 };
const FULL = { masterVolume: 1, effectsVolume: 1, ambienceVolume: 1 };

const near = (level) => expect.closeTo(level, 2);
const own = (position, changes) => ({ position, setup: 0x02000001, soundTable: 0, ...changes });
const cue = (atS, ...cues) => [atS, 'apply', { receipts: [], cues }];
const tone = (position, changes = {}) => {
  const hook = { type: HOOK.soundTweaked, wave: WAVE.tone, probability: 1, priority: 0, volume: 1 };
  return own(position, { kind: 'hook', hook: { ...hook, ...changes } });
};

async function openBooth() {
  const entry = join(import.meta.dirname, 'sound-booth.ts');
  const lib = { entry, name: 'booth', formats: ['iife' as const] };
  const [{ page, complaints }, [bundle]] = await Promise.all([
    openWindow([], practice.home),
    build({ configFile: false, logLevel: 'silent', build: { write: false, lib } }) as never,
  ]);
  await page.evaluate(`${bundle.output[0].code}; window.booth = booth; undefined`);
  const record = async (lengthS, ...script) => {
    const steps = [[0, 'setVolumes', FULL], [0, 'standAt', HERE], ...script];
    const heard = await page.evaluate((args) => window.booth.record(...args), [lengthS, steps]);
    const index = (atS) => Math.round(atS * 10);
    return {
      ...heard,
      ears: (atS) => [heard.left[index(atS)], heard.right[index(atS)]],
      level: (atS) => heard.left[index(atS)],
      statsAt: (atS) => heard.stats[index(atS)],
    };
  };
  return { page, complaints, record };
}

async function checkPlacing(record) {
  const earsFor = async (position) => (await record(1, cue(0.3, tone(position)))).ears(0.7);
  expect.soft(await earsFor(at(52, 50)), 'close by').toEqual([near(1), near(1)]);
  expect.soft(await earsFor(at(60, 50)), 'right').toEqual([near(0.0445), near(0.25)]);
  expect.soft(await earsFor(at(40, 50)), 'left').toEqual([near(0.25), near(0.0445)]);
  expect.soft(await earsFor(at(50, 70)), 'ahead').toEqual([near(0.0625), near(0.0625)]);
  expect.soft(await earsFor(at(50, 150)), 'out of earshot').toEqual([0, 0]);
  const turned = await record(1, cue(0.3, tone(at(60, 50))), [0.5, 'standAt', at(50, 50, 180)]);
  expect.soft(turned.ears(0.8), 'turning round').toEqual([near(0.25), near(0.0445)]);
}

async function checkCues(record) {
  const levelOf = async (changes) => (await record(1, cue(0.3, own(HERE, changes)))).level(0.7);
  const step = { kind: 'hook', hook: { type: HOOK.soundTable, sound: 0x37 } };
  const message = { kind: 'sound', sound: 0x37, volume: 0.8, soundTable: 0x20000001 };
  const plain = { kind: 'hook', hook: { type: HOOK.sound, wave: WAVE.tone } };
  expect.soft(await levelOf({ ...step, soundTable: 0x20000001 }), 'table').toEqual(near(0.5));
  expect.soft(await levelOf(step), 'not in its table').toBe(0);
  expect.soft(await levelOf(message), 'message').toEqual(near(0.8));
  expect.soft(await levelOf(plain), 'plain hook').toEqual(near(1));
  expect.soft(await levelOf(tone(HERE, { probability: 0.4 })), 'unlucky hook').toBe(0);
}

async function checkVolumes(record) {
  const volumes = [0, 'setVolumes', { masterVolume: 0.5, effectsVolume: 0.6, ambienceVolume: 0.2 }];
  expect.soft((await record(1, volumes, cue(0.3, tone(HERE)))).level(0.7)).toEqual(near(0.3));
  expect.soft((await record(4, volumes, [0, 'standAt', WINDY])).level(3.5)).toEqual(near(0.05));
  const muted = await record(
    3,
    cue(0.1, tone(HERE)),
    [1.8, 'setVolumes', { ...FULL, effectsVolume: 0 }],
    cue(2.5, tone(HERE)),
  );
  expect.soft(muted.level(2.5), 'turned down in a silence').toEqual(near(0));
}

async function checkVoiceLimit(record) {
  const crowd = (volume) => Array(100).fill(tone(HERE, { volume }));
  const quiet = await record(
    2,
    cue(0.3, ...crowd(0.02)),
    cue(0.8, tone(HERE, { volume: 1, priority: -1 })),
    cue(1, tone(HERE, { volume: 0.01, priority: 1 })),
  );
  expect.soft(quiet.level(0.9), 'a crowd').toEqual(near(0.02 * MAX_VOICES));
  expect.soft(quiet.statsAt(1)).toMatchObject({ voices: MAX_VOICES, started: MAX_VOICES + 1 });
  expect.soft(quiet.level(1.6), 'the priority sound plays on').toEqual(near(0.01));
  const loud = await record(1, cue(0.3, ...crowd(1)));
  expect.soft(Math.max(...loud.left) * TONE_LEVEL, 'the limiter').toBeLessThan(1);
}

async function checkLoading(record, complaints) {
  const slow = tone(HERE, { wave: WAVE.slow });
  const late = await record(2, cue(0.1, slow), [0.6, 'finishSlowLoad'], cue(1, slow));
  expect.soft([late.level(0.8), late.level(1.5)], 'late').toEqual([0, near(1)]);
  const asleep = await record(1, [0, 'setLive', false], cue(0.1, tone(HERE)), [
    0.3,
    'setLive',
    true,
  ]);
  expect.soft(Math.max(...asleep.left), 'before the page may play').toBe(0);

  const odd = [WAVE.mp3, WAVE.badMp3, WAVE.missing].map((wave) => tone(HERE, { wave }));
  const { statsAt } = await record(1, cue(0.1, ...odd), cue(0.3, ...odd));
  expect.soft(statsAt(0.9).recent.map(({ wave }) => wave)).toEqual([WAVE.mp3, WAVE.mp3]);
  expect.soft(complaints.splice(0)).toEqual([expect.stringContaining('Wave 0x00000004')]);
}

async function checkAmbience(record) {
  const room = (low) => ({ ...WINDY, cell: 0x40200000 + low });
  const { left, level, statsAt } = await record(
    13,
    [0, 'standAt', WINDY],
    [6, 'standAt', room(0x100)],
    [9, 'standAt', room(0x101)],
  );
  expect.soft(level(0.2), 'fades in').toBeLessThan(0.25);
  expect.soft(left.slice(35, 60), 'has no gaps').toEqual(Array(25).fill(near(0.5)));
  expect.soft(level(6.1), 'fades indoors').toBeGreaterThan(0.3);
  expect.soft([level(8.9), level(12.9)], 'indoors').toEqual([near(0.175), near(0)]);
  expect.soft(statsAt(12.9).beds).toBe(0);
  const calls = await record(4, [0, 'standAt', { ...HERE, cell: 0x40a00001 }]);
  expect
    .soft(calls.statsAt(3.9).recent)
    .toEqual(Array(4).fill({ bus: 'ambience', wave: WAVE.whistle }));
}

async function checkPortal(record) {
  const { level, statsAt } = await record(
    5,
    [0, 'standAt', WINDY],
    cue(0.9, tone(WINDY)),
    [1, 'setPassage', passageOf('tunnel')],
    cue(2.1, tone(WINDY)),
    [2.5, 'setPassage', passageOf('tunnel-fade-out')],
    [3, 'setPassage', passageOf('world-fade-in')],
    [3.2, 'setPassage', null],
  );
  expect.soft([level(1.5), level(2.3), level(2.8)], 'the tunnel').toEqual([near(0.5), 0, 0]);
  expect.soft(level(4.8), 'the world again').toBeGreaterThan(0.4);
  expect.soft(statsAt(4.9).recent.flatMap(({ sound }) => sound ?? [])).toEqual([0x6a, 0x6b]);
}

async function checkTeleports(record) {
  const trips = Array.from({ length: 200 }, (_, n) => {
    const there = { ...HERE, cell: 0x40100001 + (n % 100) * 0x1010000 };
    return [
      [n * 0.3, 'setPassage', passageOf('tunnel')],
      [n * 0.3, 'standAt', there],
      [n * 0.3 + 0.1, 'setPassage', null],
      cue(n * 0.3 + 0.2, tone(there)),
    ];
  });
  const { statsAt, level } = await record(61, ...trips.flat(), [60, 'dispose']);
  const held = ({ voices, beds, landblocks, keptBytes }) => ({
    voices,
    beds,
    landblocks,
    keptBytes,
  });
  expect.soft(statsAt(59.9).started).toBe(600);
  expect.soft(held(statsAt(59.9))).toEqual(held(statsAt(5.9)));
  expect.soft(held(statsAt(60))).toEqual({ voices: 0, beds: 0, landblocks: 0, keptBytes: 0 });
  expect.soft(level(60.2)).toBe(0);
}

it('mixes what a player should hear', async () => {
  const { page, complaints, record } = await openBooth();
  await checkPlacing(record);
  await checkCues(record);
  await checkVolumes(record);
  await checkVoiceLimit(record);
  await checkLoading(record, complaints);
  await checkAmbience(record);
  await checkPortal(record);
  await checkTeleports(record);
  expect(await page.evaluate(() => window.booth.withoutDevice())).toEqual({ state: 'unavailable' });
  await expect.poll(() => complaints).toEqual(['There will be no sound (no device).']);
});
