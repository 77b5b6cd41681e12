import { describe, expect, test } from 'vitest';
import { EYE_RADIUS_M } from '../../../renderer/scene/camera-boom.ts';
import { ChaseCamera } from '../../../renderer/scene/chase-camera.ts';
import { Barriers, OUTDOORS } from '../../../renderer/scene/solids/barriers.ts';
import { SolidBlock } from '../../../renderer/scene/solids/solid-block.ts';
import { ball, box, HOME, landOf, post, roomId, type LandPlan } from '../../support/collision.ts';

const among = (plan: LandPlan = {}, landblock = HOME) =>
  new Barriers(HOME, new Map([[landblock, new SolidBlock(landOf(landblock, plan))]]));

/** Facing east, so the camera lies to the west. */
const at = (x, cell = OUTDOORS, z = 0) =>
  ({ cell, feet: [x, 50, z], headingDeg: 90, heightM: 2 }) as const;
const subject = at(48);
const flat = among();
const eyeOf = (barriers, who = subject) => new ChaseCamera().shoot(who, 0, barriers).eye;
const FREE_X = eyeOf(flat).point[0];
const close = (point) => point.map((part) => expect.closeTo(part));

test('it follows from behind, orbits to the right, and returns on reset', () => {
  const camera = new ChaseCamera();
  const home = camera.shoot(subject, 0, flat).eye.point;
  expect([home[0] < 44, home[1]]).toEqual([true, expect.closeTo(50)]);
  camera.orbit(90, 0);
  camera.zoom(2);
  expect(camera.shoot(subject, 9000, flat).eye.point[1] - 50).toBeCloseTo(2 * (48 - home[0]));
  camera.reset();
  expect(camera.shoot(subject, 9000, flat).eye.point).toEqual(close(home));
});

test('it swings alike at any frame rate, and the short way past north', () => {
  const after = (frames) => {
    const camera = new ChaseCamera();
    camera.shoot({ ...subject, headingDeg: 350 }, 0, flat);
    const shoot = () => camera.shoot({ ...subject, headingDeg: 10 }, 100 / frames, flat).eye.point;
    return Array.from({ length: frames }, shoot).at(-1);
  };
  expect(after(1)).toEqual(close(after(12)));
  expect(after(1)[1]).toBeLessThan(45);
});

test('it rises over a hill behind the player, and keeps its distance', () => {
  const hill = among({ heightM: (x) => Math.max(0, 2 - x) * 24 });
  for (const pitchDeg of [-30, 0, 30]) {
    const camera = new ChaseCamera();
    camera.orbit(0, pitchDeg);
    const { point } = camera.shoot(subject, 0, hill).eye;
    expect(point[2] - hill.groundHeightM(point)).toBeGreaterThan(0.4);
    expect(point[0]).toBeLessThan(44);
  }
});

test('first person hides the subject, and overhead looks down from high up', () => {
  const camera = new ChaseCamera();
  camera.toggleFirstPerson();
  expect(camera.shoot(subject, 9000, flat)).toMatchObject({
    subjectOpacity: 0,
    eye: { point: close([48, 50, 1.86]) },
    gaze: close([1, 0, 0]),
  });
  camera.toggleOverhead();
  expect(camera.shoot(subject, 9000, flat).eye.point[2]).toBeGreaterThan(50);
  camera.toggleOverhead();
  expect(camera.shoot(subject, 9000, flat).eye.point[2]).toBeLessThan(5);
});

