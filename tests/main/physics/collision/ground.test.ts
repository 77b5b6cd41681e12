import { describe, expect, test } from 'vitest';
import { isAtRest, isGrounded, stepBody } from '../../../../main/physics/collision/index.ts';
import { PHYSICS_STATE } from '../../../../shared/physics-state.ts';
import { headingOf, ZERO } from '../../../../shared/space/frame.ts';
import { cellId, landblockOf } from '../../../../shared/space/position.ts';
import {
  HOME,
  landOf,
  Mover,
  outdoorsAt,
  spaceOf,
  TICK_S,
  WALKER_STATE,
} from '../../../support/collision.ts';

const EAST = HOME + 0x100;
/** Level up to x = 48, and then at this many metres of rise for each metre east. */
const slope = (rise: number) => ({ heightM: (x: number) => 200 + Math.max(0, x - 2) * 24 * rise });

describe('slopes', () => {
  test('a walker keeps to level ground, and turns clockwise', () => {
    const walker = new Mover(spaceOf(), outdoorsAt(20, 20)).walk(3, 4, 2).step({ turnDeg: 30 });
    expect(walker.origin).toEqual([26, 28, 0].map((metres) => expect.closeTo(metres, 6)));
    expect(walker.body.position.cell).toBe(cellId(HOME, 10));
    expect(headingOf(walker.body.position.rotation)).toBeCloseTo(30);
    expect(isAtRest(walker.collider, walker.body)).toBe(true);
  });

  test('uphill costs ground speed, and downhill does not', () => {
    const walker = new Mover(spaceOf(slope(1)), outdoorsAt(70, 50, 222)).walk(4, 0, 1);
    expect(walker.origin[0]).toBeCloseTo(72);
    expect(walker.origin[2]).toBeCloseTo(224);
    walker.walk(-4, 0, 1, (body) => expect(isGrounded(body)).toBe(true));
    expect(walker.origin[0]).toBeCloseTo(68);
  });

  test('48 degrees can be climbed, and 49 can not', () => {
    const reach = (degrees: number) => {
      const space = spaceOf(slope(Math.tan((degrees * Math.PI) / 180)));
      return new Mover(space, outdoorsAt(46, 50, 200)).walk(4, 0, 3).origin[0];
    };
    expect(reach(48)).toBeGreaterThan(52);
    expect(reach(49)).toBeCloseTo(48, 0.5);
  });

  test('a walker skirts the top of a cliff, unless it lacks EdgeSlide', () => {
    const space = spaceOf(slope(-2));
    const careful = new Mover(space, outdoorsAt(47, 50, 200)).walk(3, 3, 2);
    expect(careful.origin[0]).toBeLessThanOrEqual(48);
    expect(careful.origin[1]).toBeCloseTo(56, 1);
    const state = PHYSICS_STATE.gravity;
    const reckless = new Mover(space, outdoorsAt(47, 50, 200), { state }).walk(3, 3, 2);
    expect(reckless.origin[2]).toBeLessThan(195);
  });

  test('a body that lands on a cliff slides to its foot, and stands there', () => {
    const faller = new Mover(spaceOf(slope(2)), outdoorsAt(55, 50, 220)).wait(1.5);
    expect(faller.body.contact).toBeDefined();
    expect(isGrounded(faller.body)).toBe(false);
    faller.wait(6);
    expect(faller.origin[0]).toBeLessThan(48.01);
    expect(isAtRest(faller.collider, faller.body)).toBe(true);
  });
});

test('a body that is thrown squarely at a cliff slides down it', () => {
  const thrown = new Mover(spaceOf(slope(2)), outdoorsAt(52, 50, 208));
  thrown.body = { ...thrown.body, velocity: [2, 0, -6], wall: [-1, 0, 0] };
  expect(thrown.wait(5).origin[2]).toBeCloseTo(200);
});

