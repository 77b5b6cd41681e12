import { expect, test } from 'vitest';
import { PERSON, PLACES } from '../../../main/practice/world/content.ts';
import { Lamplighter } from '../../../renderer/scene/lamplighter.ts';
import { FLOATS_PER_LAMP } from '../../../renderer/scene/shaders/indoor-light.ts';
import { NOTHING_PLAYING } from '../../../shared/ipc/receipts.ts';
import { add } from '../../../shared/space/frame.ts';
import { landblockOf } from '../../../shared/space/position.ts';
import { boxCell, boxRooms, ODD_HOUSE, PILLAR } from '../../support/box-rooms.ts';
import { box, landOf } from '../../support/collision.ts';
import { usePractice } from '../../support/practice.ts';
import { frameAt, HOME, ID, setupOf } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';
import { stageOn } from './null-stage.ts';
import { at, looks, playing } from './receipts.ts';

const practice = usePractice();
const person = { appearance: looks({ setup: PERSON.setup }), playback: NOTHING_PLAYING };

async function standingAt(position) {
  const rig = await stageOn(practice.load);
  rig.stage.setLandblocks([landblockOf(position.cell)]);
  rig.stage.follow(1);
  rig.send(rig.place(1, position, person));
  await rig.settle();
  const drawn = () =>
    new Set([
      ...rig.visible().map(({ name }) => name),
      ...rig
        .draws()
        .clusters.map(({ pass }) => pass)
        .filter((pass) => pass !== 'blended'),
    ]);
  return { ...rig, drawn };
}

test('a dungeon is drawn through its portals, with no sky, ground or sun', async () => {
  const { stage, drawn, draws } = await standingAt(PLACES.hub);
  const { asset } = practice.load({
    kind: 'dungeon',
    landblock: landblockOf(PLACES.hub.cell),
  }) as never;
  const { rooms } = asset as { rooms: { cell; visible }[] };
  const { visible } = rooms.find(({ cell }) => cell === PLACES.hub.cell);
  expect(stage.stats().rooms).toBeGreaterThan(3);
  expect(stage.stats().rooms).toBeLessThan(visible.length);
  expect(stage.stats().rooms).toBeLessThan(rooms.length / 3);
  expect(drawn()).toEqual(new Set(['solid']));
  const solid = draws().clusters.filter(({ pass }) => pass === 'solid');
  expect(new Set(solid.map(({ shelter }) => shelter))).toEqual(new Set([2]));
  expect(draws().shadows).toEqual([]);
});

test('rooms are drawn through a doorway that is in view, and the outdoors from inside', async () => {
  const { stage, send, place, settle, drawn } = await standingAt(PLACES.innDoor);
  const facing = stage.stats().rooms;
  stage.camera.toggleFirstPerson();
  stage.camera.orbit(0, -85);
  send(place(1, { ...PLACES.innDoor, origin: add(PLACES.innDoor.origin, [0, 0, 30]) }, person));
  await settle();
  expect([facing > 1, stage.stats().rooms]).toEqual([true, 0]);
  stage.camera.reset();
  send(place(1, PLACES.innHall, person));
  stage.camera.toggleFirstPerson();
  await settle();
  expect(drawn()).toEqual(new Set(['solid']));
  stage.camera.orbit(180, 0);
  await settle();
  expect(drawn()).toEqual(new Set(['solid', 'ground', 'sky']));
});

/** In the first person, in the room of this index or else outdoors. */
async function amongBoxes(records) {
  const rig = await stageOn(tinyWorld(records).load);
  const spot = (room, ...frame: [number, number, number, number?]) => ({
    ...at(...frame),
    ...(room !== undefined && { cell: boxCell(room) }),
  });
  rig.stage.setLandblocks([HOME]);
  rig.stage.follow(1);
  rig.stage.camera.toggleFirstPerson();
  const drawnFrom = async (position) => {
    rig.send(rig.place(1, position));
    await rig.settle();
    return rig.draws().clusters;
  };
  return { ...rig, spot, drawnFrom };
}

test('an entity is drawn in the stage of each visible cell that it overlaps, and /why says if none is', async () => {
  const { stage, send, place, spot, drawnFrom } = await amongBoxes(boxRooms(...ODD_HOUSE));
  const stagesOf = async (position, overlaps, camera) => {
    const site = { kind: 'cell', position, overlaps };
    send(
      place(2, position, { site, appearance: looks({ setup: PILLAR }), playback: NOTHING_PLAYING }),
    );
    const own = (await drawnFrom(camera)).filter(({ origin }) => origin[1] === position.origin[1]);
    return own.flatMap((cluster) => cluster.stage ?? []).join(' ');
  };
  const [outside, inside, inGreen] = [
    spot(undefined, 50, 44, 0),
    spot(0, 50, 56, 0, 180),
    spot(2, 52, 59, 0),
  ];
  const [inDoorway, inRed] = [spot(undefined, 50, 49.9, 0), spot(1, 52, 61, 0)];
  expect([
    await stagesOf(inDoorway, [], outside),
    await stagesOf(inDoorway, [], inside),
    await stagesOf(spot(undefined, 50, 47, 0), [], inside),
    await stagesOf(inRed, [], outside),
    await stagesOf(inRed, [boxCell(2)], inGreen),
    await stagesOf(inRed, [], inGreen),
  ]).toEqual([
    'outdoors throughDoorways',
    'indoors outdoors',
    'outdoors',
    'throughDoorways',
    'indoors',
    '',
  ]);
  expect(stage.explain(2)).toMatch(/neither its cell 0x10200101 nor any that it overlaps/);
});

