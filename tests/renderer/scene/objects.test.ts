import { expect, test } from 'vitest';
import { face } from '../../../renderer/scene/gpu/billboard.ts';
import { PAGES_PER_BLEND } from '../../../renderer/scene/gpu/blended-list.ts';
import { FLOATS_PER_LAMP } from '../../../renderer/scene/shaders/indoor-light.ts';
import { NOTHING_PLAYING } from '../../../shared/ipc/receipts.ts';
import { packFrames, PIXEL_FORMAT } from '../../../shared/records/index.ts';
import { cellId } from '../../../shared/space/position.ts';
import {
  frameAt,
  gfxObjOf,
  HOME,
  ID,
  imageOf,
  polygonOf,
  roomOf,
  setupOf,
  surfaceOf,
  textureOf,
} from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';
import { stageOn } from './null-stage.ts';
import { at, looks, UNDRESSED } from './receipts.ts';

/** Looking north from (50, 50, 1.86). */
async function lookingAt(changes = {}, alter = (_request, outcome) => outcome) {
  const world = tinyWorld(changes);
  const rig = await stageOn(async (request) => alter(request, await world.load(request)));
  rig.stage.follow(1);
  rig.stage.camera.toggleFirstPerson();
  rig.send(rig.place(1, at(50, 50)));
  const show = async (guid, position, appearance, more = {}) => {
    rig.send(
      rig.place(guid, position, {
        appearance: looks(appearance),
        playback: NOTHING_PLAYING,
        ...more,
      }),
    );
    await rig.settle();
  };
  return { ...rig, show };
}

const dyedAt = (offset, palette = ID.palette) => ({
  setup: ID.flag,
  dressing: { ...UNDRESSED, palette, subPalettes: [{ palette: ID.dye, offset, count: 8 }] },
});

/** Flags, each with a texture of its own. */
const flagsOf = (sides: number[], finish = {}) =>
  sides.flatMap((side, n) => [
    gfxObjOf(0x01000100 + n, undefined, { surfaces: [0x08000100 + n] }),
    {
      id: 0x08000100 + n,
      ...surfaceOf({ flags: 0x2, texture: 0x05000100 + n, palette: 0, ...finish }),
    },
    textureOf(0x05000100 + n, 0x06000100 + n),
    imageOf(0x06000100 + n, PIXEL_FORMAT.A8, side, 1, new Uint8Array(side)),
  ]);

test('a quad keeps its winding and its picture, and a lone triangle repeats a corner', async () => {
  const triangle = polygonOf({ vertexIds: [1, 3, 0], frontUvIndices: [0, 0, 0], frontSurface: 1 });
  const { show, draws } = await lookingAt({ portal: [gfxObjOf(ID.flag, [polygonOf(), triangle])] });
  await show(2, at(50, 60, 1), { setup: ID.flag });
  const quads = draws().clusters.map(({ quad }) => quad().map((corner) => corner.join(' ')));
  expect(quads.sort()).toEqual([
    ['50 60 1 0 1', '52 60 1 1 1', '52 60 2 1 0', '50 60 2 0 0'],
    ['52 60 1 1 1', '50 60 2 0 0', '50 60 1 0 1', '50 60 1 0 1'],
  ]);
});

test('forty models with textures of two sizes take two draws', async () => {
  const sides = Array.from({ length: 40 }, (_, n) => (n % 2 ? 20 : 64));
  const { send, place, settle, draws } = await lookingAt({ portal: flagsOf(sides) });
  send(
    ...sides.map((_, n) =>
      place(n + 2, at(50, 60 + n), { appearance: looks({ setup: 0x01000100 + n }) }),
    ),
  );
  await settle();
  const { clusters, drawCalls, shadows } = draws();
  expect(new Set(clusters.map(({ page, layer }) => `${page.index} ${layer}`)).size).toBe(40);
  expect([drawCalls, shadows.length]).toEqual([3, 1]);
});

test('blended things go farthest first, in as few draws as their pages allow', async () => {
  const portal = flagsOf([32, 64, 128, 256], { translucency: 0.5 });
  const tiled = flagsOf([32, 64, 128, 256]).filter(({ id }) => id >>> 24 === 1);
  portal.push(
    ...tiled.map((mesh) => ({
      ...mesh,
      id: mesh.id + 4,
      polygons: new Map([[0, polygonOf({ stippling: 1 })]]),
    })),
  );
  const { send, place, settle, draws } = await lookingAt({ portal });
  const northsM = [63, 57, 70, 58, 66, 61, 59, 68];
  send(
    ...northsM.map((northM, n) =>
      place(n + 2, at(50, northM), { appearance: looks({ setup: 0x01000100 + n }) }),
    ),
  );
  await settle();
  const { clusters, drawCalls } = draws();
  expect(clusters.map(({ origin }) => origin[1])).toEqual(northsM.toSorted().reverse());
  expect(new Set(clusters.map(({ page }) => page)).size).toBe(8);
  expect(drawCalls).toBe(Math.ceil(8 / PAGES_PER_BLEND));
});

test('a dye is a row of colours, shared by look-alikes, and only for parts painted in its palette', async () => {
  const { stage, show, draws, counts } = await lookingAt();
  await show(2, at(50, 60), dyedAt(8));
  const one = counts();
  await show(3, at(50, 61), dyedAt(8));
  expect(counts()).toEqual(one);
  await show(4, at(50, 62), dyedAt(16));
  expect(counts()).toEqual({ ...one, dyes: 2 });
  await show(5, at(50, 63), dyedAt(16, ID.dye));

  const { data } = stage.workshop.dyes.table;
  const redsOf = ({ page, paint }) =>
    page.holds === 'indices' &&
    [7, 8, 15, 16, 23, 24].map((index) => data[((paint & 0xffffff) * 2048 + index) * 4]);
  const clusters = draws().clusters.sort((a, b) => a.origin[1] - b.origin[1]);
  expect(clusters.map(redsOf)).toEqual([
    [10, 200, 200, 10, 10, 10],
    [10, 200, 200, 10, 10, 10],
    [10, 10, 10, 200, 200, 10],
    false,
  ]);
});

