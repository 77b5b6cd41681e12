import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLACES } from '../../../main/practice/world/content.ts';
import { gazeOf } from '../../../renderer/scene/chase-camera.ts';
import { Aperture } from '../../../renderer/scene/land/aperture.ts';
import { Perspective } from '../../../renderer/scene/land/perspective.ts';
import { MAX_PORTALS, PortalWalk } from '../../../renderer/scene/land/portal-walk.ts';
import { View } from '../../../renderer/scene/view.ts';
import { add, dot, scale, ZERO } from '../../../shared/space/frame.ts';
import { fenceAround } from '../../../shared/space/outline.ts';
import { heightAbove } from '../../../shared/space/plane.ts';
import { landblockOf } from '../../../shared/space/position.ts';
import { boxRooms, ODD_HOUSE } from '../../support/box-rooms.ts';
import { usePractice } from '../../support/practice.ts';
import { HOME } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';

const practice = usePractice();

function linked({ rooms }) {
  const block = new Map();
  for (const room of rooms) block.set(room.cell & 0xffff, { ...room, block });
  return [...block.values()];
}
const boxes = (kind, rooms) =>
  linked(tinyWorld(boxRooms(rooms)).bake({ kind, landblock: HOME }) as never);

function walkFrom(room, eye, headingDeg, pitchDeg = 0) {
  const [from, to] = [eye, add(eye, gazeOf(headingDeg, pitchDeg))].map((at) => new Vector3(...at));
  const viewProjection = Matrix.LookAtRH(from, to, new Vector3(0, 0, 1)).multiply(
    Matrix.PerspectiveFovRH(0.9, 1.6, 0.2, 4000),
  );
  const view = new View({ origin: 0, eye, viewProjection, fogEndM: 900 } as never);
  const perspective = new Perspective(view);
  const glimpse = perspective.glimpse.bind(perspective);
  const work = { portals: 0 };
  perspective.glimpse = (...given) => (work.portals++, glimpse(...given));
  const walk = new PortalWalk(perspective);
  walk.enter(room, ZERO, Aperture.WHOLE);
  walk.run();
  return { view, perspective, walk, work };
}

/** The rooms that one line of sight goes through, and then 'outside' if it leaves them. */
function roomsAlong(start, eye, direction) {
  const rooms = [start];
  for (const room of rooms) {
    const portal = room.portals?.find(({ plane, corners }) => {
      const closing = -dot(plane.normal, direction);
      const distanceM = heightAbove(plane, eye) / closing;
      const point = add(eye, scale(direction, distanceM));
      const isWithin = fenceAround(corners, plane.normal).every(
        (side) => heightAbove(side, point) > 0.005,
      );
      return closing > 0.02 && distanceM > -0.02 && isWithin;
    });
    if (portal) rooms.push(room.block.get(portal.to) ?? 'outside');
  }
  return rooms;
}

/** `side` by `side` cells of 4 m, with no walls between them. */
function openHall(side) {
  return boxes(
    'dungeon',
    Array.from({ length: side ** 2 }, (_, index) => {
      const [column, row] = [index % side, Math.floor(index / side)];
      const [low, high] = [
        [column * 4, row * 4, 0],
        [column * 4 + 4, row * 4 + 4, 3],
      ];
      const openings = [
        column > 0 && { low, high: high.with(0, low[0]), to: index - 1 },
        column < side - 1 && { low: low.with(0, high[0]), high, to: index + 1 },
        row > 0 && { low, high: high.with(1, low[1]), to: index - side },
        row < side - 1 && { low: low.with(1, high[1]), high, to: index + side },
      ];
      return { low, high, colour: 'red', openings: openings.filter(Boolean) };
    }),
  );
}

const practiceRooms = (kind, { cell }) =>
  linked(practice.load({ kind, landblock: landblockOf(cell) })['asset']);

