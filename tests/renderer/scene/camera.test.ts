import { expect, test } from 'vitest';
import { ChaseCamera } from '../../../renderer/scene/chase-camera.ts';

const subject = { feet: [0, 0, 0], headingDeg: 90, heightM: 2 } as const;
const flat = () => 0;

test('it follows from behind, orbits to the right, and returns on reset', () => {
  const camera = new ChaseCamera();
  const home = camera.shoot(subject, 0, flat).eye;
  expect([home[0] < -4, home[1]]).toEqual([true, expect.closeTo(0)]);
  camera.orbit(90, 0);
  camera.zoom(2);
  expect(camera.shoot(subject, 9000, flat).eye[1]).toBeCloseTo(-2 * home[0]);
  camera.reset();
  expect(camera.shoot(subject, 9000, flat).eye).toEqual(home.map((part) => expect.closeTo(part)));
});

test('it swings alike at any frame rate, and the short way past north', () => {
  const after = (frames) => {
    const camera = new ChaseCamera();
    camera.shoot({ ...subject, headingDeg: 350 }, 0, flat);
    const shoot = () => camera.shoot({ ...subject, headingDeg: 10 }, 100 / frames, flat).eye;
    return Array.from({ length: frames }, shoot).at(-1);
  };
  expect(after(1)).toEqual(after(12).map((part) => expect.closeTo(part)));
  expect(after(1)[1]).toBeLessThan(-5);
});

test('it stays above a hill behind the player, at any pitch', () => {
  const hill = ([x]: readonly number[]) => Math.max(0, -x * 1.5);
  for (const pitchDeg of [-200, -30, 0, 30, 200]) {
    const camera = new ChaseCamera();
    camera.orbit(0, pitchDeg);
    const { eye } = camera.shoot(subject, 0, hill);
    expect(eye[2] - hill(eye)).toBeGreaterThan(0.4);
  }
});

test('first person hides the subject, and overhead looks down from high up', () => {
  const camera = new ChaseCamera();
  camera.toggleFirstPerson();
  expect(camera.shoot(subject, 9000, flat)).toMatchObject({
    insideSubject: true,
    eye: [0, 0, 1.86],
  });
  camera.toggleOverhead();
  expect(camera.shoot(subject, 9000, flat).eye[2]).toBeGreaterThan(50);
  camera.toggleOverhead();
  expect(camera.shoot(subject, 9000, flat).eye[2]).toBeLessThan(5);
});
