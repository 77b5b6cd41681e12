// A model as the rigid parts that a Setup lists, and how they move.

import { composeFrames, IDENTITY, type Frame, type Vec3 } from '../../../../shared/space/frame.ts';
import { extentOf, type Mesh, type Movement } from './mesh.ts';
import { turned } from './vectors.ts';

/** The rate of a default animation, and of the person's. */
export const FRAMES_PER_S = 30;

export interface BuiltPart {
  readonly mesh: Mesh;
  readonly frame: Frame;
  readonly movement?: Movement | undefined;
}

/** At a share of the way through the model's loop. */
export function poseOf(parts: readonly BuiltPart[], phase: number): Frame[] {
  return parts.map(({ frame, movement }) =>
    composeFrames(frame, movement?.poseAt(phase) ?? IDENTITY),
  );
}

/** One pose for each frame of the longest movement, which all the others keep time with. */
export function loopOf(parts: readonly BuiltPart[]): Frame[][] {
  const loopS = Math.max(...parts.map(({ movement }) => movement?.loopS ?? 0));
  const frames = Math.round(loopS * FRAMES_PER_S);
  return Array.from({ length: frames }, (_, n) => poseOf(parts, n / frames));
}

/** Every point that is drawn, at rest. */
export function extentOfParts(parts: readonly BuiltPart[]): Vec3[] {
  const pose = poseOf(parts, 0);
  return parts.flatMap(({ mesh }, n) =>
    extentOf(mesh).map(
      (origin) => composeFrames(pose[n] ?? IDENTITY, { ...IDENTITY, origin }).origin,
    ),
  );
}

/** Whole turns about the part's own x, y and z in each loop, while it bobs by `bobM`. */
export function spinning(loopS: number, [x, y, z]: Vec3, bobM = 0): Movement {
  return {
    loopS,
    poseAt: (phase) => ({
      origin: [0, 0, Math.sin(phase * 4 * Math.PI) * bobM],
      rotation: turned(x * phase * 360, y * phase * 360, z * phase * 360),
    }),
  };
}

/** Degrees to each side about the part's own x, y and z, `lag` of a loop late. */
export function swaying(loopS: number, [x, y, z]: Vec3, bobM = 0, lag = 0): Movement {
  return {
    loopS,
    poseAt(phase) {
      const swing = Math.sin((phase - lag) * 2 * Math.PI);
      return {
        origin: [0, 0, Math.sin(phase * 2 * Math.PI) * bobM],
        rotation: turned(x * swing, y * swing, z * swing),
      };
    },
  };
}
