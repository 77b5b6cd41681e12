// Poses with something in hand. Each says where the fists go, and the arms follow.

import { compose, composeFrames, type Frame, type Vec3 } from '../../../../shared/space/frame.ts';
import { turned } from '../mesh/vectors.ts';
import { breathing, standing } from './gaits.ts';
import { arm, gripping, type Pose } from './skeleton.ts';

/** A fist that is rolled to the right, then pitched up, then turned to the left. */
function fist(origin: Vec3, pitchDeg: number, leftDeg = 0, rollDeg = 0): Frame {
  return { origin, rotation: compose(turned(pitchDeg, 0, leftDeg), turned(0, rollDeg)) };
}

/** With the shoulders turned to the left, and the eyes kept ahead. */
function turnedBy(twistDeg: number, leanDeg: number, shift: Vec3, leftForwardM: number): Pose {
  return {
    ...standing(shift, leftForwardM, 0.07),
    chest: [-leanDeg, 0, twistDeg],
    head: [leanDeg * 0.6, 0, -twistDeg * 0.9],
  };
}

function withRight(body: Pose, grip: Frame, elbowWay: Vec3 = [0.7, -0.3, -1]): Pose {
  return { ...body, ...gripping(body, 'right', grip, elbowWay) };
}

function withLeft(body: Pose, grip: Frame, elbowWay: Vec3 = [-0.7, -0.3, -1]): Pose {
  return { ...body, ...gripping(body, 'left', grip, elbowWay) };
}

function swordReady(breath: number): Pose {
  const body = turnedBy(-8, 6, [0, 0, -0.07 + breath * 0.008], 0.18);
  return withRight(body, fist([0.27, 0.3, 1.02 + breath * 0.012], -12, 8));
}

export const WITH_SWORD = breathing((breath) => ({
  ...swordReady(breath),
  ...arm('left', 12, 24 + breath * 2, 55),
}));

export const WITH_SHIELD = breathing((breath) => {
  const grip = fist([-0.04, 0.27, 1.06 + breath * 0.012], 0, -65);
  return withLeft(swordReady(breath), grip, [-1, 0.3, -0.8]);
});

/** The wind-up, the strike and the follow-through. `height` runs from 1, the head, to -1. */
export function swordStroke(kind: 'thrust' | 'slash' | 'backhand', height: number): Pose[] {
  const z = 1.15 + height * 0.22;
  const back: Vec3 = [0, -0.04, -0.07];
  const lunge: Vec3 = [0, 0.1, -0.12 + Math.min(0, height) * 0.12];
  const at = (twistDeg: number, shift: Vec3, grip: Frame) =>
    withRight(turnedBy(twistDeg, shift === back ? 0 : 14 - height * 5, shift, 0.18), grip);
  if (kind === 'thrust') {
    const point = (y: number) => fist([0.22 - y * 0.15, y, z], -55 + height * 14);
    return [at(-30, back, point(-0.02)), at(32, lunge, point(0.72)), at(24, lunge, point(0.6))];
  }
  const way = kind === 'slash' ? 1 : -1;
  return [
    at(-way * 38, back, fist([0.1 + way * 0.32, 0.12, z + 0.28], 40, -way * 50, way * 35)),
    at(14, lunge, fist([0.14, 0.66, z], -48 + height * 12, 0, way * 40)),
    at(way * 42, lunge, fist([0.12 - way * 0.34, 0.42, z - 0.16], -62, way * 65, way * 40)),
  ];
}

export const WITH_BOW = breathing((breath) => {
  const body = turnedBy(-32, 3, [0, 0, -0.04 + breath * 0.006], 0.17);
  const bow = fist([-0.08, 0.46, 1.08 + breath * 0.01], -22, 0, 18);
  return withRight(withLeft(body, bow), fist([0.03, 0.22, 1.16 + breath * 0.01], -20, 20));
});

/** With the bow raised to a pitch, and the right hand `drawM` behind it. */
export function aiming(pitchDeg: number, drawM: number): Pose {
  const body: Pose = {
    ...standing([0, 0, -0.04], 0.17, 0.07),
    chest: [0, pitchDeg * 0.4, -72],
    head: [pitchDeg * 0.3, -pitchDeg * 0.3, 64],
  };
  const line = fist([0.06, -pitchDeg * 0.002, 1.4], pitchDeg);
  const along = (y: number, x: number) => composeFrames(line, fist([x, y, 0], 0));
  return withRight(withLeft(body, along(0.66, -0.03)), along(0.66 - drawM, 0), [1, -1.2, 0.25]);
}

/** Reaching over the shoulder for an arrow. */
export const AT_QUIVER = withRight(
  WITH_BOW.poseAt(0),
  fist([0.16, -0.16, 1.56], -120),
  [0.6, 1, 0.6],
);

export const WITH_WAND = breathing((breath) => {
  const body = turnedBy(4, 0, [0, 0, -0.035 + breath * 0.006], 0.1);
  return {
    ...withRight(body, fist([0.28, 0.3, 1.12 + breath * 0.012], 5)),
    ...arm('left', 14, 22 + breath * 2, 62),
  };
});

/** Levels the wand at a target. */
export const BLASTING: Pose = {
  ...withRight(turnedBy(28, 9, [0, 0.07, -0.07], 0.1), fist([0.1, 0.68, 1.32], -40)),
  ...arm('left', -25, 30, 40),
};
