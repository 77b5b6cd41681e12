import { expect, test } from 'vitest';
import { SkyClock } from '../../../renderer/scene/sky/sky-clock.ts';
import { dayGroupOn } from '../../../shared/sky/calendar.ts';
import { dayGroupOf, skyObjectOf, skyTimeOf, worldUnder } from '../../support/sky-records.ts';
import { HOME, landBlockOf } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';
import { stageOn } from './null-stage.ts';
import { at } from './receipts.ts';

const square = (middle, radius) =>
  Array.from({ length: (2 * radius + 1) ** 2 }, (_, n) => {
    const [east, north] = [n % (2 * radius + 1), Math.floor(n / (2 * radius + 1))];
    return middle + (east - radius) * 256 + north - radius;
  }).sort((a, b) => Number(b === middle) - Number(a === middle));

/** Every landblock is like this one. */
async function stageOnLand(heightAt) {
  const heights = Uint8Array.from({ length: 81 }, (_, vertex) => heightAt(vertex));
  const world = tinyWorld({ cell: [{ ...landBlockOf(HOME, 0), heights }] });
  const view = { ...world.bake({ kind: 'landblock', landblock: HOME }), objects: [] };
  const rig = await stageOn(({ kind, landblock, ...rest }) => {
    if (kind === 'landblock') return { ok: true, asset: { ...view, landblock } };
    return kind === 'landscape' ? world.load({ kind, ...rest }) : { ok: false, reason: 'none' };
  });
  rig.send(rig.place(1, at(96, 96)));
  rig.stage.follow(1);
  const ground = () => rig.visible().filter(({ name }) => name === 'ground');
  const counts = () =>
    Object.fromEntries(
      ground().map((mesh) => [mesh.getTotalIndices() / 3, mesh.forcedInstanceCount]),
    );
  return { ...rig, byTriangles: counts };
}

test('ground in view is drawn as coarsely as its distance and its roughness allow', async () => {
  const shown = async (heightAt) => {
    const { stage, settle, byTriangles } = await stageOnLand(heightAt);
    stage.setLandblocks(square(HOME, 6));
    await settle();
    return byTriangles();
  };
  const flat = await shown(() => 0);
  expect(Object.keys(flat)).toEqual(['32', '128']);
  expect(flat[32]).toBeGreaterThan(flat[128] * 2);
  expect(flat[32] + flat[128]).toBeLessThan(13 ** 2 / 2);
  expect(Object.keys(await shown((vertex) => (vertex === 30 ? 8 : 0)))).toEqual(['128']);
});

test('ground that retires makes room for more, and is not drawn', async () => {
  const { stage, settle, byTriangles } = await stageOnLand(() => 0);
  // In all, more landblocks than the textures have rows.
  for (let trip = 0; trip < 10; trip++) {
    stage.setLandblocks(square(HOME + (trip % 2) * 0x2000, 5));
    await settle();
    expect(stage.stats().landblocksShown).toBe(121);
  }
  stage.setLandblocks([]);
  await settle();
  expect(byTriangles()).toEqual({});
});

test("the sky follows the server's clock, and frees one day's art for the next", async () => {
  const world = worldUnder([
    dayGroupOf([skyObjectOf()], [skyTimeOf(0, { fogEndM: 100 })], 'Foggy'),
    dayGroupOf([skyObjectOf(), skyObjectOf()], [skyTimeOf(0)], 'Clear'),
  ]);
  const { stage, frame, settle, counts, visible } = await stageOn(world.load);
  const visit = async (group) => {
    const day = [5, 6, 7, 8].find((each) => dayGroupOn(each, 2) === group);
    stage.scenario.serverTime = { timeS: day * 1000 + 740, atMs: 0 };
    await settle();
    // The art is shown from the frame after its last upload.
    await frame();
    await frame();
    const { sky, fogEndM } = stage.stats();
    const triangles = visible().map((mesh) => mesh.getTotalIndices() / 3);
    return { ...sky, fogEndM, triangles, counts: counts() };
  };
  const foggy = await visit(0);
  expect(foggy).toMatchObject({ weather: 'Foggy', fogEndM: 100, triangles: [1, 2] });
  expect(foggy.hour).toBeCloseTo(18, 0);
  const { counts: same } = foggy;
  expect(await visit(1)).toMatchObject({ weather: 'Clear', triangles: [1, 4], counts: same });
});

test('told whole seconds, late by varying amounts, the clock runs evenly, and cuts when it is set', () => {
  const clock = new SkyClock();
  const told = (nowMs) => 5000 + nowMs / 1000 - (Math.floor(nowMs / 1000) % 3) * 0.4;
  let lastS = clock.read(told(0), 0, 0);
  for (let nowMs = 20; nowMs < 20_000; nowMs += 20) {
    const timeS = clock.read(told(nowMs), nowMs, 20);
    expect(Math.abs(timeS - lastS - 0.02)).toBeLessThan(0.006);
    expect(Math.abs(timeS - told(nowMs))).toBeLessThan(1);
    lastS = timeS;
  }
  expect(clock.read(100, 20_000, 20)).toBe(100);
});
