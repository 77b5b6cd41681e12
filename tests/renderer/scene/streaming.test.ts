import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { PERSON, PLACES, SPAWN, dressingFor } from '../../../main/practice/world/content.ts';
import { Holder } from '../../../renderer/scene/resources/holder.ts';
import { WorkQueue } from '../../../renderer/scene/resources/work-queue.ts';
import { cancellable } from '../../../shared/assets/cancellable.ts';
import { assetKey } from '../../../shared/assets/index.ts';
import { NOTHING_PLAYING } from '../../../shared/ipc/receipts.ts';
import { landblockOf } from '../../../shared/space/position.ts';
import { usePractice } from '../../support/practice.ts';
import { EAST, HOME } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';
import { stageOn } from './null-stage.ts';
import { at, looks } from './receipts.ts';

const practice = usePractice();
const TOWN = landblockOf(SPAWN.cell);
const FAR = PLACES.sandTown;
const person = (seed) => ({
  appearance: looks({ setup: PERSON.setup, dressing: dressingFor(seed) }),
  playback: NOTHING_PLAYING,
});
const windowAt = ({ cell }) =>
  (cell === PLACES.hub.cell ? [0] : [0, 1, -1, 0x100, -0x100, 2]).map(
    (step) => landblockOf(cell) + step,
  );

/** Answers only the requests that pass, and lists those that are still waiting. */
function slowSource(passes: (request) => boolean) {
  const world = tinyWorld();
  const waiting = new Set<string>();
  const load = (request, signal) =>
    passes(request)
      ? world.load(request)
      : cancellable(signal, () => {
          waiting.add(assetKey(request));
          return () => waiting.delete(assetKey(request));
        });
  return { load, waiting };
}

test('a landblock that leaves the window calls off its loads', async () => {
  const { load, waiting } = slowSource(({ kind }) => kind === 'landscape' || kind === 'almanac');
  const { stage, frame, settle } = await stageOn(load);
  stage.setLandblocks([HOME, EAST]);
  await frame();
  expect(waiting.size).toBe(6);
  stage.setLandblocks([EAST]);
  expect([...waiting].sort()).toEqual(['collision 0x1120', 'landblock 0x1120', 'rooms 0x1120']);
  stage.setLandblocks([]);
  await settle();
  expect(waiting.size).toBe(0);
});

test('a shared load is called off when the last who wanted it is withdrawn', async () => {
  const { load, waiting } = slowSource(({ kind }) => kind !== 'sheet');
  const { send, place, withdraw, frame, settle, counts, empty } = await stageOn(load);
  send(place(1, at(0, 0)), place(2, at(0, 0)));
  while (waiting.size === 0) await frame();
  send(withdraw(1));
  expect([...waiting]).toEqual(['sheet 0x05000001 of colours']);
  send(withdraw(2));
  expect([...waiting]).toEqual([]);
  await settle();
  expect(counts()).toEqual(empty);
});

test('round trips between town, far land and dungeon leave every count as it was', async () => {
  const { stage, send, place, frame, settle, counts, empty } = await stageOn(practice.load);
  const go = (position, seed) => {
    stage.setLandblocks(windowAt(position));
    send(place(1, position, person(seed)));
    stage.follow(1);
  };
  const tour = async () => {
    const seen = [];
    for (const position of [SPAWN, FAR, PLACES.hub]) {
      go(position, 1);
      await settle();
      seen.push(counts());
    }
    return seen;
  };
  const first = await tour();
  expect(new Set(first.map(({ meshes }) => meshes)).size).toBe(3);
  // Each stay is cut short at another stage of loading.
  for (let trip = 0; trip < 24; trip++) {
    go([SPAWN, FAR, PLACES.hub][trip % 3], trip);
    for (let frames = 0; frames < trip / 2; frames++) await frame();
  }
  expect(await tour()).toEqual(first);
  stage.clear();
  await settle();
  expect(counts()).toEqual(empty);
});

test('in play, a landblock is built a few jobs to a frame', async () => {
  // Each job seems to take a millisecond.
  let clockMs = 0;
  const { stage, send, place, settle } = await stageOn(practice.load, () => clockMs++);
  stage.setLandblocks(windowAt(FAR));
  send(place(1, FAR, person(1)));
  stage.follow(1);
  await settle();
  stage.setLandblocks([...windowAt(FAR), TOWN]);
  const jobs = [];
  const { queue } = stage.workshop;
  while (stage.stats().pendingLoads > 0) {
    const waiting = queue.waiting;
    stage.build();
    jobs.push(waiting - queue.waiting);
    await setImmediate();
  }
  expect(Math.max(...jobs)).toBe(3);
  expect(jobs.length).toBeGreaterThan(20);
});

test('a job that throws fails alone, and one whose holder has let go never runs', async () => {
  const queue = new WorkQueue(() => 0);
  const [kept, gone] = [new Holder(), new Holder()];
  const ran = [];
  const outcomes = Promise.allSettled([
    queue.run(kept, () => JSON.parse('{')),
    queue.run(gone, () => ran.push('gone')),
    queue.run(kept, () => ran.push('kept')),
  ]);
  gone.dispose();
  await setImmediate();
  expect(ran).toEqual([]);
  queue.work(1);
  expect((await outcomes).map(({ status }) => status)).toEqual([
    'rejected',
    'rejected',
    'fulfilled',
  ]);
  expect(ran).toEqual(['kept']);
});

test('fog closes in on arriving where less land is shown, and opens as more comes', async () => {
  const { stage, send, place, frame, settle } = await stageOn(practice.load);
  const square = [-2, -1, 0, 1, 2].flatMap((x) => [-2, -1, 0, 1, 2].map((y) => TOWN + x * 256 + y));
  const fogs = [];
  stage.follow(1);
  for (const [position, window] of [
    [SPAWN, [TOWN, ...square]],
    [PLACES.hub, windowAt(PLACES.hub)],
    [SPAWN, [TOWN, ...square]],
  ] as const) {
    stage.setLandblocks(window);
    send(place(1, position, person(1)));
    await frame(16);
    fogs.push(stage.stats().fogEndM);
    await settle();
    fogs.push(stage.stats().fogEndM);
  }
  expect(fogs.map((fogM) => (fogM < 181 ? 'near' : fogM > 350 ? 'far' : fogM))).toEqual([
    'near',
    'far',
    'near',
    'near',
    'near',
    'far',
  ]);
});
