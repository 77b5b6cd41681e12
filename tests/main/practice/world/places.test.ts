// A person stands at each named place and walks from it, by the client's own physics.

import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  isGrounded,
  placeBody,
  Space,
  stepBody,
  type Body,
} from '../../../../main/physics/collision/index.ts';
import { MONSTER_HOMES, RESIDENTS } from '../../../../main/practice/catalogue/index.ts';
import {
  DOORS,
  GHOST,
  LIFESTONE,
  LIFESTONES,
  PERSON,
  PLACES,
  PORTAL,
  PORTALS,
  RANGE,
  SPAWN,
} from '../../../../main/practice/world/content.ts';
import type { LandblockCollision, SolidShape } from '../../../../shared/assets/index.ts';
import { formatPosition } from '../../../../shared/space/coordinates.ts';
import {
  add,
  headingRotation,
  rotate,
  scale,
  UNROTATED,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import {
  displacement,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../../../shared/space/position.ts';
import { isWater, sampleGround, unpackTerrain } from '../../../../shared/terrain/surface.ts';
import { colliderOf, TICK_S } from '../../../support/collision.ts';
import { metresBetween } from '../../../support/distance.ts';
import { usePractice } from '../../../support/practice.ts';

const RUN_M_PER_S = 6;
const practice = usePractice();
const space = new Space();
const load = <T>(request) => (practice.load(request) as { asset?: unknown }).asset as T;
const landOf = (landblock: number) => load<LandblockCollision>({ kind: 'collision', landblock });
const person = () => colliderOf({ shape: load<SolidShape>({ kind: 'shape', id: PERSON.setup }) });

function within(rings: number, landblock: number) {
  const steps = Array.from({ length: 2 * rings + 1 }, (_, n) => n - rings);
  return steps.flatMap((east) => steps.map((north) => landblock + east * 0x100 + north));
}

beforeAll(() => {
  const outdoors = [0xa9b4, 0xa9b3, 0xc98c, 0x977b].flatMap((landblock) => within(1, landblock));
  const all = new Set([0x0007, landblockOf(PLACES.meadow.cell), ...outdoors]);
  for (const landblock of all) space.addLandblock(landOf(landblock));
});

function stand(position: Position): Body {
  const placed = placeBody(space, person(), position, 'search');
  if (placed.kind !== 'placed') throw new Error(`No room at ${formatPosition(position)}`);
  return placed.body;
}

/** Runs toward each point in turn, given from `frame`, for twice as long as it should take. */
function run(start: Position, frame: Position, ...points: [right: number, forward: number][]) {
  const collider = person();
  const trail = [stand(start)];
  for (const [x, y] of points) {
    const goal = { ...frame, origin: add(frame.origin, rotate([x, y, 0], frame.rotation)) };
    const way = (): Vec3 => {
      const [east, north] = displacement(trail.at(-1).position, goal);
      return [east, north, 0];
    };
    const leftM = () => Math.hypot(...way());
    for (
      let ticks = (2 * leftM()) / RUN_M_PER_S / TICK_S + 10;
      ticks > 0 && leftM() > 0.01;
      ticks--
    ) {
      const travel = scale(way(), Math.min(1, (RUN_M_PER_S * TICK_S) / leftM()));
      const step = stepBody(space, collider, trail.at(-1), {
        travel,
        turnDeg: 0,
        elapsedS: TICK_S,
      });
      if (step.kind === 'stepped') trail.push(step.body);
    }
  }
  const heightsM = trail.map(({ position }) => position.origin[2]);
  return {
    end: trail.at(-1).position,
    lowestM: Math.min(...heightsM),
    highestM: Math.max(...heightsM),
    trail,
  };
}

test.each(Object.entries(PLACES))(
  'a person stands at %s, and the manual says where',
  (_, place) => {
    const body = stand(place);
    expect(body.position.cell).toBe(place.cell);
    expect(metresBetween(body.position, place)).toBeLessThan(0.05);
    expect(isGrounded(body)).toBe(true);
    const manual = readFileSync(
      new URL('../../../../docs/practice-world.md', import.meta.url),
      'utf8',
    );
    expect(manual).toContain(
      `@teleloc ${formatPosition(place).split(' ')[0]} ${place.origin.map((at) => Number(at.toFixed(3))).join(' ')}`,
    );
  },
);

test.each(DOORS)('the $name hangs in its own cell', ({ position }) => {
  expect(stand(position).position.cell).toBe(position.cell);
});

function expectRoomAt(position: Position) {
  const body = stand(position);
  expect([body.position.cell, isGrounded(body)]).toEqual([position.cell, true]);
  expect(metresBetween(body.position, position)).toBeLessThan(0.05);
}

test.each(PORTALS)('$name can be walked through, and leads to clear ground', (portal) => {
  expectRoomAt(portal.position);
  const out = run(portal.position, portal.position, [0, 5]).end;
  const { end } = run(out, portal.position, [0, 0]);
  expect([metresBetween(out, portal.position), metresBetween(end, portal.position)]).toEqual([
    expect.closeTo(5, 1),
    expect.closeTo(0, 1),
  ]);
  expectRoomAt(portal.destination);
  const nearestM = Math.min(
    ...PORTALS.map(({ position }) => metresBetween(position, portal.destination)),
  );
  expect(nearestM).toBeGreaterThan(PORTAL.radiusM + PERSON.radiusM + 3);
});

test('portals lead from every town to the hub and back, and from the first to the meadow', () => {
  const trips = PORTALS.map(({ position, destination }) =>
    [position, destination].map(({ cell }) => landblockOf(cell)),
  );
  const towns = LIFESTONES.map(({ position }) => landblockOf(position.cell));
  expect(new Set(towns)).toEqual(new Set([0xa9b4, 0xc98c, 0x977b]));
  expect(trips).toEqual([
    ...towns.map((town) => [town, 0x0007]),
    ...towns.map((town) => [0x0007, town]),
    [0xa9b4, 0xa5b3],
    [0xa5b3, 0xa9b4],
  ]);
});

test.each(LIFESTONES)(
  "the ground is clear and level for 8 m round $town's lifestone",
  ({ position, beside }) => {
    expectRoomAt(beside);
    expect(metresBetween(beside, position)).toBeLessThan(LIFESTONE.useRadiusM);
    for (let bearingDeg = 0; bearingDeg < 360; bearingDeg += 15) {
      const facing = { ...position, rotation: headingRotation(bearingDeg) };
      const { end, lowestM, highestM, trail } = run(position, facing, [0, 7.6]);
      const [east, north] = rotate([0, 1, 0], facing.rotation);
      const strayM = trail
        .map((body) => displacement(position, body.position))
        .map(([a, b]) => Math.abs(a * north - b * east));
      expect([metresBetween(end, position), Math.max(...strayM), highestM - lowestM]).toEqual(
        [7.6, 0, 0].map((at) => expect.closeTo(at, 1)),
      );
    }
  },
);

test.each([RANGE.archer, RANGE.caster])(
  'a lane of the range is clear up to its target, and closed behind it',
  ({ position, target }) => {
    const { end, trail } = run(position, position, [0, 30]);
    expect(Math.min(...trail.map((body) => metresBetween(body.position, target)))).toBeLessThan(
      0.15,
    );
    expect(metresBetween(end, target)).toBeLessThan(2);
    expect(position.cell).not.toBe(target.cell);
  },
);

test('visitors and the ghost have room where they appear', () => {
  for (const spot of [...RANGE.recallSpots, GHOST.position]) expectRoomAt(spot);
});

test.each([...MONSTER_HOMES, RESIDENTS.warden, RESIDENTS.sign, RESIDENTS.chest])(
  'nothing stands between the arrival and the $weenie.properties.name',
  ({ home }) => {
    expectRoomAt(home);
    expect(metresBetween(run(PLACES.meadow, home, [0, 0]).end, home)).toBeLessThan(0.1);
  },
);

describe('in the inn', () => {
  const door = DOORS[0].position;
  test.each([
    ['upstairs', PLACES.innUpstairs, -5, 1.15],
    ['down to the cellar', PLACES.innCellar, 1.15, -5],
  ])('a person goes in, %s, and out again', (_, place, footX, headX) => {
    const there: [number, number][] = [
      [0, -3.8],
      [footX, -4.6],
      [footX, -7],
      [headX, -7],
      [headX, -5.3],
    ];
    const { end, trail } = run(PLACES.innDoor, door, ...there);
    expect([end.cell, end.origin[2]]).toEqual([place.cell, expect.closeTo(place.origin[2], 2)]);
    expect(trail.every(isGrounded)).toBe(true);
    const back = run(end, door, ...there.toReversed(), [0, 2.2]).end;
    expect([back.cell, metresBetween(back, PLACES.innDoor)]).toEqual([
      PLACES.innDoor.cell,
      expect.closeTo(0, 1),
    ]);
  });
});

test.each([0, 90, 180, 270])(
  'from the hub, a run on heading %i leads to another level',
  (headingDeg) => {
    const { end, trail } = run(
      PLACES.hub,
      { ...PLACES.hub, rotation: headingRotation(headingDeg) },
      [0, 64],
    );
    expect([metresBetween(end, PLACES.hub), Math.abs(end.origin[2])]).toEqual([
      expect.closeTo(64, 0),
      expect.closeTo(6, 2),
    ]);
    expect(trail.every(isGrounded)).toBe(true);
  },
);

test.each([-3, 0, 3])('the 60 m south of the spawn are clear and level, %i m to the side', (x) => {
  const { trail, lowestM, highestM } = run(SPAWN, SPAWN, [x, 0], [x, -60]);
  const offsets = trail.slice(20).map(({ position }) => displacement(SPAWN, position));
  expect(offsets.filter(([east]) => Math.abs(east - x) > 0.01)).toEqual([]);
  expect([offsets.at(-1)[1], lowestM, highestM]).toEqual(
    [-60, 94, 94].map((at) => expect.closeTo(at, 1)),
  );
});

test('the bridge carries a person over the ravine, and lets another pass beneath', () => {
  const over = run(PLACES.bridge, PLACES.bridge, [0, 54]);
  expect(metresBetween(over.end, PLACES.bridge)).toBeCloseTo(54, 0);
  expect(over.lowestM).toBeCloseTo(94, 1);
  const under = run(PLACES.underBridge, PLACES.underBridge, [0, 8], [0, -8]);
  expect(metresBetween(under.end, PLACES.underBridge)).toBeCloseTo(8, 1);
  expect(under.highestM).toBeLessThan(over.lowestM - 8);
});

test.each([0, 90, 180, 270])('the tor cannot be climbed from bearing %i', (bearingDeg) => {
  const origin = add(PLACES.cliffFoot.origin, [40, 0, 0]);
  const summit = { ...PLACES.cliffFoot, origin, rotation: headingRotation(bearingDeg) };
  const foot = outdoorPosition(0xa9b3, {
    ...summit,
    origin: add(origin, rotate([0, 38, 0], summit.rotation)),
  });
  const [x, y] = foot.origin;
  const { heightM } = sampleGround(landOf(landblockOf(foot.cell)), x, y);
  const { highestM, end } = run({ ...foot, origin: [x, y, heightM] }, summit, [0, 0]);
  expect(highestM).toBeLessThan(heightM + 1);
  expect(metresBetween(end, summit)).toBeLessThan(metresBetween(foot, summit));
});

describe.each([
  ['sand', PLACES.sandTown, 0xc98c0028],
  ['snow', PLACES.snowTown, 0x977b000c],
])('the %s town', (_, arrival, cell) => {
  const landblock = landblockOf(cell);

  test('has dry land on all eight sides, and landblocks as far as can be seen from its shore', () => {
    const isWet = (word: number) => isWater(unpackTerrain(word).type);
    expect(within(1, landblock).filter((id) => landOf(id).terrain.some(isWet))).toEqual([]);
    const ashore = within(3, landblock).filter((id) => !landOf(id).terrain.every(isWet));
    const inView = new Set(ashore.flatMap((id) => within(5, id)));
    expect([...inView].filter((id) => !landOf(id))).toEqual([]);
  });

  test('is flat and clear at height 22 for 15 m round its corners and its arrival spot', () => {
    expect(arrival.cell).toBe(cell);
    const corners = [0, 192].flatMap((x) =>
      [0, 192].map((y) => outdoorPosition(landblock, { origin: [x, y, 22], rotation: UNROTATED })),
    );
    for (const spot of [arrival, ...corners]) {
      const inTheWay = within(1, landblock).flatMap((id) =>
        landOf(id).solids.filter(({ frame, model }) => {
          const isSolid = load<SolidShape>({ kind: 'shape', id: model }).bounds.radiusM > 0;
          return isSolid && metresBetween(spot, { ...frame, cell: (id << 16) >>> 0 }) < 15;
        }),
      );
      expect(inTheWay).toEqual([]);
      const { lowestM, highestM } = run(spot, spot, [15, 15], [15, -15], [-15, -15], [-15, 15]);
      expect([lowestM, highestM]).toEqual([expect.closeTo(22, 2), expect.closeTo(22, 2)]);
    }
  });
});