test('dyes that come and go leave the tables as they were', async () => {
  const { stage, send, withdraw, show, counts } = await lookingAt();
  const stock = () => ({ ...counts(), bytes: stage.stats().textureBytes });
  await show(2, at(50, 60), dyedAt(0));
  const before = stock();
  for (let guid = 3; guid < 43; guid++) {
    await show(guid, at(50, 60), dyedAt(guid));
    send(withdraw(guid));
  }
  expect(stock()).toEqual(before);
});

test('a mesh degrades 50 m after its ideal distances, to a card that faces the eye and then to nothing', async () => {
  const level = (gfxObj, mode, idealDistanceM) => ({
    gfxObj,
    mode,
    minDistanceM: 0,
    idealDistanceM,
    maxDistanceM: 500,
  });
  const { show, draws } = await lookingAt({
    portal: [
      gfxObjOf(0x01000100, undefined, { flags: 0xa, degradeInfo: 0x11000001 }),
      { id: 0x11000001, levels: [level(ID.wall, 1, 10), level(ID.flag, 5, 30), level(0, 1, 1e38)] },
    ],
  });
  const seen = [];
  for (const awayM of [59, 61, 79, 81]) {
    await show(2, at(50, 50 + awayM, 2, 90), { setup: 0x01000100 });
    seen.push(
      draws()
        .clusters.map(({ paint, quad }) => `${(paint & 0xffffff).toString(16)} ${quad()[1][0]}`)
        .join(),
    );
  }
  expect(seen).toEqual(['33ff 50', 'ffffff 52', 'ffffff 52', '']);
});

test.each([
  ['viewer', [1.6, 0.69, -2.22, -1.2, 0.92, -2.95, 0, 2.77, 1.54]],
  ['z', [1.6, 1.8, 0, -1.2, 2.4, 0, 0, 0, 4]],
  ['x', [2, 0, 0, 0, 0.95, -3.79, 0, 2.85, 1.26]],
  ['y', [1.94, 0, 0.97, 0, 3, 0, -0.49, 0, 3.88]],
] as const)('a billboard turns about %s, and keeps its size and its handedness', (facing, axes) => {
  const rows = Float32Array.of(2, 0, 0, 3, 0, 3, 0, 4, 0, 0, 4, 12);
  face(rows, 0, facing, [0, 0, 0]);
  expect([...rows.filter((_, index) => index % 4 !== 3)]).toEqual(
    axes.map((n) => expect.closeTo(n, 1)),
  );
});

test("a static plays its Setup's animation", async () => {
  const placements = new Map([
    [0, { partFrames: packFrames([frameAt(0, 0, 0), frameAt(0, 0, 0)]), hooks: [] }],
  ]);
  const mill = setupOf(ID.post, {
    parts: [ID.wall, ID.flag],
    placements,
    defaultAnimation: ID.stride,
  });
  const objects = [{ model: ID.post, frame: frameAt(50, 70, 0), scale: 1 }];
  const { stage, settle, frame, draws } = await lookingAt(
    { portal: [mill] },
    ({ kind }, outcome) =>
      kind === 'landblock' ? { ok: true, asset: { ...outcome.asset, objects } } : outcome,
  );
  stage.setLandblocks([HOME]);
  await settle();
  const easts = new Set();
  for (let frames = 0; frames < 6; frames++) {
    await frame(1000 / 30);
    easts.add(draws().clusters.find(({ origin }) => origin[1] === 70 && origin[2] === 1).origin[0]);
  }
  expect(easts.size).toBe(3);
});

test("a Setup's light is turned as its object is, and an entity's shines only while it is lit", async () => {
  const light = {
    frame: frameAt(0, 1, 2),
    color: 0xffff3300,
    intensity: 100,
    falloffM: 10,
    coneAngle: 0,
  };
  const lights = new Map([light, { ...light, falloffM: NaN }].entries());
  const torch = setupOf(ID.post, { parts: [], placements: new Map(), lights });
  const room = {
    ...roomOf(0x101, 0, frameAt(0, 0, 0)),
    objects: [{ model: ID.post, frame: frameAt(5, 6, 7, 90) }],
  };
  const { stage, show } = await lookingAt({ portal: [torch], cell: [room] });
  const inRoom = (x, y) => ({ ...at(x, y), cell: cellId(HOME, 0x101) });
  const lampsWith = async (lit) => {
    await show(2, inRoom(20, 30), { setup: ID.post }, { lit });
    const { lamps } = stage.workshop.materials;
    return [0, 1]
      .map((slot) => [...lamps.subarray(slot * FLOATS_PER_LAMP, (slot + 1) * FLOATS_PER_LAMP)])
      .map((lamp) => lamp.map((n) => Number(n.toFixed(2))).join(' '))
      .sort();
  };
  stage.setLandblocks([HOME]);
  await show(1, inRoom(0, 0), {});
  const fixed = '6 6 9 0.08 1 0.2 0 1';
  expect(await lampsWith(true)).toEqual(['20 31 2 0.08 1 0.2 0 1', fixed]);
  expect(await lampsWith(false)).toEqual(['0 0 0 0 0 0 0 0', fixed]);
});
