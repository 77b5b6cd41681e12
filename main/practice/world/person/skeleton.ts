// The person's joints. A pose bends them, and comes out as the frames that DAT records hold: one
// for each part, all in the body's own space.

import { quat } from 'gl-matrix';
import {
  add,
  compose,
  composeFrames,
  cross,
  dot,
  IDENTITY,
  length,
  RADIANS_PER_DEGREE,
  rotate,
  scale,
  subtract,
  ZERO,
  type Frame,
  type Quat,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import { towards, turned, unit } from '../mesh/vectors.ts';
import { itemAt } from '../random.ts';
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
 * An arm's joints may have rotations instead.
 */
export type Pose = Partial<
  Record<Exclude<Part, ArmPart> | 'shift', Vec3> & Record<ArmPart, Vec3 | Quat>
>;
type ArmPart = `${Side}${'UpperArm' | 'Forearm' | 'Hand'}`;

function rotationOf(pose: Pose, part: Part): Quat {
  const joint = pose[part] ?? ZERO;
  return joint.length === 4 ? joint : turned(...joint);
}

/** Given a second pose, `amount` of the way to it. */
export function framesOf(pose: Pose, toward = pose, amount = 0): Frame[] {
  const shift = towards(pose.shift ?? ZERO, toward.shift ?? ZERO, amount);
  const frames = new Map<Part, Frame>();
  for (const part of PARTS) {
    const [parent, offset] = JOINTS[part];
    const rotation: [number, number, number, number] = [0, 0, 0, 1];
    quat.slerp(rotation, rotationOf(pose, part), rotationOf(toward, part), amount);
    const origin = parent ? offset : add(offset, shift);
    frames.set(
      part,
      composeFrames((parent && frames.get(parent)) ?? IDENTITY, { origin, rotation }),
    );
  }
  return [...frames.values()];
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
    [`${side}Hand`]: ZERO,
  };
}

/** Where a fist holds things, in its hand's space: y runs on past the knuckles, and z up by the thumb. */
export const GRIP: Frame = { origin: [0, 0, -0.06], rotation: turned(-90) };

function inverse([x, y, z, w]: Quat): Quat {
  return [-x, -y, -z, w];
}

/** Turns a hanging limb to run along `way`, with its x on `hinge`. */
function limbAlong(way: Vec3, hinge: Vec3): Quat {
  const up = unit(scale(way, -1));
  const out: [number, number, number, number] = [0, 0, 0, 1];
  quat.fromMat3(out, [...hinge, ...cross(up, hinge), ...up]);
  return out;
}

/** Bends an arm of `body` to put its fist at `grip`, in the body's space, with the elbow `elbowWay`. */
export function gripping(body: Pose, side: Side, grip: Frame, elbowWay: Vec3): Pose {
  const frames = framesOf(body);
  const chest = itemAt(frames, PARTS.indexOf('chest'));
  const shoulder = itemAt(frames, PARTS.indexOf(`${side}UpperArm`)).origin;
  const hand = compose(grip.rotation, inverse(GRIP.rotation));
  const toWrist = subtract(subtract(grip.origin, rotate(GRIP.origin, hand)), shoulder);
  const [way, reachM] = [unit(toWrist), Math.min(length(toWrist), UPPER_ARM_M + FOREARM_M - 0.002)];
  const aside = unit(subtract(elbowWay, scale(way, dot(elbowWay, way))));
  const alongM = (UPPER_ARM_M ** 2 + reachM ** 2 - FOREARM_M ** 2) / (2 * reachM);
  const toElbow = add(scale(way, alongM), scale(aside, Math.sqrt(UPPER_ARM_M ** 2 - alongM ** 2)));
  const hinge = cross(aside, way);
  const upper = limbAlong(toElbow, hinge);
  const fore = limbAlong(subtract(scale(way, reachM), toElbow), hinge);
  return {
    [`${side}UpperArm`]: compose(inverse(chest.rotation), upper),
    [`${side}Forearm`]: compose(inverse(upper), fore),
    [`${side}Hand`]: compose(inverse(fore), hand),
  };
}