describe('outdoors', () => {
  const wallAt = (x) => among({ solids: [{ shape: box([x - 1, 40, 0], [x, 60, 9]) }] });

  test('it pulls in at once, waits, and then eases out without overshooting', () => {
    const camera = new ChaseCamera();
    const step = (barriers) => camera.shoot(subject, 16, barriers).eye.point[0];
    step(flat);
    expect(step(wallAt(46))).toBeCloseTo(46 + EYE_RADIUS_M);
    const xs = Array.from({ length: 200 }, () => step(flat));
    const moves = xs.slice(1).map((x, n) => xs[n] - x);
    expect(xs[10]).toBeCloseTo(46 + EYE_RADIUS_M);
    expect(Math.min(...moves)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...moves)).toBeLessThan(0.2);
    expect(xs.at(-1)).toBe(FREE_X);
  });

  test('it holds still along a row of pillars', () => {
    const camera = new ChaseCamera();
    const xs = Array.from({ length: 60 }, (_, frame) => {
      return camera.shoot(subject, 16, frame % 10 === 0 ? wallAt(46) : flat).eye.point[0];
    });
    expect(Math.max(...xs) - Math.min(...xs)).toBeLessThan(1e-6);
  });

  test('the subject fades as it is backed up to a wall', () => {
    const opacities = [45, 46.9, 47.5].map(
      (x) => new ChaseCamera().shoot(subject, 0, wallAt(x)).subjectOpacity,
    );
    expect(opacities).toEqual([1, expect.closeTo(0.5, 1), 0]);
  });

  test('it looks past a lamp post, but is never inside one', () => {
    const lampAt = (x) => among({ solids: [{ shape: post(0.15, 5), at: [x, 50, 0] }] });
    expect(eyeOf(lampAt(46)).point[0]).toBe(FREE_X);
    expect(eyeOf(lampAt(FREE_X)).point[0]).toBeCloseTo(FREE_X + 0.15 + EYE_RADIUS_M);
  });

  test.each([
    ['cylinder', { shape: post(0.5, 4), scale: 2 }],
    ['sphere', { shape: ball(1, 2.5) }],
  ])('a large %s stops it', (_, solid) => {
    const barriers = among({ solids: [{ ...solid, at: [45, 50, 0] }] });
    expect(eyeOf(barriers).point[0]).toBeCloseTo(46 + EYE_RADIUS_M);
  });

  test('it stays over the water when a small subject wades', () => {
    const { point } = eyeOf(flat, { ...at(48, OUTDOORS, -0.9), heightM: 0.8 } as never);
    expect([point[0] < 43, point[2] > EYE_RADIUS_M]).toEqual([true, true]);
  });

  test('a corner that the line just misses stops it', () => {
    const corner = among({ solids: [{ shape: box([40, 50.1, 0], [45, 60, 9]) }] });
    expect(eyeOf(corner).point[0]).toBeCloseTo(45 + Math.sqrt(EYE_RADIUS_M ** 2 - 0.01));
  });

  test('a wall in the next landblock stops it', () => {
    const west = among({ solids: [{ shape: box([189, 40, 0], [191, 60, 9]) }] }, HOME - 0x100);
    expect(eyeOf(west, at(1)).point[0]).toBeCloseTo(EYE_RADIUS_M - 1);
  });
});

describe('indoors', () => {
  const hall = { low: [44, 45, 0], high: [52, 55, 4] } as const;

  test('it stays under a low ceiling, and within the walls', () => {
    const eye = eyeOf(among({ rooms: [{ ...hall, high: [52, 55, 2.5] }] }), at(48, roomId(0)));
    expect(eye.cell).toBe(roomId(0));
    expect(eye.point[2]).toBeCloseTo(2.5 - EYE_RADIUS_M);
    expect(eyeOf(among({ rooms: [hall] }), at(48, roomId(0))).point[0]).toBeCloseTo(44.3);
  });

  test('it follows through a doorway, either way', () => {
    const house = among({ rooms: [{ ...hall, open: { west: 'outdoors' } }] });
    expect(eyeOf(house, at(46, roomId(0))).cell).toBe(OUTDOORS);
    expect(eyeOf(house, { ...at(42), headingDeg: 270 } as never).cell).toBe(roomId(0));
  });

  test('the ground and a shell that run through a room do not stop it', () => {
    const cellar = { low: [30, 45, -3], high: [52, 55, 4], open: { east: 'outdoors' } } as const;
    const shell = { shape: box([40, 40, -9], [45, 60, 9]) };
    const camera = new ChaseCamera();
    camera.orbit(0, -40);
    const barriers = among({ rooms: [cellar], solids: [shell] });
    const { point } = camera.shoot(at(48, roomId(0), -1), 0, barriers).eye;
    expect([point[0] < 44, point[2] < -1]).toEqual([true, true]);
  });

  test('a room in the same space that is not joined to ours does not stop it', () => {
    const long = { ...hall, low: [30, 45, 0] } as const;
    expect(eyeOf(among({ rooms: [long, hall] }), at(48, roomId(0))).point[0]).toBeLessThan(43);
  });

  test('it does not go through a doorway to a room that is missing', () => {
    const eye = eyeOf(among({ rooms: [{ ...hall, open: { west: 9 } }] }), at(48, roomId(0)));
    expect(eye.point[0]).toBeCloseTo(44.3, 1);
  });
});
