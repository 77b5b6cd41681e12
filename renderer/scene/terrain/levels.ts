// The ground's distant levels. Each thins out the inside of a landblock and keeps every vertex of
// its border, so any two levels meet exactly, and no landblock depends on its neighbours.

import { CELLS_PER_SIDE } from '../../../shared/space/position.ts';
import { vertexIndex, VERTICES_PER_SIDE } from '../../../shared/terrain/surface.ts';

type Point = readonly [x: number, y: number];
type Triangle = readonly [Point, Point, Point];

export interface FarLevel {
  /** Triangles, anticlockwise from above, by `vertexIndex`. */
  readonly indices: readonly number[];
  /** How far it strays, up or down, from any of a landblock's heights. */
  errorM(heights: ArrayLike<number>): number;
}

/** The strip between the south border and the first row of the inner grid. */
function southStrip(stride: number): Triangle[] {
  const triangles: Triangle[] = [];
  let inner = stride;
  for (let outer = 0; outer < CELLS_PER_SIDE; outer++) {
    if (inner + stride < CELLS_PER_SIDE && outer >= inner + stride / 2) {
      triangles.push([
        [outer, 0],
        [inner + stride, stride],
        [inner, stride],
      ]);
      inner += stride;
    }
    triangles.push([
      [outer, 0],
      [outer + 1, 0],
      [inner, stride],
    ]);
  }
  return triangles;
}

function trianglesOf(stride: number): Triangle[] {
  const turned = ([x, y]: Point): Point => [CELLS_PER_SIDE - y, x];
  const triangles: Triangle[] = [];
  let strip = southStrip(stride);
  for (let side = 0; side < 4; side++) {
    triangles.push(...strip);
    strip = strip.map(([a, b, c]) => [turned(a), turned(b), turned(c)]);
  }
  for (let x = stride; x + stride < CELLS_PER_SIDE; x += stride) {
    for (let y = stride; y + stride < CELLS_PER_SIDE; y += stride) {
      const near: Point = [x, y];
      const far: Point = [x + stride, y + stride];
      triangles.push([near, [x + stride, y], far], [near, far, [x, y + stride]]);
    }
  }
  return triangles;
}

const area = (a: Point, b: Point, c: Point) =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** The corners of the triangle that holds a point, and the share that each has in it. */
function blendAt(triangles: readonly Triangle[], point: Point) {
  const blends = triangles.map(([a, b, c]) => {
    const corner = (own: Point, next: Point, last: Point) => ({
      vertex: vertexIndex(...own),
      share: area(point, next, last) / area(a, b, c),
    });
    return [corner(a, b, c), corner(b, c, a), corner(c, a, b)];
  });
  return blends.find((blend) => blend.every(({ share }) => share >= 0)) ?? [];
}

function farLevel(stride: number): FarLevel {
  const triangles = trianglesOf(stride);
  const blends = Array.from({ length: VERTICES_PER_SIDE ** 2 }, (_, vertex) =>
    blendAt(triangles, [Math.floor(vertex / VERTICES_PER_SIDE), vertex % VERTICES_PER_SIDE]),
  );
  return {
    indices: triangles.flat().map((point) => vertexIndex(...point)),
    errorM: (heights) =>
      blends.reduce((worstM, blend, own) => {
        const drawnM = blend.reduce(
          (sum, { vertex, share }) => sum + (heights[vertex] ?? 0) * share,
          0,
        );
        return Math.max(worstM, Math.abs(drawnM - (heights[own] ?? 0)));
      }, 0),
  };
}

/** 48 and 32 triangles, against 128 close by. */
export const FAR_LEVELS = [farLevel(2), farLevel(4)];
