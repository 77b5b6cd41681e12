import { mat4, quat, vec3, type ReadonlyMat4 } from 'gl-matrix';
import type { Vec3 } from '../../../shared/space/frame.ts';

const origin = vec3.create();
const rotation = quat.create();
const stretch = vec3.create();

/** A part is stretched, then posed by the frame at `at`, then placed with its body. */
export function placePart(
  out: mat4,
  body: ReadonlyMat4,
  poses: Float32Array,
  at: number,
  scale: Vec3,
) {
  vec3.set(origin, poses[at] ?? 0, poses[at + 1] ?? 0, poses[at + 2] ?? 0);
  quat.set(
    rotation,
    poses[at + 3] ?? 0,
    poses[at + 4] ?? 0,
    poses[at + 5] ?? 0,
    poses[at + 6] ?? 1,
  );
  vec3.set(stretch, scale[0], scale[1], scale[2]);
  mat4.multiply(out, body, mat4.fromRotationTranslationScale(out, rotation, origin, stretch));
}
