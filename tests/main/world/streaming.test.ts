import { expect, test } from 'vitest';
import { Space } from '../../../main/physics/collision/index.ts';
import { sealedRooms } from '../../../main/world/dungeons.ts';
import { Streaming } from '../../../main/world/streaming.ts';
import { NO_TRACE } from '../../../main/world/trace.ts';
import type { LandblockCollision } from '../../../shared/assets/index.ts';
import { IDENTITY, UNROTATED } from '../../../shared/space/frame.ts';
import { cellId, landblockDistance, outdoorPosition } from '../../../shared/space/position.ts';

const HOME = 0x8080;
const [PORCH, CELLAR, CRYPT] = [0x100, 0x101, 0x102];

/** Flat land with a house over a cellar, and a crypt that nothing leads to. */
function land(landblock: number): LandblockCollision {
  const room = (neighbours: number[], seenOutside = false) =>
    ({ frame: IDENTITY, shape: 0, neighbours, exits: [], seenOutside }) as const;
  return {
    landblock,
    heights: new Float32Array(81),
    terrain: new Uint16Array(81),
    solids: [],
    shapes: new Map(),
    roomShapes: [],
    rooms: new Map([
      [PORCH, room([CELLAR], true)],
      [CELLAR, room([PORCH])],
      [CRYPT, room([])],
    ]),
  };
}

function setUp() {
  const space = new Space();
  const [asked, cancelled] = [[], []];
  const streaming = new Streaming(space, {
    trace: NO_TRACE,
    request: ({ landblock }) => asked.push(landblock),
    cancel: ({ landblock }) => cancelled.push(landblock),
  });
  const deliver = (landblocks = asked.splice(0)) => {
    for (const landblock of landblocks) {
      streaming.arrive({ kind: 'collision', landblock }, { ok: true, asset: land(landblock) });
    }
  };
  const standAt = (x: number, y = 96) =>
    streaming.follow(outdoorPosition(HOME, { origin: [x, y, 0], rotation: UNROTATED }));
  const enter = (room: number) => streaming.follow({ ...IDENTITY, cell: cellId(HOME, room) });
  return { space, streaming, asked, cancelled, deliver, standAt, enter };
}

test('the collision window lies inside the view window, and both run nearest first', () => {
  const { streaming, asked, standAt } = setUp();
  standAt(96);
  expect(asked).toHaveLength(9);
  expect(streaming.landblocks.slice(0, 9)).toEqual(asked);
  expect(asked[0]).toBe(HOME);
  expect(landblockDistance(HOME, streaming.landblocks.at(-1))).toBe(4);
});

test('pacing on a seam loads nothing, and going on past it loads one edge and frees another', () => {
  const { space, streaming, asked, deliver, standAt } = setUp();
  standAt(190);
  deliver();
  const before = streaming.landblocks;
  for (const x of [194, 188, 200, 185]) standAt(x);
  expect([asked, streaming.landblocks]).toEqual([[], before]);
  standAt(210);
  expect(asked.toSorted()).toEqual([0x827f, 0x8280, 0x8281]);
  expect(space.counts.landblocks).toBe(6);
});

test('loads that the window has left are cancelled, and dropped if they come anyway', () => {
  const { space, asked, cancelled, deliver, standAt } = setUp();
  standAt(96);
  const stale = asked.splice(0);
  standAt(2000);
  expect(cancelled).toEqual(stale);
  deliver(stale);
  expect(space.counts.landblocks).toBe(0);
});

test('the windows collapse in a dungeon and expand outside, but a cellar keeps its town', () => {
  const { space, streaming, asked, deliver, standAt, enter } = setUp();
  expect(sealedRooms(land(HOME))).toEqual(new Set([CRYPT]));
  enter(CRYPT);
  expect(asked).toEqual([HOME]);
  deliver();
  enter(CRYPT);
  expect(streaming.landblocks).toEqual([HOME]);

  standAt(96);
  deliver();
  enter(CELLAR);
  expect(streaming.landblocks.length).toBeGreaterThan(60);
  expect(space.counts.landblocks).toBe(9);
  enter(CRYPT);
  expect([streaming.landblocks, space.counts.landblocks]).toEqual([[HOME], 1]);
});