test.each([
  ['the town', () => practiceRooms('rooms', PLACES.innHall)],
  ['the dungeon', () => practiceRooms('dungeon', PLACES.hub)],
  ['rooms that overlap', () => boxes('rooms', ODD_HOUSE[0])],
  ['an open hall', () => openHall(8)],
])(
  'in %s, all that a line of sight meets is found and left unclipped, even from within a portal',
  async (_, make) => {
    const ways = make().flatMap((room) => room.portals.map((portal) => ({ room, portal })));
    const place = fc.record({
      way: fc.constantFrom(...ways),
      gapM: fc.constantFrom(-0.0003, 0, 1e-6, 0.003, 0.1, 0.25),
      headingDeg: fc.nat(71).map((step) => step * 5),
      pitchDeg: fc.constantFrom(0, 0, -40, 15, 70),
    });
    let crossings = 0;
    const holds = fc.property(place, ({ way: { room, portal }, gapM, headingDeg, pitchDeg }) => {
      const eye = add(portal.centre, scale(portal.plane.normal, gapM));
      const { view, perspective, walk } = walkFrom(room, eye, headingDeg, pitchDeg);
      for (let spot = 0; spot < 40; spot++) {
        const [x, y] = [(spot + 0.5) / 40, ((spot + 0.5) * 0.618) % 1];
        const { direction } = view.rayThrough({ x, y });
        const covers = ({ edges }) =>
          edges.every((edge) => dot(edge, [2 * x - 1, 1 - 2 * y, 1]) > -0.002);
        const keeps = (way) =>
          perspective.coneThrough(way).every(({ normal }) => dot(normal, direction) > 0);
        for (const met of roomsAlong(room, eye, direction).slice(1)) {
          const found =
            met === 'outside'
              ? walk.exits.map(({ aperture }) => aperture)
              : walk.rooms.get(met)?.ways;
          expect(found?.some((way) => covers(way) && keeps(way))).toBe(true);
          crossings++;
        }
      }
    });
    await fc.assert(holds, { seed: 8, numRuns: 120 });
    expect(crossings).toBeGreaterThan(1000);
  },
);

test('a room is found only through a portal that is in view, from the side that its flag gives', () => {
  const [hall, red, green] = boxes('rooms', ODD_HOUSE[0]);
  const seen = (room, eye, headingDeg) => {
    const { rooms, exits } = walkFrom(room, eye, headingDeg).walk;
    const names = [...rooms.keys()].map((each) => ['hall', 'red', 'green'][each.cell & 0xff]);
    return [...names, ...exits.map(() => 'exit')].join(' ');
  };
  expect([
    seen(hall, [50, 53, 1.5], 0),
    seen(hall, [48, 57, 1.5], 0),
    seen(hall, [50, 53, 1.5], 180),
    seen(hall, [50, 53, 1.5], 270),
    seen(red, [48, 62, 1.5], 180),
    seen(green, [47, 61, 1.5], 130),
    seen(green, [55, 60, 1.5], 250),
  ]).toEqual([
    'hall red green',
    'hall red',
    'hall exit',
    'hall',
    'red hall exit',
    'green hall exit',
    'green hall',
  ]);
});

test('two windows onto one room stay apart, and the two halves of an opening are joined', () => {
  const waysThrough = (...spans) => {
    const holes = (to) =>
      spans.map(([west, east]) => ({ low: [west, 10, 1], high: [east, 10, 2], to }));
    const world = boxRooms([
      { low: [0, 0, 0], high: [10, 10, 3], colour: 'red', openings: holes(1) },
      { low: [0, 10, 0], high: [10, 20, 3], colour: 'red', openings: holes(0) },
    ]);
    for (const { portals = [] } of world.cell) for (const portal of portals) portal.flags |= 0x1;
    const [near, far] = linked(tinyWorld(world).bake({ kind: 'dungeon', landblock: HOME }));
    return walkFrom(near, [4, 1, 1.6], 5).walk.rooms.get(far).ways.length;
  };
  expect([waysThrough([2, 3], [6, 8]), waysThrough([2, 3], [3, 8])]).toEqual([2, 1]);
});

test('a hall of 2,500 open cells costs a few looks for each, and never more than the limit', () => {
  const rooms = openHall(50);
  const [side, corner] = [
    walkFrom(rooms[25 + 50 * 30], [101, 122, 1.6], 10),
    walkFrom(rooms[0], [1, 2, 1.6], 45),
  ];
  expect(side.walk.rooms.size).toBeGreaterThan(300);
  expect(side.work.portals / side.walk.rooms.size).toBeLessThan(6);
  expect(corner.work.portals).toBeLessThanOrEqual(MAX_PORTALS);
  expect(corner.work.portals).toBeGreaterThan(MAX_PORTALS - 4);
});

test('a round opening is clipped by the four of its edges that bound it best', () => {
  const ring = Array.from({ length: 12 }, (_, step) => {
    const angle = (step * Math.PI) / 6;
    return [0.3 + Math.cos(angle) / 4, Math.sin(angle) / 4, 1] as const;
  });
  const edges = Aperture.WHOLE.narrowedTo(ring).mainEdges(4);
  const isKept = (point) => edges.every((edge) => dot(edge, point) > -1e-9);
  expect([edges.length, ring.every(isKept)]).toEqual([4, true]);
  expect(ring.map(([x, y]) => [x * 2 - 0.3, y * 2, 1]).some(isKept)).toBe(false);
});
