import { describe, expect, test } from 'vitest';
import { isAtRest, isGrounded } from '../../../../main/physics/collision/index.ts';
import { PHYSICS_STATE } from '../../../../shared/physics-state.ts';
import { headingOf, headingRotation, rotate } from '../../../../shared/space/frame.ts';
import { cellId } from '../../../../shared/space/position.ts';
import {
  ball,
  box,
  colliderOf,
  HOME,
  landOf,
  Mover,
  outdoorsAt,
  post,
  spaceOf,
  WALKER_STATE,
} from '../../../support/collision.ts';

const EAST = HOME + 0x100;
const { ethereal, ignoreCollisions, hidden, noDraw, missile, hasPhysicsBsp } = PHYSICS_STATE;
const block = (heightM: number) => ({ shape: box([55, 30, -1], [65, 70, heightM]) });
const near = (...metres: number[]) => metres.map((part) => expect.closeTo(part, 2));

describe('walls and steps', () => {
  test('a wall stops a walker, who slides along it at the same pace', () => {
    const walker = new Mover(spaceOf({ solids: [block(5)] }), outdoorsAt(53, 50)).walk(4, 3, 2);
    expect(walker.origin[0]).toBeGreaterThan(54.35);
    expect(walker.origin[0]).toBeLessThanOrEqual(54.5);
    expect(walker.origin[1]).toBeCloseTo(56);
  });

  test('a walker who pushes squarely at a wall stays out of it, and still turns', () => {
    const walker = new Mover(spaceOf({ solids: [block(5)] }), outdoorsAt(54.45, 50));
    for (let step = 0; step < 30; step++) walker.step({ travel: [0.1, 0, 0], turnDeg: 2 });
    expect(walker.origin).toEqual(near(54.45, 50, 0));
    expect(headingOf(walker.body.position.rotation)).toBeCloseTo(60);
  });

  test('a walker steps up to its limit, and a runner by half as much again', () => {
    const climbs = (speedMps: number) => (heightM: number) => {
      const walker = new Mover(spaceOf({ solids: [block(heightM)] }), outdoorsAt(54.49, 50));
      return walker.walk(speedMps, 0, 0.5).origin[2];
    };
    expect([0.3, 0.6, 0.85].map(climbs(3))).toEqual(near(0.3, 0.6, 0));
    expect([0.85, 0.95].map(climbs(12))).toEqual(near(0.85, 0));
  });

  test('a runner steps down 1.5 m without leaving the ground, and follows a higher ledge', () => {
    const off = (heightM: number) => {
      const walker = new Mover(
        spaceOf({ solids: [block(heightM)] }),
        outdoorsAt(64.2, 50, heightM),
      );
      return walker.walk(14, 3, 0.2, (body) => expect(isGrounded(body)).toBe(true)).origin;
    };
    expect(off(1.4)[2]).toBeCloseTo(0);
    const [x, y, z] = off(3);
    expect(x).toBeLessThanOrEqual(65.25);
    expect([y, z]).toEqual(near(50.6, 3));
  });

  test('a body that walks off a ledge keeps its pace as it falls', () => {
    const state = PHYSICS_STATE.gravity;
    const walker = new Mover(spaceOf({ solids: [block(9)] }), outdoorsAt(64, 50, 9), { state });
    expect(walker.walk(4, 0, 1).body.velocity[0]).toBeCloseTo(4);
    expect(walker.origin[2]).toBeLessThan(8);
  });

  test('a jump lands on a roof, and stops at a ceiling', () => {
    const onto = new Mover(spaceOf({ solids: [block(2)] }), outdoorsAt(52, 50));
    expect(onto.step({ launch: [4, 0, 8] }).wait(4).origin[2]).toBeCloseTo(2);
    const lid = { shape: box([40, 40, 2.5], [60, 60, 3]) };
    const under = new Mover(spaceOf({ solids: [lid] }), outdoorsAt(50, 50));
    under.step({ launch: [0, 0, 9] });
    under.wait(2, ({ position }) => expect(position.origin[2]).toBeLessThanOrEqual(0.7));
    expect(isAtRest(under.collider, under.body)).toBe(true);
  });

  test('a body that is wedged above the ground is given a floor, and can jump out', () => {
    const posts = [49.2, 50.8].map((x) => ({ shape: ball(0.32, 0), at: [x, 50, 5] as const }));
    const wedged = new Mover(spaceOf({ solids: posts }), outdoorsAt(50, 50, 8)).wait(3);
    expect(wedged.origin[2]).toBeGreaterThan(4);
    expect(isGrounded(wedged.body)).toBe(true);
    expect(wedged.step({ launch: [0, 3, 4] }).wait(3).origin[2]).toBeCloseTo(0);
  });

  test('a body that is perched on the very edge of a ledge can walk off it', () => {
    const perched = new Mover(spaceOf({ solids: [block(9)] }), outdoorsAt(60, 50, 9));
    perched.body = { ...perched.body, position: outdoorsAt(65.46, 50, 9) };
    expect(perched.walk(3, 0, 2).origin[2]).toBeCloseTo(0);
  });

  test('a scaled hull bears a walker who is stopped on it', () => {
    const slab = { shape: box([-2, -2, 0], [2, 2, 1]), at: [50, 50, 0] as const, scale: 3 };
    const space = spaceOf({ solids: [slab, { shape: box([52, 40, 0], [53, 60, 9]) }] });
    const walker = new Mover(space, outdoorsAt(50, 50, 3));
    walker.walk(4, 0, 1, (body) => expect(body.contact.distanceM).toBeCloseTo(-3));
  });

  test('a static is solid in the next cell and over a seam, while its landblock is loaded', () => {
    const beam = { shape: box([-30, 40, -1], [5, 41, 3]) };
    const space = spaceOf({}, landOf(EAST, { solids: [beam] }));
    const reach = () => new Mover(space, outdoorsAt(165, 38)).walk(0, 4, 1).origin[1];
    expect(reach()).toBeLessThanOrEqual(39.5);
    space.removeLandblock(EAST);
    expect(reach()).toBeCloseTo(42);
  });
});

