// What shows through each portal, among rooms of one colour each, and then in the practice world.

import { expect, test } from 'vitest';
import { PERSON, PLACES } from '../../main/practice/world/content.ts';
import { NOTHING_PLAYING } from '../../shared/ipc/receipts.ts';
import { headingOfVector, subtract } from '../../shared/space/frame.ts';
import { landblockOf } from '../../shared/space/position.ts';
import { at, looks, receipts } from '../renderer/scene/receipts.ts';
import { boxCell, boxRooms, ODD_HOUSE, PAINTS, PILLAR } from '../support/box-rooms.ts';
import { usePractice } from '../support/practice.ts';
import { EAST, HOME } from '../support/record-builders.ts';
import { tinyWorld } from '../support/tiny-world.ts';
import { useBareScene } from './bare-scene/bare-scene.ts';
import { meanColour, variety } from './pixels.ts';

const practice = usePractice();
const sceneOn = useBareScene();

const EYE_M = 1.86;
const inRoom = (index, position) => ({ ...position, cell: boxCell(index) });

async function tourOf(load, landblocks, viewer = {}) {
  const { scene, send, picture } = await sceneOn(load);
  const { place, move, withdraw } = receipts();
  await scene.evaluate((own, landblocks) => {
    own.follow(1);
    own.camera.toggleFirstPerson();
    own.setLandblocks(landblocks);
  }, landblocks);

  /** Gives the picture, and the way to name the colour at a point of the scene. */
  const lookFrom = async (name, position) => {
    await send(withdraw(1), place(1, position, viewer));
    // Coming back from the free camera, the view doesn't swing from where it was.
    await scene.evaluate((own) => [true, false].forEach((free) => own.setFreeCamera(free)));
    const shot = await picture(`portals-${name}`);
    const { eye, headingDeg } = (await scene.evaluate((own) => own.stats())).camera;
    const colourAt = (point) => {
      const [east, north, up] = subtract(point, eye);
      const turn = ((headingOfVector([east, north, 0]) - headingDeg) * Math.PI) / 180;
      const span = 2 * Math.tan(0.45);
      const x = 0.5 + Math.tan(turn) / span / 1.6;
      const y = 0.5 - up / (Math.hypot(east, north) * Math.cos(turn)) / span;
      expect(Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5))).toBeLessThan(0.49);
      const found = Object.values(meanColour(shot, { x, y, radius: 0.003 }));
      const isLike = (levels) => levels.every((level, n) => Math.abs(level - found[n]) < 25);
      const paint = Object.keys(PAINTS).find((each) => isLike(PAINTS[each]));
      const [red, green, blue] = found;
      return paint ?? (green > 90 ? 'sky' : red + blue > 100 ? 'ground' : 'nothing');
    };
    return { shot, coloursAt: (...points) => points.map(colourAt).join(' ') };
  };
  const pillar = (guid, position, overlaps = []) =>
    place(guid, position, {
      role: 'creature',
      site: { kind: 'cell', position, overlaps },
      appearance: looks({ setup: PILLAR, motionTable: 0 }),
      playback: NOTHING_PLAYING,
    });
  return { scene, send, move, lookFrom, pillar };
}

test('a doorway shows the inside from outside and the outside from inside, and nothing changes on crossing it', async () => {
  const { scene, send, lookFrom, pillar } = await tourOf(tinyWorld(boxRooms(...ODD_HOUSE)).load, [
    HOME,
  ]);
  // One stands before the door. The other is outdoors too, but where the hall is.
  await send(pillar(2, at(50.6, 48, 0)), pillar(3, at(49.6, 54, 0)));
  const outside = await lookFrom('outside', at(50, 45, 0));
  expect({
    shell: outside.coloursAt([48, 50, 1]),
    pastShell: outside.coloursAt([46.4, 50, 2.8], [46.4, 50, 0.2]),
    hall: outside.coloursAt([49.8, 54, 1.5], [49.4, 50, 0.2]),
    before: outside.coloursAt([50.5, 47.7, 1]),
  }).toEqual({ shell: 'white', pastShell: 'sky ground', hall: 'blue blue', before: 'yellow' });

  const inside = async (name) => {
    const { coloursAt } = await lookFrom(name, inRoom(0, at(50, 57, 0, 180)));
    return {
      exit: coloursAt([49.5, 50, 2.4], [50.2, 50, 0.3], [50.6, 48.3, 1]),
      hall: coloursAt([47, 50, 2.4], [52, 52, 0], [49.4, 54, 1]),
    };
  };
  await send(pillar(3, at(53, 54, 0)));
  const fromHall = { exit: 'sky ground yellow', hall: 'blue blue blue' };
  expect(await inside('inside')).toEqual(fromHall);

  await send(pillar(2, at(20, 20, 0)), pillar(3, at(20, 25, 0)));
  const inAtDoor = await lookFrom('through', at(46, 46, 0, 45));
  expect(inAtDoor.coloursAt([54, 54, 2.3], [54, 54, 0.4])).toBe('sky blue');

  // Facing along the wall, half of the picture is on each side of the doorway.
  for (const position of [
    at(49.2, 49.98, 0, 90),
    at(49.2, 50, 0, 90),
    inRoom(0, at(49.2, 50.02, 0, 90)),
  ]) {
    const { coloursAt } = await lookFrom('threshold', position);
    expect(coloursAt([54, 51, 1.5], [54, 47, 3], [54, 47, 0.5])).toBe('blue sky ground');
  }

  await send(pillar(2, at(50.6, 48, 0)));
  await scene.evaluate((own) => own.setQuality('high'));
  expect(await inside('inside-high')).toEqual(fromHall);
});

