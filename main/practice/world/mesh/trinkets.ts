// Shorthand for the shapes that small things and creatures are made of.

import { add, cross, scale, subtract, type Vec3 } from '../../../../shared/space/frame.ts';
import type { Paint } from '../art/paint.ts';
import { itemAt } from '../random.ts';
import { lathe, lump, skin, tube, type Painter } from './curves.ts';
import type { Mesh } from './mesh.ts';
import { circle, draw, prism } from './shapes.ts';
import { unit } from './vectors.ts';

export function ball(mesh: Mesh, at: Vec3, size: number | Vec3, paint: Paint, sides = 8): void {
  const radii: Vec3 = typeof size === 'number' ? [size, size, size] : size;
  lump(mesh.at(at), { radii, sides, bands: Math.ceil(sides * 0.6) }, paint);
}

/** Turned round z, with a radius for each height. */
export function spun(
  mesh: Mesh,
  radii: readonly number[],
  heights: readonly number[],
  painter: Painter,
  sides = 10,
): void {
  const profile = radii.map((radius, n) => [radius, itemAt(heights, n)] as const);
  lathe(mesh, profile, sides, painter, 0.8);
}

/** A round bar that may taper, in any direction. */
export function rod(
  mesh: Mesh,
  from: Vec3,
  to: Vec3,
  [near, far = near]: readonly [number, number?],
  paint: Paint,
  sides = 5,
): void {
  const way = unit(subtract(to, from));
  const aside = unit(cross(Math.abs(way[1]) > 0.9 ? [1, 0, 0] : [0, 1, 0], way));
  const other = cross(way, aside);
  const ring = (middle: Vec3, radius: number) =>
    circle(radius, 0, sides).map(([a, b]) => add(middle, add(scale(aside, a), scale(other, b))));
  const rows = [ring(from, 0), ring(from, near), ring(to, far), ...(far > 0 ? [ring(to, 0)] : [])];
  skin(mesh, rows, paint, { smoothness: 0.6 });
}

/** An upright ring that faces ahead, or the first `share` of one, from its side over its top. */
export function hoop(mesh: Mesh, radiusM: number, girthM: number, paint: Paint, share = 1): void {
  const steps = Math.ceil(12 * share);
  const path = Array.from({ length: steps + 1 }, (_, n) => {
    const angle = (n / steps) * share * 2 * Math.PI;
    return [Math.cos(angle) * radiusM, 0, Math.sin(angle) * radiusM, girthM] as const;
  });
  tube(mesh, path, 5, paint);
}

/** A flat, convex shape that faces ahead, with an x and a z for each corner. */
export function slab(
  mesh: Mesh,
  xs: readonly number[],
  zs: readonly number[],
  thicknessM: number,
  paint: Paint,
): void {
  const outline = xs.map((x, n): Vec3 => [x, -thicknessM / 2, itemAt(zs, n)]);
  draw(mesh, prism(outline, [0, thicknessM, 0]), paint);
}

export const BOTH_SIDES = [-1, 1] as const;
