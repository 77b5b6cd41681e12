// The person's joints. A pose bends them, and comes out as the frames that DAT records hold: one
// for each part, all in the body's own space.

import {
  add,
  composeFrames,
  IDENTITY,
  RADIANS_PER_DEGREE,
  ZERO,
  type Frame,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import { towards, turned } from '../mesh/vectors.ts';
import { PARTS, type Part } from './wardrobe.ts';

export const THIGH_M = 0.4;
export const SHIN_M = 0.38;
export const UPPER_ARM_M = 0.26;
export const FOREARM_M = 0.23;
export const ANKLE_HEIGHT_M = 0.09;
const HIP_DROP_M = 0.06;
const LEG_M = THIGH_M + SHIN_M;

type Joint = readonly [parent: Part | undefined, offset: Vec3];

const JOINTS: Record<Part, Joint> = {
  hips: [undefined, [0, 0, ANKLE_HEIGHT_M + LEG_M + HIP_DROP_M]],
  leftThigh: ['hips', [-0.092, 0, -HIP_DROP_M]],
  leftShin: ['leftThigh', [0, 0, -THIGH_M]],
  leftFoot: ['leftShin', [0, 0, -SHIN_M]],
  leftToe: ['leftFoot', [0, 0.1, -0.055]],
  rightThigh: ['hips', [0.092, 0, -HIP_DROP_M]],
  rightShin: ['rightThigh', [0, 0, -THIGH_M]],
  rightFoot: ['rightShin', [0, 0, -SHIN_M]],
  rightToe: ['rightFoot', [0, 0.1, -0.055]],
  chest: ['hips', [0, 0, 0.08]],
  leftUpperArm: ['chest', [-0.205, 0, 0.335]],
  leftForearm: ['leftUpperArm', [0, 0, -UPPER_ARM_M]],
  leftHand: ['leftForearm', [0, 0, -FOREARM_M]],
  rightUpperArm: ['chest', [0.205, 0, 0.335]],
  rightForearm: ['rightUpperArm', [0, 0, -UPPER_ARM_M]],
  rightHand: ['rightForearm', [0, 0, -FOREARM_M]],
  head: ['chest', [0, 0, 0.445]],
  hat: ['head', [0, 0, 0.25]],
};

/** Each part's parent as an index, or -1. */
export const PARENTS = PARTS.map((part) => PARTS.findIndex((other) => other === JOINTS[part][0]));

/**
 * Degrees about x, y and z at each joint, and how far the hips move in metres. A positive x swings
 * a hanging limb forward and tips an upright part back. A positive y swings a hanging limb left.
 */
export type Pose = Partial<Record<Part | 'shift', Vec3>>;

export function framesOf(pose: Pose): Frame[] {
  const frameOf = (part: Part): Frame => {
    const [parent, offset] = JOINTS[part];
    return composeFrames(parent ? frameOf(parent) : IDENTITY, {
      origin: parent ? offset : add(offset, pose.shift ?? ZERO),
      rotation: turned(...(pose[part] ?? ZERO)),
    });
  };
  return PARTS.map(frameOf);
}

export function blend(from: Pose, to: Pose, amount: number): Pose {
  const keys = [...PARTS, 'shift'] as const;
  return Object.fromEntries(
    keys.map((key) => [key, towards(from[key] ?? ZERO, to[key] ?? ZERO, amount)]),
  );
}

export type Side = 'left' | 'right';

export interface Footing {
  /** Where the ankle is, from where it stands at rest. */
  readonly forwardM: number;
  readonly upM?: number;
  readonly rightM?: number;
  /** Positive lifts the toe. */
  readonly pitchDeg?: number;
}

/** Bends a leg so that its foot lands where it is wanted, with the hips moved by `shift`. */
export function leg(side: Side, footing: Footing, shift: Vec3): Pose {
  const { forwardM, upM = 0, rightM = 0, pitchDeg = 0 } = footing;
  const [x, y, down] = [rightM - shift[0], forwardM - shift[1], LEG_M + shift[2] - upM];
  const reachM = Math.min(Math.hypot(x, y, down), LEG_M - 0.001);
  const degrees = (radians: number) => radians / RADIANS_PER_DEGREE;
  const angleBeside = (near: number, far: number) =>
    degrees(Math.acos((near ** 2 + reachM ** 2 - far ** 2) / (2 * near * reachM)));
  const thighDeg = degrees(Math.atan2(y, Math.hypot(x, down))) + angleBeside(THIGH_M, SHIN_M);
  const kneeDeg = -angleBeside(THIGH_M, SHIN_M) - angleBeside(SHIN_M, THIGH_M);
  const splayDeg = -degrees(Math.atan2(x, down));
  return {
    [`${side}Thigh`]: [thighDeg, splayDeg, 0],
    [`${side}Shin`]: [kneeDeg, 0, 0],
    [`${side}Foot`]: [pitchDeg - thighDeg - kneeDeg, -splayDeg, 0],
    [`${side}Toe`]: [Math.min(35, Math.max(0, -pitchDeg)), 0, 0],
  };
}

export function arm(side: Side, forwardDeg: number, outDeg: number, elbowDeg: number): Pose {
  return {
    [`${side}UpperArm`]: [forwardDeg, side === 'left' ? outDeg : -outDeg, 0],
    [`${side}Forearm`]: [elbowDeg, 0, 0],
  };
}