test('two rooms in the same space each show through their own door, with only what is in them', async () => {
  const { scene, send, lookFrom, pillar } = await tourOf(tinyWorld(boxRooms(...ODD_HOUSE)).load, [
    HOME,
  ]);
  // Both are in the green room, but the second lies behind the red room's door.
  await send(pillar(2, inRoom(2, at(52.8, 60.5, 0))), pillar(3, inRoom(2, at(47.6, 60.5, 0))));
  const points = [
    [48.5, 62, 1.5],
    [47.6, 60.2, 1],
    [50, 58, 1.5],
    [51.5, 62, 1.5],
    [52.8, 60.2, 1],
  ];
  const { coloursAt } = await lookFrom('overlap', inRoom(0, at(50, 52, 0)));
  expect(coloursAt(...points)).toBe('red red blue green yellow');
  expect(coloursAt([47.6, 60.5, 0.04]), 'the patch under its feet').toBe('red');
  const picked = await scene.evaluate((own) => [0.315, 0.72].map((x) => own.pick(x, 0.6)));
  expect(picked).toEqual([undefined, 2]);
  const outside = await lookFrom('overlap-outside', at(50, 48, 0));
  expect(outside.coloursAt(...points)).toBe('red red blue green yellow');
});

test('P16: a missile stored across a landblock edge is drawn and culled in the cell that it is now in', async () => {
  // The sealed room is HOME's, but lies over the landblock to the east.
  const sealed = { low: [194, 90, 99], high: [202, 110, 104], colour: 'red', openings: [] };
  const { send, move, lookFrom, pillar } = await tourOf(tinyWorld(boxRooms([sealed])).load, [
    HOME,
    EAST,
  ]);
  const look = async () => {
    const { coloursAt } = await lookFrom('missile', at(192, 88, 100));
    return coloursAt([187, 100, 101.95], [197, 100, 101.95]).replaceAll(/sky|white|ground/g, '-');
  };
  await send(pillar(2, at(187, 100, 101)));
  expect(await look()).toBe('yellow -');
  await send(move(2, at(5, 100, 101, 0, EAST), { snap: true }));
  expect(await look()).toBe('- yellow');
  await send(move(2, inRoom(0, at(197, 100, 101)), { snap: true }));
  expect(await look()).toBe('- -');
});

test('P21: a creature on a cell boundary is drawn and can be picked from every side', async () => {
  const door = (to) => ({ low: [49.6, 50, 0], high: [50.4, 50, 2.5], to });
  const records = boxRooms([
    { low: [40, 40, 0], high: [60, 50, 3], colour: 'blue', openings: [door(1)] },
    { low: [40, 50, 0], high: [60, 60, 3], colour: 'red', openings: [door(0)] },
  ]);
  const { scene, send, lookFrom, pillar } = await tourOf(tinyWorld(records).load, [HOME]);
  await send(pillar(2, inRoom(0, at(50, 49.99, 0)), [boxCell(1)]));
  const found = [];
  for (const headingDeg of [0, 45, 88, 92, 135, 180, 268, 272]) {
    const [east, north] = [Math.sin, Math.cos].map((part) => part((headingDeg * Math.PI) / 180));
    const room = north > 0 ? 0 : 1;
    // The part of it that is on the camera's side of the boundary.
    const y = room === 0 ? 49.82 : 50.18;
    const { coloursAt } = await lookFrom(
      'boundary',
      inRoom(room, at(50 - east * 3, y - north * 3, 0, headingDeg)),
    );
    found.push(
      `${coloursAt([50, y, EYE_M - 0.2])} ${await scene.evaluate((own) => own.pick(0.5, 0.55))}`,
    );
  }
  expect(found).toEqual(Array(8).fill('yellow 2'));
});

test('the hub shows its niches and its passage, from only a few of the rooms', async () => {
  const person = {
    appearance: looks({ setup: PERSON.setup, motionTable: 0 }),
    playback: NOTHING_PLAYING,
  };
  const { scene, lookFrom } = await tourOf(practice.load, [landblockOf(PLACES.hub.cell)], person);
  const { shot } = await lookFrom('dungeon', PLACES.hub);
  expect((await scene.evaluate((own) => own.stats())).rooms).toBeLessThan(30);
  // A niche on each side, and the passage ahead.
  const patches = [0.06, 0.5, 0.94].map((x) => ({ x, y: 0.42, radius: 0.06 }));
  expect(Math.min(...patches.map((patch) => variety(shot, patch)))).toBeGreaterThan(8);
});
