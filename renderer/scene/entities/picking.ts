// Which entity is under the pointer.

import { mat4, vec3, type ReadonlyMat4 } from 'gl-matrix';
import type { MeshAsset } from '../../../shared/assets/model.ts';
import { cross, dot, subtract, type Vec3 } from '../../../shared/space/frame.ts';
import { meetsSphere, pointAlong, type Ray } from '../solids/ray.ts';
import type { View } from '../view.ts';
import type { Standing } from './cast.ts';

/** A miss by up to this share of the picture's height still counts. */
const ALLOWANCE = 0.012;
const RINGS = 2;
const RAYS_PER_RING = 8;

/** From the pointer outwards, so that a direct hit beats a near miss. */
const OFFSETS = Array.from({ length: RINGS + 1 }, (_, ring) =>
  Array.from({ length: ring === 0 ? 1 : RAYS_PER_RING }, (_, step) => {
    const angle = ((step + ring / 2) * 2 * Math.PI) / RAYS_PER_RING;
    const reach = (ALLOWANCE * ring) / RINGS;
    return [Math.cos(angle) * reach, Math.sin(angle) * reach] as const;
  }),
);

/** Gives the bearer of the nearest candidate that `isExposed` at the point where it is hit. */
export function pick(
  candidates: readonly Standing[],
  view: View,
  [x, y]: readonly [number, number],
  isExposed: (standing: Standing, point: Vec3) => boolean,
): number | undefined {
  for (const ring of OFFSETS) {
    const hit = ring
      .map(([across, down]) => view.rayThrough({ x: x + across / view.aspect, y: y + down }))
      .flatMap((ray) => candidates.map((each) => ({ each, ray, distanceM: hitM(each, ray) })))
      .filter(({ distanceM }) => distanceM < Infinity)
      .sort((a, b) => a.distanceM - b.distanceM)
      .find(({ each, ray, distanceM }) => isExposed(each, pointAlong(ray, distanceM)));
    if (hit) return hit.each.bearer;
  }
  return undefined;
}

function hitM({ figure, frame }: Standing, ray: Ray): number {
  if (!figure || !meetsSphere(ray, { centre: frame.origin, radiusM: figure.radiusM })) {
    return Infinity;
  }
  const parts = figure.placedMeshes(frame).filter(({ mesh }) => mesh.sections.length > 0);
  if (parts.length > 0) return Math.min(...parts.map((part) => meshHitM(part, ray)));
  // A portal is nothing but particles.
  const [xM, yM, zM] = frame.origin;
  const ball = { centre: [xM, yM, zM + figure.heightM / 2], radiusM: figure.heightM / 2 } as const;
  return meetsSphere(ray, ball) ? dot(subtract(ball.centre, ray.from), ray.direction) : Infinity;
}

function meshHitM({ mesh, matrix }: { mesh: MeshAsset; matrix: ReadonlyMat4 }, ray: Ray): number {
  const back = mat4.invert(mat4.create(), matrix);
  if (!back) return Infinity;
  const within = (point: Vec3): Vec3 => {
    const out: [number, number, number] = [0, 0, 0];
    vec3.transformMat4(out, point, back);
    return out;
  };
  const from = within(ray.from);
  const step = subtract(within(pointAlong(ray, 1)), from);
  let nearestM = Infinity;
  for (const { positions, indices } of mesh.sections) {
    const corner = (at: number): Vec3 => {
      const start = (indices[at] ?? 0) * 3;
      return [positions[start] ?? 0, positions[start + 1] ?? 0, positions[start + 2] ?? 0];
    };
    for (let at = 0; at < indices.length; at += 3) {
      const steps = stepsToTriangle(from, step, corner(at), corner(at + 1), corner(at + 2));
      nearestM = Math.min(nearestM, steps);
    }
  }
  return nearestM;
}

/** Only a triangle's front is hit, since only that is drawn. */
function stepsToTriangle(from: Vec3, step: Vec3, a: Vec3, b: Vec3, c: Vec3): number {
  const [toA, toB, toC] = [subtract(a, from), subtract(b, from), subtract(c, from)];
  const inside = (first: Vec3, second: Vec3) => dot(cross(first, second), step) <= 0;
  if (!(inside(toA, toB) && inside(toB, toC) && inside(toC, toA))) return Infinity;
  const normal = cross(subtract(b, a), subtract(c, a));
  const steps = dot(toA, normal) / dot(step, normal);
  return steps > 0 ? steps : Infinity;
}