describe('flight', () => {
  test('a jump follows the parabola, ignores travel, and reports its landing', () => {
    const jumper = new Mover(spaceOf(), outdoorsAt(50, 50)).step({ launch: [2, 0, 9.8] });
    jumper.walk(0, 5, 1 - TICK_S);
    expect(jumper.origin).toEqual([52, 50, 4.9].map((metres) => expect.closeTo(metres, 6)));
    expect(jumper.hitWorld).toBe(false);
    jumper.wait(1.5);
    expect(jumper.origin[2]).toBeCloseTo(0);
    expect(jumper.hitWorld).toBe(true);
  });

  test('a bounce returns at most a tenth of the speed, and none if inelastic', () => {
    const rebound = (changes: object) => {
      const faller = new Mover(spaceOf(), outdoorsAt(50, 50, 2), changes);
      faller.body = { ...faller.body, velocity: [0, 0, -20 + 9.8 * 0.2] };
      return faller.step({ elapsedS: 0.2 }).body.velocity[2];
    };
    expect(rebound({})).toBeCloseTo(1);
    expect(rebound({ elasticity: 0.8 })).toBeCloseTo(2);
    expect(rebound({ state: WALKER_STATE | PHYSICS_STATE.inelastic })).toBe(0);
  });

  test('friction leaves a twentieth of a skid after a second, and then stops it', () => {
    const skidder = new Mover(spaceOf(), outdoorsAt(50, 50));
    skidder.body = { ...skidder.body, velocity: [10, 0, 0] };
    expect(skidder.wait(1).body.velocity[0]).toBeCloseTo(0.5);
    expect(isAtRest(skidder.collider, skidder.wait(0.5).body)).toBe(true);
  });

  test('a sled glides down a slope of over ten degrees, and grips a gentler one', () => {
    const speedAfter = (rise: number) => {
      const state = WALKER_STATE | PHYSICS_STATE.sledding;
      const sled = new Mover(spaceOf(slope(rise)), outdoorsAt(96, 50, 200 + 48 * rise), { state });
      sled.body = { ...sled.body, velocity: [0, 10, 0] };
      return sled.wait(0.5).body.velocity[1];
    };
    expect(speedAfter(0.2)).toBeCloseTo(10 * Math.sqrt(0.8), 1);
    expect(speedAfter(0.1)).toBeCloseTo(10 * Math.sqrt(0.05), 1);
  });

  test('nothing falls faster than 50 m/s, or at all without gravity', () => {
    const faller = new Mover(spaceOf(), outdoorsAt(50, 50, 900)).wait(8);
    const before = faller.origin[2];
    expect(before - faller.wait(1).origin[2]).toBeCloseTo(50, 0);
    expect(new Mover(spaceOf(), outdoorsAt(50, 50, 9), { state: 0 }).wait(1).origin[2]).toBe(9);
  });

  test('a hidden body takes only corrections, and a frozen one nothing', () => {
    const stride = { travel: [1, 0, 0], correction: [0, 1, 0], launch: undefined } as const;
    const after = (bit: number) =>
      new Mover(spaceOf(), outdoorsAt(50, 50), { state: WALKER_STATE | bit }).step(stride).origin;
    expect(after(PHYSICS_STATE.hidden).map(Math.round)).toEqual([50, 51, 0]);
    expect(after(PHYSICS_STATE.frozen)).toEqual([50, 50, 0]);
  });

  test('spin turns a body in the air, and ends on the ground', () => {
    const top = new Mover(spaceOf(), outdoorsAt(50, 50, 10));
    top.body = { ...top.body, spin: [0, 0, -Math.PI / 2] };
    expect(headingOf(top.wait(1).body.position.rotation)).toBeCloseTo(90);
    expect(top.wait(3).body.spin).toEqual(ZERO);
  });
});

describe('water', () => {
  test('a wader sinks 0.1 m, then 0.45 m, then 0.9 m', () => {
    const wader = new Mover(spaceOf({ wet: (x) => x >= 3 }), outdoorsAt(42, 50));
    const depths = [0, 1, 2, 3].map((leg) => -wader.walk(4, 0, leg ? 3 : 0).origin[2]);
    expect(depths).toEqual([0, 0.1, 0.45, 0.9].map((metres) => expect.closeTo(metres)));
    expect(wader.body.contact.surface).toBe('water');
    expect(wader.walk(-4, 0, 9).origin[2]).toBeCloseTo(0);
  });

  test('open sea stops walkers and jumpers, but not missiles', () => {
    const space = spaceOf({}, landOf(EAST, { wet: () => true }));
    const walker = new Mover(space, outdoorsAt(190, 50)).walk(4, 0, 2);
    expect(walker.origin[0]).toBeCloseTo(192, 0.5);
    walker.step({ launch: [6, 0, 6] }).wait(3);
    expect(landblockOf(walker.body.position.cell)).toBe(HOME);
    expect(isGrounded(walker.body)).toBe(true);
    const bolt = new Mover(space, outdoorsAt(190, 50, 3), { state: PHYSICS_STATE.missile });
    expect(landblockOf(bolt.step({ launch: [20, 0, 0] }).wait(1).body.position.cell)).toBe(EAST);
  });
});

describe('seams', () => {
  const stride = { travel: [0.3, 0, 0], turnDeg: 0, elapsedS: TICK_S } as const;

  test('a walker crosses on a slope without a stumble', () => {
    const space = spaceOf({ heightM: (x) => x * 6 }, landOf(EAST, { heightM: (x) => 48 + x * 6 }));
    const walker = new Mover(space, outdoorsAt(190, 30, 47.5));
    walker.walk(4.25, 0, 1, ({ contact, position }) => {
      const [x, , z] = position.origin;
      expect(contact.normal[0] * x + contact.normal[2] * z + contact.distanceM).toBeCloseTo(0);
    });
    expect(walker.body.position.cell).toBe(cellId(EAST, 2));
    expect(walker.origin).toEqual([2, 30, 48.5].map((metres) => expect.closeTo(metres)));
  });

  test('a body is held short of a landblock that is not loaded, and goes on when it is', () => {
    const space = spaceOf();
    const { collider, body } = new Mover(space, outdoorsAt(191.4, 50));
    expect(stepBody(space, collider, body, stride)).toEqual({ kind: 'unloaded', landblock: EAST });
    space.addLandblock(landOf(EAST));
    expect(stepBody(space, collider, body, stride).kind).toBe('stepped');
    space.removeLandblock(HOME);
    expect(stepBody(space, collider, body, stride)).toEqual({ kind: 'unloaded', landblock: HOME });
  });

  test('an absent landblock is a wall, even in the air', () => {
    const space = spaceOf();
    space.addAbsentLandblock(EAST);
    const jumper = new Mover(space, outdoorsAt(190, 50)).step({ launch: [8, 0, 6] }).wait(3);
    expect(landblockOf(jumper.body.position.cell)).toBe(HOME);
    expect(isGrounded(jumper.body)).toBe(true);
  });
});