describe.each([
  ['cylinder', (heightM: number) => post(2, heightM)],
  ['sphere', (heightM: number) => ball(2, heightM - 2)],
])('a %s', (_, shapeOf) => {
  const standing = (heightM: number) =>
    spaceOf({ solids: [{ shape: shapeOf(heightM), at: [50, 50, 0] }] });

  test('turns a walker around it', () => {
    const walker = new Mover(standing(2.5), outdoorsAt(45, 50.5));
    walker.walk(4, 0, 4, ({ position: { origin } }) => {
      expect(Math.hypot(origin[0] - 50, origin[1] - 50)).toBeGreaterThan(2.49);
    });
    expect(walker.origin[0]).toBeGreaterThan(53);
  });

  test('is walked over if it is low', () => {
    const walker = new Mover(standing(0.5), outdoorsAt(46, 50));
    let highestM = 0;
    walker.walk(4, 0, 2.5, ({ position }) => (highestM = Math.max(highestM, position.origin[2])));
    expect(highestM).toBeCloseTo(0.5);
    expect(walker.origin[2]).toBeCloseTo(0);
  });

  test('is landed on', () => {
    const faller = new Mover(standing(3), outdoorsAt(50, 50, 8)).wait(3);
    expect(faller.origin[2]).toBeCloseTo(3);
    expect(faller.body.contact.surface).toBe('rounded');
  });
});

describe('other objects', () => {
  /** Walks through the place where the other stands. */
  function meet(other: object, mover: object = {}) {
    const space = spaceOf();
    space.enter(colliderOf({ id: 2, kind: 'creature', ...other }), outdoorsAt(50, 50));
    const walker = new Mover(space, outdoorsAt(48, 50), mover).walk(4, 0, 1);
    return `${walker.origin[0] > 50 ? 'passes' : 'stops'}${walker.hitObjects.has(2) ? ', reported' : ''}`;
  }

  test.each([
    ['a creature', 0, 'stops, reported'],
    ['one that is not drawn', noDraw, 'stops, reported'],
    ['one that only ignores collisions', ignoreCollisions, 'stops, reported'],
    ['an ethereal one', ethereal, 'passes, reported'],
    ['an ethereal one that ignores collisions', ethereal | ignoreCollisions, 'passes'],
    ['an ethereal static one', ethereal | PHYSICS_STATE.static, 'passes, reported'],
    ['a hidden one', hidden, 'passes'],
    ['a missile', missile, 'passes'],
    ['a static one', PHYSICS_STATE.static, 'stops'],
  ])('%s', (_, state, result) => expect(meet({ state })).toBe(result));

  test('an ethereal walker passes all but static objects', () => {
    const ghost = { state: WALKER_STATE | ethereal };
    expect(meet({}, ghost)).toBe('passes, reported');
    expect(meet({ state: PHYSICS_STATE.static }, ghost)).toBe('stops');
  });

  test.each([
    ['player', 'player', 'passes'],
    ['player', 'pk', 'passes'],
    ['pk-lite', 'pk', 'passes'],
    ['pk', 'pk', 'stops, reported'],
    ['pk-lite', 'pk-lite', 'stops, reported'],
    ['player', 'impenetrable', 'stops, reported'],
    ['impenetrable', 'player', 'stops, reported'],
    ['creature', 'player', 'stops, reported'],
  ])('a %s who meets a %s %s', (mover, other, result) => {
    expect(meet({ kind: other }, { kind: mover })).toBe(result);
  });

  test('an ethereal object does not soften a bounce', () => {
    const space = spaceOf();
    space.enter(colliderOf({ id: 2, kind: 'thing', state: ethereal }), outdoorsAt(50, 50));
    const faller = new Mover(space, outdoorsAt(50, 50, 2));
    faller.step({ launch: [0, 0, -20], elapsedS: 0.2 });
    expect(faller.body.velocity[2]).toBeGreaterThan(1);
    expect([...faller.hitObjects]).toEqual([2]);
  });

  test('nobody stands on a creature', () => {
    const space = spaceOf();
    space.enter(colliderOf({ id: 2, kind: 'creature' }), outdoorsAt(50, 50));
    expect(new Mover(space, outdoorsAt(50.3, 50, 5)).wait(5).origin[2]).toBeCloseTo(0);
  });

  test('an object is in every cell that it overlaps, as it moves and as land comes and goes', () => {
    const space = spaceOf();
    const other = colliderOf({ id: 2, shape: ball(1) });
    const cells = () => space.entryOf(2).cells.toSorted((a, b) => a - b);
    space.enter(other, outdoorsAt(23.5, 24.5));
    expect(cells()).toEqual([1, 2, 9, 10].map((low) => cellId(HOME, low)));
    space.enter(other, outdoorsAt(191.5, 10));
    expect(cells()).toEqual([cellId(HOME, 57)]);
    expect(new Mover(space, outdoorsAt(21, 24.5)).walk(4, 0, 1).origin[0]).toBeCloseTo(25);
    space.addLandblock(landOf(EAST));
    expect(cells()).toEqual([cellId(HOME, 57), cellId(EAST, 1)]);
    const comer = new Mover(space, outdoorsAt(195, 10), { kind: 'creature' }).walk(-4, 0, 1);
    expect(comer.body.position.cell).toBe(cellId(EAST, 1));
    expect([...comer.hitObjects]).toEqual([2]);
    space.removeLandblock(HOME);
    expect(cells()).toEqual([]);
    space.removeLandblock(EAST);
    space.leave(2);
    expect(space.counts).toEqual({ landblocks: 0, objects: 0 });
  });
});

