// Rounded shapes, all made of rows of points joined into a skin.

import {
  add,
  cross,
  length,
  scale,
  subtract,
  ZERO,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import type { Paint } from '../art/paint.ts';
import { between, itemAt, type Random } from '../random.ts';
import type { Draft, Mesh } from './mesh.ts';
import { circle } from './shapes.ts';
import { areaNormal, snapped, towards, unit } from './vectors.ts';

export interface Skin {
  /** From 0, faceted, to 1, smooth. */
  readonly smoothness?: number;
  /** Whether each row ends where it began. */
  readonly closed?: boolean;
}

/** One paint, or one for each band and column. */
export type Painter = Paint | ((band: number, column: number) => Paint);

/** Seen from the front, each row runs left to right and the rows run upward. */
export function skin(
  mesh: Mesh,
  openRows: readonly (readonly Vec3[])[],
  painter: Painter,
  { smoothness = 1, closed = true }: Skin = {},
): void {
  const rows = openRows.map((row) => (closed ? [...row, itemAt(row, 0)] : row));
  const at = (row: number, column: number) => itemAt(itemAt(rows, row), column);
  const columns = itemAt(rows, 0).length;
  const xs = distancesAlong(rows.reduce((a, b) => (girth(b) > girth(a) + 0.001 ? b : a)));
  const ys = distancesAlong(rows.map((row) => itemAt(row, 0)));

  const quads = rows.slice(1).flatMap((_, band) =>
    Array.from({ length: columns - 1 }, (_, column) => {
      const corners = [
        [band, column],
        [band, column + 1],
        [band + 1, column + 1],
        [band + 1, column],
      ] as const;
      const drafts = corners.map(([r, c]) => ({
        point: at(r, c),
        along: [itemAt(xs, c), -itemAt(ys, r)] as const,
      }));
      return { band, column, drafts, facing: unit(areaNormal(drafts.map(({ point }) => point))) };
    }),
  );

  const shared = new Map<string, Vec3>();
  const keyOf = (point: Vec3) => snapped(point).join();
  for (const { drafts, facing } of quads) {
    for (const key of new Set(drafts.map(({ point }) => keyOf(point)))) {
      shared.set(key, add(shared.get(key) ?? ZERO, facing));
    }
  }
  for (const { band, column, drafts, facing } of quads) {
    const rounded = (draft: Draft): Draft => {
      const smooth = unit(shared.get(keyOf(draft.point)) ?? facing);
      return { ...draft, normal: unit(towards(facing, smooth, smoothness)) };
    };
    mesh.face(drafts.map(rounded), typeof painter === 'function' ? painter(band, column) : painter);
  }
}

function distancesAlong(points: readonly Vec3[]): number[] {
  let total = 0;
  return points.map((point, n) => (total += length(subtract(point, points[n - 1] ?? point))));
}

function girth(row: readonly Vec3[]): number {
  return itemAt(distancesAlong(row), -1);
}

export type Profile = readonly (readonly [radius: number, z: number])[];

/** A shape turned round the z axis. Its profile runs from the bottom up the outside. */
export function lathe(
  mesh: Mesh,
  profile: Profile,
  sides: number,
  painter: Painter,
  smoothness = 0,
): void {
  const rows = profile.map(([radius, z]) => circle(radius, z, sides));
  skin(mesh, rows, painter, { smoothness });
}

/** An oval slice at a height: its half width, half depth, and how far forward its middle is. */
export type Slice = readonly [z: number, halfWidth: number, halfDepth: number, forward?: number];

export function oval([z, halfWidth, halfDepth, forward = 0]: Slice, sides: number): Vec3[] {
  return circle(1, z, sides).map(([x, y]) => [x * halfWidth, y * halfDepth + forward, z]);
}

/** A smooth shape through slices that run from the bottom up. */
export function loft(mesh: Mesh, slices: readonly Slice[], sides: number, painter: Painter): void {
  const rows = slices.map((slice) => oval(slice, sides));
  skin(mesh, rows, painter);
}

export interface Lump {
  readonly radii: Vec3;
  readonly sides: number;
  readonly bands: number;
  readonly smoothness?: number;
  /** Makes it uneven. */
  readonly random?: Random;
}

/** A ball round the origin. */
export function lump(mesh: Mesh, shape: Lump, paint: Paint): void {
  const { radii, sides, bands, smoothness = 1, random } = shape;
  const rows = Array.from({ length: bands + 1 }, (_, band) => {
    const angle = (band / bands) * Math.PI;
    const isPole = band === 0 || band === bands;
    const ring = circle(isPole ? 0 : Math.sin(angle), -Math.cos(angle), sides);
    return ring.map(([x, y, z]): Vec3 => {
      const swell = random && !isPole ? between(random, 0.93, 1.12) : 1;
      return [x * radii[0] * swell, y * radii[1] * swell, z * radii[2] * swell];
    });
  });
  skin(mesh, rows, paint, { smoothness });
}

/** A round bar through points, each with its radius. They lie where x is 0, or else where y is. */
export function tube(
  mesh: Mesh,
  path: readonly (readonly [x: number, y: number, z: number, radius: number])[],
  sides: number,
  painter: Painter,
): void {
  const points = path.map(([x, y, z]): Vec3 => [x, y, z]);
  const steady: Vec3 = path.every(([x]) => x === 0) ? [1, 0, 0] : [0, 1, 0];
  const rows = points.map((point, n) => {
    const way = unit(subtract(points[n + 1] ?? point, points[n - 1] ?? point));
    const aside = cross(way, steady);
    return circle(itemAt(path, n)[3], 0, sides).map(([a, b]) =>
      add(point, add(scale(steady, a), scale(aside, b))),
    );
  });
  skin(mesh, rows, painter);
}
