// Damaged DATs and a hostile server must never hang a step, or give a body no real position.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapeOf } from '../../../../dat-cache/bake/solid-shape.ts';
import { bodyAt, placeBody, stepBody } from '../../../../main/physics/collision/index.ts';
import { cellId } from '../../../../shared/space/position.ts';
import {
  ball,
  box,
  colliderOf,
  HOME,
  inRoom,
  landOf,
  Mover,
  outdoorsAt,
  spaceOf,
} from '../../../support/collision.ts';
import { gfxObjOf, ID, polygonOf } from '../../../support/record-builders.ts';
import { tinyWorld } from '../../../support/tiny-world.ts';

const wild = fc.oneof(
  { weight: 3, arbitrary: fc.double({ min: -3, max: 3, noNaN: true }) },
  fc.constantFrom(NaN, Infinity, -Infinity, 0, 1e-30, 1e30, -1e9, 500),
);
const vector = fc.tuple(wild, wild, wild);
const sphere = fc.record({ centre: vector, radiusM: wild });
const shape = fc
  .record({
    spheres: fc.array(sphere, { maxLength: 3 }),
    cylinders: fc.array(fc.record({ base: vector, radiusM: wild, heightM: wild }), {
      maxLength: 1,
    }),
    stepUpM: wild,
    stepDownM: wild,
  })
  .map(shapeOf);
const traits = fc.record(
  { shape, scale: wild, state: fc.nat(0x1ffffff), friction: wild, elasticity: wild },
  { requiredKeys: [] },
);
const stride = fc.record(
  { travel: vector, turnDeg: wild, elapsedS: wild, launch: vector, correction: vector },
  { requiredKeys: ['travel', 'turnDeg', 'elapsedS'] },
);

test('no numbers at all give a body a position that is not real', async () => {
  const property = fc.property(
    fc.record({
      mover: traits,
      other: traits,
      solid: shape,
      size: wild,
      heightM: wild,
      spin: vector,
    }),
    fc.array(stride, { minLength: 1, maxLength: 4 }),
    ({ mover, other, solid, size, heightM, spin }, strides) => {
      const space = spaceOf({
        heightM: (x, y) => (x === 2 && y === 2 ? heightM : 0),
        solids: [solid, box([1, -2, 0], [2, 2, 1])].map((one) => ({
          shape: one,
          at: [50, 50, 0],
          scale: size,
        })),
        rooms: [{ low: [50, 51, 0], high: [54, 54, 3], open: { south: 'outdoors', east: 0 } }],
      });
      space.enter(colliderOf({ ...other, id: 2, kind: 'thing' }), outdoorsAt(49, 50));
      space.isObstructed(2);
      const collider = colliderOf(mover);
      const placed = placeBody(space, collider, outdoorsAt(50, 50), 'search');
      let body = { ...(placed.kind === 'placed' ? placed.body : bodyAt(outdoorsAt(50, 50))), spin };
      for (const each of strides) {
        const outcome = stepBody(space, collider, body, each);
        if (outcome.kind === 'stepped') body = outcome.body;
        const { origin, rotation } = body.position;
        expect([...origin, ...rotation, ...body.velocity].every(Number.isFinite)).toBe(true);
        space.enter(collider, body.position);
      }
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 1500 });
});

test('thousands of rooms in one place, joined in a loop, are searched only so far', () => {
  const count = 3000;
  const rooms = Array.from({ length: count }, (_, index) => ({
    low: [50, 50, 0] as const,
    high: [54, 54, 3] as const,
    open: { east: (index + 1) % count, west: index },
  }));
  const space = spaceOf({ rooms });
  const walker = new Mover(space, inRoom(0, 52, 52)).walk(0, 1, 0.2);
  expect(walker.origin[1]).toBeCloseTo(52.2);
  space.enter(walker.collider, walker.body.position);
  expect(space.entryOf(1).cells).toHaveLength(256);
  expect(placeBody(space, walker.collider, inRoom(0, 9, 9), 'search').kind).toBe('refused');
});

test('a sphere as large as the map is entered only in the cells near it', () => {
  const space = spaceOf({}, landOf(HOME + 1), landOf(HOME + 2));
  space.enter(colliderOf({ shape: ball(50_000, 0) }), outdoorsAt(100, 100));
  expect(space.entryOf(1).cells).toContain(cellId(HOME + 1, 1));
  expect(space.entryOf(1).cells).not.toContain(cellId(HOME + 2, 1));
});

test('a step that would cost too much is stopped', () => {
  const lid = box([40, 40, 2], [60, 60, 3]);
  const heavy = { ...lid, hulls: Array.from({ length: 3000 }, () => lid.hulls[0]) };
  const speck = { shape: ball(0.005), state: 0 };
  const fly = (solid: typeof lid) =>
    new Mover(spaceOf({ solids: [{ shape: solid }] }), outdoorsAt(50, 50, 1), speck).step({
      launch: [20, 0, 0],
      elapsedS: 0.2,
    }).origin[0];
  expect(fly(lid)).toBeCloseTo(54);
  expect(fly(heavy)).toBeLessThan(52);
});

test('the baker leaves out a hull that has no real size, and says so', () => {
  const leaf = { tag: 'LEAF', index: 0, solid: true, polygonIds: [0] };
  const wall = gfxObjOf(ID.wall, undefined, {
    flags: 0x3,
    physicsPolygons: new Map([[0, polygonOf()]]),
    physicsBsp: { ...leaf, sphere: { center: [0, 0, 0], radius: NaN } },
  });
  const world = tinyWorld({ portal: [wall] });
  expect(world.bake({ kind: 'shape', id: ID.puppet }).hulls).toEqual([]);
  expect(world.faults()).toEqual([expect.stringMatching(/0x01000002 is damaged.*no real size/)]);
});