describe('doors', () => {
  const leaf = box([-0.1, -2, 0], [0.1, 2, 3]);
  const door = (state: number) => colliderOf({ id: 2, kind: 'thing', shape: leaf, state });
  const hinge = { ...outdoorsAt(50, 50), rotation: headingRotation(90) };

  test('are solid only when shut', () => {
    const space = spaceOf();
    const passes = (state: number) => {
      space.enter(door(state), hinge);
      return new Mover(space, outdoorsAt(51, 48)).walk(0, 4, 1).origin[1] > 50;
    };
    const states = [hasPhysicsBsp, hasPhysicsBsp | ethereal, hasPhysicsBsp];
    expect(states.map(passes)).toEqual([false, true, false]);
  });

  test('know when someone stands in the way', () => {
    const space = spaceOf();
    space.enter(door(hasPhysicsBsp | ethereal), hinge);
    const obstructedBy = (y: number, state = 0) => {
      space.enter(colliderOf({ state }), outdoorsAt(51, y));
      return space.isObstructed(2);
    };
    expect([obstructedBy(49.5), obstructedBy(49.3), obstructedBy(50, ethereal)]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('missiles', () => {
  const state = missile | PHYSICS_STATE.inelastic | PHYSICS_STATE.alignPath;
  const arrow = { shape: ball(0.05, 0), kind: 'thing', state } as const;

  test('stop at the first thing that they meet, however thin, and name it', () => {
    const space = spaceOf({ solids: [{ shape: box([60, 40, 0], [60.01, 60, 5]) }] });
    space.enter(colliderOf({ id: 2, state: ethereal }), outdoorsAt(52, 50));
    const shoot = () =>
      new Mover(space, outdoorsAt(50, 50, 1), arrow).step({ launch: [50, 0, 0] }).wait(1);
    const atWall = shoot();
    expect(atWall.origin[0]).toBeCloseTo(59.93, 1);
    expect([atWall.hitWorld, atWall.hitObjects.size]).toEqual([true, 0]);
    space.enter(colliderOf({ id: 3 }), outdoorsAt(55, 50));
    const atTarget = shoot();
    expect([atTarget.hitWorld, [...atTarget.hitObjects]]).toEqual([false, [3]]);
    expect(isAtRest(atTarget.collider, atTarget.body)).toBe(true);
  });

  test('point along their arc, and are not lowered onto the ground', () => {
    const lobbed = { ...arrow, state: state | PHYSICS_STATE.gravity };
    const shot = new Mover(spaceOf(), outdoorsAt(50, 50, 0.055), lobbed);
    expect(shot.origin[2]).toBe(0.055);
    shot.step({ launch: [-10, 0, 10], elapsedS: 0.001 });
    const ahead = () => rotate([0, 1, 0], shot.body.position.rotation);
    expect(ahead()).toEqual(near(-Math.SQRT1_2, 0, Math.SQRT1_2));
    shot.wait(1.9);
    expect(ahead()[2]).toBeLessThan(-0.6);
  });
});
