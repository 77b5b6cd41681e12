// Flat-sided shapes.

import { add, scale, subtract, type Vec3 } from '../../../../shared/space/frame.ts';
import type { Uv } from '../art/canvas.ts';
import type { Paint } from '../art/paint.ts';
import { itemAt } from '../random.ts';
import type { Mesh, Solid } from './mesh.ts';
import { areaNormal, cross, dot, unit } from './vectors.ts';

/** A convex outline swept along a vector: its sides, then its far end, then its near end. */
export function prism(outline: readonly Vec3[], sweep: Vec3): Solid {
  const near = dot(areaNormal(outline), sweep) > 0 ? outline : outline.toReversed();
  const far = near.map((point) => add(point, sweep));
  const sides = near.map((point, n) => [
    point,
    itemAt(near, n + 1),
    itemAt(far, n + 1),
    itemAt(far, n),
  ]);
  return [...sides, far, near.toReversed()];
}

/** A box that stands on `base`, the middle of its underside. */
export function cuboid([x, y, z]: Vec3, [width, depth, height]: Vec3): Solid {
  const corner = (east: number, north: number): Vec3 => [
    x + (east * width) / 2,
    y + (north * depth) / 2,
    z,
  ];
  return prism([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], [0, 0, height]);
}

/** Points round the z axis, anticlockwise from above, with a flat side to the north. */
export function circle(radiusM: number, z: number, sides: number): Vec3[] {
  return Array.from({ length: sides }, (_, n) => {
    const angle = ((n + 0.5) / sides) * 2 * Math.PI;
    return [-Math.sin(angle) * radiusM, Math.cos(angle) * radiusM, z];
  });
}

export function draw(mesh: Mesh, sides: Solid, paint: Paint): void {
  for (const side of sides) mesh.polygon(side, paint);
}

/** A box whose underside is left out, unless it is raised above head height. */
export function box(mesh: Mesh, base: Vec3, size: Vec3, paint: Paint): void {
  draw(mesh, cuboid(base, size).slice(0, base[2] > 1.5 ? 6 : 5), paint);
}

/** A square bar with open ends. */
export function beam(mesh: Mesh, from: Vec3, to: Vec3, widthM: number, paint: Paint): void {
  const run = subtract(to, from);
  const side = unit(cross(run, Math.hypot(run[0], run[1]) < 0.001 ? [0, 1, 0] : [0, 0, 1]));
  const up = unit(cross(side, run));
  const corner = (a: number, b: number) =>
    add(from, add(scale(side, (a * widthM) / 2), scale(up, (b * widthM) / 2)));
  const outline = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
  draw(mesh, prism(outline, run).slice(0, 4), paint);
}

/** Seen from both sides, as cloth is. */
export function leaf(mesh: Mesh, points: readonly Vec3[], paint: Paint): void {
  mesh.polygon(points, paint, 'alike');
}

/**
 * An upright shape that faces north, `y` out from the origin, with a picture fitted to it once.
 * Its outline is in x and z, and may run either way round.
 */
export function panel(mesh: Mesh, outline: readonly Uv[], y: number, paint: Paint): void {
  const [xs, zs] = [outline.map(([x]) => x), outline.map(([, z]) => z)];
  const share = (value: number, all: number[]) =>
    (Math.max(...all) - value) / (Math.max(...all) - Math.min(...all));
  const drafts = outline.map(([x, z]) => ({
    point: [x, y, z] as const,
    along: [share(x, xs), share(z, zs)] as const,
  }));
  const facesNorth = areaNormal(drafts.map(({ point }) => point))[1] > 0;
  mesh.face(facesNorth ? drafts : drafts.toReversed(), paint);
}

/** The outline of a rectangle that stands on (x, z). */
export function oblong(x: number, z: number, width: number, height: number): Uv[] {
  return [
    [x - width / 2, z],
    [x + width / 2, z],
    [x + width / 2, z + height],
    [x - width / 2, z + height],
  ];
}

/** The outline of a round-headed opening that stands on (x, z). */
export function arch(x: number, z: number, width: number, height: number): Uv[] {
  const radius = width / 2;
  const head = [0, 1, 2, 3, 4, 5].map((n): Uv => {
    const angle = (n / 5) * Math.PI;
    return [x + Math.cos(angle) * radius, z + height - radius + Math.sin(angle) * radius];
  });
  return [[x - radius, z], [x + radius, z], ...head];
}
