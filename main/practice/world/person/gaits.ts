// The looping motions. Each maps a phase from 0 up to 1 to a pose.

import { lerp } from '../../../../shared/scalar.ts';
import type { Vec3 } from '../../../../shared/space/frame.ts';
import { smoothstep } from '../art/colour.ts';
import { FRAMES_PER_S } from '../mesh/parts.ts';
import type { Loop } from './choreography.ts';
import { arm, leg, type Footing, type Pose } from './skeleton.ts';

export type Gait = Loop<Pose>;

const wave = (phase: number) => Math.sin(phase * 2 * Math.PI);
const arc = (share: number) => Math.sin(share * Math.PI);

export function standing(shift: Vec3, leftForwardM = 0.02, widthM = 0.025): Pose {
  return {
    shift,
    ...leg('left', { forwardM: leftForwardM, rightM: -widthM }, shift),
    ...leg('right', { forwardM: -leftForwardM, rightM: widthM }, shift),
  };
}

export function breathing(poseAt: (breath: number, sway: number) => Pose): Gait {
  return { frames: 120, poseAt: (phase) => poseAt(wave(phase * 2), wave(phase)) };
}

export const AT_EASE = breathing((breath, sway) => ({
  ...standing([sway * 0.012, 0, -0.008 + breath * 0.003]),
  chest: [1 + breath * 1.2, -sway * 1.2, 0],
  head: [-breath, sway, sway * 5],
  ...arm('left', -2 - breath, 9 + breath, 14 + breath * 2),
  ...arm('right', -2 - breath, 9 + breath, 14 + breath * 2),
}));

export const ON_GUARD = breathing((breath) => ({
  ...standing([0, 0, -0.07 + breath * 0.012], 0.17, 0.06),
  chest: [-7, 0, -14],
  head: [4, 0, 14],
  ...arm('left', 42 + breath * 2, 6, 92),
  ...arm('right', 18 + breath * 2, 10, 118),
}));

interface Stride {
  readonly frames: number;
  readonly speedMPerS: number;
  /** The share of the cycle that each foot spends on the ground. */
  readonly grounded: number;
  /** The share of its time on the ground that a foot spends ahead of the hips. */
  readonly ahead: number;
  readonly liftM: number;
  readonly hipsM: (stepPhase: number) => number;
  readonly leanDeg: number;
  readonly swingDeg: number;
  readonly elbowDeg: number;
}

/** A planted foot moves back at exactly the speed of travel, so it never slides. */
function footing({ frames, speedMPerS, grounded, ahead, liftM }: Stride, phase: number): Footing {
  const sweepM = (speedMPerS * frames * grounded) / FRAMES_PER_S;
  const [frontM, backM] = [sweepM * ahead, sweepM * (ahead - 1)];
  const heelUpM = 0.085;
  if (phase < grounded) {
    const share = phase / grounded;
    const pushing = smoothstep(0.55, 1, share);
    return {
      forwardM: lerp(frontM, backM, share) + pushing * 0.04,
      upM: pushing * heelUpM,
      pitchDeg: smoothstep(0.25, 0, share) * 16 - pushing * 42,
    };
  }
  const share = (phase - grounded) / (1 - grounded);
  const followThroughM = -wave(share) * liftM * 0.42;
  return {
    forwardM: lerp(backM + 0.04, frontM, smoothstep(0, 1, share)) + followThroughM,
    upM: heelUpM * (1 - share) + arc(share ** 0.75) * liftM,
    pitchDeg: lerp(-42, 16, smoothstep(0.2, 1, share)) - arc(share) * liftM * 70,
  };
}

function striding(stride: Stride): Gait {
  const { frames, speedMPerS, grounded, hipsM, leanDeg, swingDeg, elbowDeg } = stride;
  return {
    frames,
    travel: [0, speedMPerS, 0],
    poseAt(phase) {
      const shift: Vec3 = [-wave(phase) * 0.012, 0, hipsM((phase * 2) % 1)];
      const leftAhead = wave(phase + 0.5 - grounded / 2);
      const swing = (ahead: number) =>
        [ahead * swingDeg - elbowDeg * 0.15, 10, elbowDeg + ahead * 13] as const;
      return {
        shift,
        ...leg('left', footing(stride, phase), shift),
        ...leg('right', footing(stride, (phase + 0.5) % 1), shift),
        chest: [-leanDeg, 0, leftAhead * swingDeg * 0.24],
        head: [leanDeg * 0.7, 0, -leftAhead * swingDeg * 0.2],
        ...arm('left', ...swing(-leftAhead)),
        ...arm('right', ...swing(leftAhead)),
      };
    },
  };
}

// The speeds are the ones that ACE's physics assumes. The cadences suit a stroll at just under
// half the walking speed, and a run at twice its base rate.
export const WALK = striding({
  frames: 14,
  speedMPerS: 3.12,
  grounded: 0.5,
  ahead: 0.42,
  liftM: 0.07,
  hipsM: (step) => -0.034 - wave(step + 0.25) * 0.024,
  leanDeg: 2,
  swingDeg: 24,
  elbowDeg: 20,
});

export const RUN = striding({
  frames: 32,
  speedMPerS: 4,
  grounded: 0.18,
  ahead: 0.38,
  liftM: 0.33,
  hipsM: (step) => -0.035 - wave(step + 0.08) * 0.045,
  leanDeg: 13,
  swingDeg: 46,
  elbowDeg: 80,
});

/** Steps on the spot or sideways, with each foot sweeping `sweepM` to the left while it is down. */
function shuffling(phase: number, sweepM: number): Pose {
  const shift: Vec3 = [0, 0, -0.015 - sweepM * 0.12 + wave(phase * 2 - 0.25) * 0.008];
  const foot = (own: number, homeM: number): Footing => {
    const share = (own * 2) % 1;
    const rightM = homeM + sweepM * (own < 0.5 ? 0.5 - share : smoothstep(0, 1, share) - 0.5);
    return { forwardM: 0, rightM, upM: own < 0.5 ? 0 : arc(share) * 0.06 };
  };
  return {
    shift,
    ...leg('left', foot(phase, -0.02 - sweepM * 0.38), shift),
    ...leg('right', foot((phase + 0.5) % 1, 0.02 + sweepM * 0.38), shift),
    ...arm('left', 0, 13 + wave(phase) * 3, 22),
    ...arm('right', 0, 13 + wave(phase) * 3, 22),
  };
}

const SIDESTEP_M_PER_S = 1.25;
const SIDESTEP_FRAMES = 16;

export const SIDESTEP = {
  frames: SIDESTEP_FRAMES,
  travel: [SIDESTEP_M_PER_S, 0, 0],
  poseAt: (phase) => shuffling(phase, (SIDESTEP_M_PER_S * SIDESTEP_FRAMES) / FRAMES_PER_S / 2),
} satisfies Gait;

/** It plays backwards for a left turn, so it looks neither way. */
export const TURN: Gait = { frames: 24, poseAt: (phase) => shuffling(phase, 0.04) };

export const FALL: Gait = {
  frames: 30,
  poseAt(phase) {
    const flutter = wave(phase);
    return {
      ...leg('left', { forwardM: 0.14 + flutter * 0.04, upM: 0.26, pitchDeg: -25 }, [0, 0, 0]),
      ...leg('right', { forwardM: -0.2 - flutter * 0.04, upM: 0.13, pitchDeg: -50 }, [0, 0, 0]),
      chest: [-5, 0, 0],
      head: [-6, 0, 0],
      ...arm('left', -8, 62 + flutter * 7, 32),
      ...arm('right', 14, 66 - flutter * 7, 36),
    };
  },
};