test('furniture is drawn with a room that it reaches into, and a lamp lights no room behind a wall', async () => {
  const lamp = {
    frame: frameAt(0, 0, 1),
    color: 0xffffffff,
    intensity: 1,
    falloffM: 4,
    coneAngle: 0,
  };
  const door = (west, to) => ({ low: [west, 20, 0], high: [west + 2, 20, 2], to });
  const objects = [
    { model: ID.post, frame: frameAt(14, 21, 0) },
    { model: PILLAR, frame: frameAt(12, 20.1, 0) },
  ];
  const records = boxRooms([
    { low: [10, 10, 0], high: [22, 20, 3], colour: 'blue', openings: [door(11, 1), door(19, 2)] },
    { low: [10, 20, 0], high: [15, 25, 3], colour: 'red', openings: [door(11, 0)], objects },
    { low: [15, 20, 0], high: [22, 25, 3], colour: 'green', openings: [door(19, 0)] },
  ]);
  const lit = setupOf(ID.post, { parts: [], placements: new Map(), lights: new Map([[0, lamp]]) });
  const { stage, spot, drawnFrom } = await amongBoxes({
    ...records,
    portal: [...records.portal, lit],
  });
  const walls = (await drawnFrom(spot(0, 16, 11, 0))).filter(({ origin }) => origin[1] === 0);
  const dark = new Set(
    walls.filter(({ hiddenLamps }) => hiddenLamps).map(({ paint }) => paint & 0xffffff),
  );
  expect([stage.stats().rooms, ...dark]).toEqual([3, 0x00c800]);

  const withBackTurned = await drawnFrom(spot(0, 12, 19.5, 0, 180));
  expect(stage.stats().rooms).toBe(1);
  expect(withBackTurned.some(({ origin }) => origin[1] === 20.1)).toBe(true);
});

test('a name shows down a corridor, but not through a wall', async () => {
  const { send, place, settle, seen } = await standingAt(PLACES.hub);
  const ahead = (eastM) => ({ ...PLACES.hub, origin: add(PLACES.hub.origin, [eastM, 30, 0]) });
  send(place(2, ahead(0), person), place(3, ahead(4), person));
  await settle();
  expect([2, 3].map((guid) => [seen(guid).screenTop !== undefined, seen(guid).inSight])).toEqual([
    [true, true],
    [true, false],
  ]);
});

test('a door stops the camera until it swings aside, and a creature never does', async () => {
  const world = tinyWorld();
  // The puppet's second part is stretched fourfold, and turned to lie along y.
  const leaf = box([-0.3, -0.01, -0.3], [0.3, 0.01, 0.7]);
  const { stage, send, place, move, settle, seen } = await stageOn((request) => {
    if (request.kind === 'collision') return { ok: true, asset: landOf(HOME) };
    return request.kind === 'shape' && request.id === ID.flag
      ? { ok: true, asset: leaf }
      : world.load(request);
  });
  stage.setLandblocks([HOME]);
  stage.follow(1);
  const boomAfter = async (receipt) => {
    send(receipt);
    for (let times = 0; times < 3; times++) await settle();
    return Math.round(seen(1).distanceM);
  };
  const free = await boomAfter(place(1, at(50, 50, 0, 90)));
  const door = at(47, 50);
  expect([
    await boomAfter(place(2, door, { role: 'creature' })),
    await boomAfter(place(2, door, { role: 'object' })),
    await boomAfter(move(2, door, { playback: playing(ID.stride, { framesPerS: 0 }, 1) })),
  ]).toEqual([free, 3, free]);
});

test('a small thing dissolves as the eye comes up to it', async () => {
  const world = tinyWorld();
  const objects = [0.2, 0.5, 3].map((aheadM) => ({
    model: 0,
    frame: at(50, 50 + aheadM, 6.61),
    scale: 1,
  }));
  const { stage, send, place, settle, draws } = await stageOn(async (request) => {
    if (request.kind === 'model' && request.id === 0) return { ok: false, reason: 'a placeholder' };
    if (request.kind !== 'landblock') return world.load(request);
    return { ok: true, asset: { ...world.bake(request), objects } };
  });
  stage.setLandblocks([HOME]);
  stage.follow(1);
  stage.camera.toggleFirstPerson();
  send(place(1, at(50, 50, 5)));
  await settle();
  const things = draws().clusters.filter(({ origin }) => origin[2] === 6.61);
  const opacities = things.map(({ presence }) => presence).sort();
  expect(opacities).toEqual([0.5, 1]);
});

test('the nearest lamps are lit, and one fades out before another takes its place', () => {
  const lamplighter = new Lamplighter();
  const lamps = new Map(
    [0, 10, 30].map(
      (x) => [{ point: [0, 0, 0], colour: [1, 1, 1], reachM: 8 }, [x, 0, 0]] as const,
    ),
  );
  const litFrom = (x) => {
    const out = new Float32Array(2 * FLOATS_PER_LAMP);
    lamplighter.light(out, lamps, [x, 0, 0], 150);
    return [0, FLOATS_PER_LAMP].map((start) => `${out[start]}:${out[start + 7]}`).join(' ');
  };
  expect([0, 0, 15.5, 18, 18, 18].map(litFrom)).toEqual([
    '0:0.5 10:0.5',
    '0:1 10:1',
    '10:1 0:1',
    '10:1 0:0.5',
    '10:1 30:0.5',
    '10:1 30:1',
  ]);
});
