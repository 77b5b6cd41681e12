import { vec3 } from 'gl-matrix';
import type { Facing } from '../../../shared/assets/model.ts';
import type { Vec3 } from '../../../shared/space/frame.ts';

const AXIS = { x: 0, y: 1, z: 2 } as const;
const UP: Vec3 = [0, 0, 1];
const EAST: Vec3 = [1, 0, 0];

const axes = [vec3.create(), vec3.create(), vec3.create()] as const;
const [right, ahead, up] = axes;
const sizes = vec3.create();
const away = vec3.create();

/**
 * Turns the three rows of a matrix so that its y axis, or its z if it turns about y, points away
 * from the eye. A card is made to be seen from its own -y.
 */
export function face(rows: Float32Array, at: number, facing: Exclude<Facing, 'fixed'>, eye: Vec3) {
  for (let row = 0; row < 3; row++) away[row] = (rows[at + row * 4 + 3] ?? 0) - (eye[row] ?? 0);
  axes.forEach((axis, column) => {
    vec3.set(axis, rows[at + column] ?? 0, rows[at + 4 + column] ?? 0, rows[at + 8 + column] ?? 0);
    sizes[column] = vec3.length(axis);
    vec3.normalize(axis, axis);
  });
  if (facing === 'viewer') {
    vec3.normalize(ahead, away);
    vec3.cross(right, ahead, UP);
    vec3.normalize(right, vec3.length(right) > 0 ? right : EAST);
    vec3.cross(up, right, ahead);
  } else {
    const pivot = axes[AXIS[facing]];
    vec3.scaleAndAdd(away, away, pivot, -vec3.dot(away, pivot));
    if (vec3.length(away) === 0) return;
    vec3.normalize(facing === 'y' ? up : ahead, away);
    if (facing === 'x') vec3.cross(up, right, ahead);
    else vec3.cross(right, ahead, up);
  }
  axes.forEach((axis, column) => {
    for (let row = 0; row < 3; row++)
      rows[at + row * 4 + column] = (axis[row] ?? 0) * (sizes[column] ?? 0);
  });
}
