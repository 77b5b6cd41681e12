// Poses that the person moves into and out of. Joints that a pose leaves out stay as they were.

import { arm, leg, type Pose, type Side } from './skeleton.ts';
import { standing } from './gaits.ts';

function bothArms(forwardDeg: number, outDeg: number, elbowDeg: number): Pose {
  return {
    ...arm('left', forwardDeg, outDeg, elbowDeg),
    ...arm('right', forwardDeg, outDeg, elbowDeg),
  };
}

/** Both forearms turned toward the middle of the body. */
function armsInward(forwardDeg: number, inwardDeg: number, elbowDeg: number): Pose {
  return {
    ...bothArms(0, 0, elbowDeg),
    leftUpperArm: [forwardDeg, 0, -inwardDeg],
    rightUpperArm: [forwardDeg, 0, inwardDeg],
  };
}

/** On the ground, with the ankles `forwardM` ahead of where they stood. */
function seated(forwardM: number): Pose {
  const shift = [0, -0.28, -0.765] as const;
  return {
    shift,
    ...leg('left', { forwardM }, shift),
    ...leg('right', { forwardM: forwardM + 0.04 }, shift),
  };
}

export const POSES = {
  crouching: {
    ...standing([0, -0.14, -0.47], 0.07, 0.05),
    chest: [-34, 0, 0],
    head: [26, 0, 0],
    ...bothArms(52, 12, 48),
  },
  sitting: { ...seated(0.41), chest: [-14, 0, 0], head: [10, 0, 0], ...armsInward(30, 14, 38) },
  reclining: {
    ...seated(0.44),
    chest: [32, 0, 0],
    head: [-24, 0, 0],
    ...bothArms(-62, 16, 30),
  },
  sleeping: {
    ...standing([0, 0, 0]),
    shift: [0, -0.28, -0.81],
    hips: [88, 0, 0],
    chest: [0, 0, 0],
    head: [-10, 0, -22],
    ...bothArms(6, 14, 24),
  },
  pointing: {
    chest: [-3, 0, 14],
    head: [2, 0, -14],
    rightUpperArm: [94, 0, -12],
    rightForearm: [4, 0, 0],
  },
  sobbing: { chest: [-16, 0, 0], head: [-24, 0, 0], ...armsInward(42, 34, 132) },
  heaving: { chest: [-9, 0, 0], head: [-17, 0, 0], ...armsInward(45, 34, 130) },
  roaring: { chest: [14, 0, 0], head: [22, 0, 0], ...armsInward(-4, 38, 78) },
  chuckling: { chest: [5, 0, 0], head: [12, 0, 0], ...armsInward(0, 38, 76) },
  fistsUp: { chest: [5, 0, 0], head: [14, 0, 0], ...bothArms(150, 0, 16) },
  fistsDown: { ...standing([0, -0.02, -0.07]), head: [6, 0, 0], ...bothArms(96, 0, 84) },
  dead: {
    ...standing([0, 0, 0]),
    shift: [0, -0.3, -0.8],
    hips: [88, 0, 0],
    chest: [0, 0, 0],
    head: [-8, 0, 35],
    ...bothArms(-4, 42, 8),
  },
  stooping: {
    ...standing([0, -0.14, -0.36], 0.12, 0.05),
    chest: [-58, 0, 8],
    head: [20, 0, 0],
    ...arm('left', 20, 16, 40),
    ...arm('right', 72, 0, 8),
  },
  eating: { head: [-8, 0, 0], rightUpperArm: [52, 0, 32], rightForearm: [124, 0, 0] },
  drinking: {
    chest: [7, 0, 0],
    head: [26, 0, 0],
    rightUpperArm: [92, 0, 34],
    rightForearm: [112, 0, 0],
  },
  reading: { head: [-20, 0, 0], ...armsInward(24, 16, 88) },
  binding: { chest: [-14, 0, 10], head: [-24, 0, 8], ...armsInward(26, 44, 72) },
  bowing: {
    chest: [-42, 0, 0],
    head: [-10, 0, 0],
    ...arm('left', -20, 14, 20),
    ...arm('right', 40, -24, 85),
  },
  reachingUp: { chest: [7, 0, 0], head: [18, 0, 0], ...bothArms(20, 145, 14) },
  reachingOut: { chest: [-8, 0, 0], ...bothArms(92, 4, 6) },
  handsToHeart: { head: [-14, 0, 0], ...bothArms(28, -22, 118) },
  armsWide: { chest: [5, 0, 0], ...bothArms(24, 72, 24) },
  waveOut: { head: [3, 5, 0], ...arm('right', 10, 122, 12) },
  waveIn: { head: [3, 5, 0], ...arm('right', 10, 158, 20) },
} satisfies Record<string, Pose>;

/** `height` is 1 for the head, 0 for the body and -1 for the legs. */
export function punch(side: Side, height: number): Pose {
  const twistDeg = side === 'right' ? 28 : -36;
  return {
    ...standing([0, 0.07, -0.1 + Math.min(0, height) * 0.14], 0.17, 0.06),
    chest: [-14 + height * 6, 0, twistDeg],
    head: [8, 0, -twistDeg],
    ...arm(side, 0, 0, 4),
    [`${side}UpperArm`]: [96 + height * 18, 0, -twistDeg * 0.7],
  };
}

export function kick(height: number): Pose {
  const shift = [0, 0.1, -0.03] as const;
  return {
    ...standing(shift, 0.17, 0.06),
    ...leg('right', { forwardM: 0.85, upM: 0.65 + height * 0.33, pitchDeg: 50 }, shift),
    chest: [16, 0, 10],
    head: [-12, 0, -10],
  };
}
