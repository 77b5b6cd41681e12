// A convex part of the picture, through which something is seen. The picture runs from -1 to 1.
// Points are (x, y, w), standing for (x / w, y / w), so that those behind the eye need no care.

import { cross, dot, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import { partInFront } from '../../../shared/space/outline.ts';

/** Far less than a pixel. */
const HAIR = 1e-6;
const LEAST_AREA = 1e-7;

export class Aperture {
  /** Anticlockwise, each with a w of 1. */
  readonly corners: readonly Vec3[];
  /** A point's dot product with one of these is how far inside that edge it lies. */
  readonly edges: readonly Vec3[];
  readonly area: number;

  static readonly WHOLE = new Aperture([
    [-1, -1, 1],
    [1, -1, 1],
    [1, 1, 1],
    [-1, 1, 1],
  ]);

  /** The least that holds them all. */
  static around(apertures: readonly Aperture[]): Aperture {
    const all = apertures.find((each) => apertures.every((other) => each.holds(other)));
    return all ?? new Aperture(hullOf(apertures.flatMap(({ corners }) => corners)));
  }

  private constructor(corners: readonly Vec3[]) {
    const edges: Vec3[] = [];
    let area = 0;
    let from = corners[corners.length - 1] ?? ZERO;
    for (const to of corners) {
      const x = from[1] - to[1];
      const y = to[0] - from[0];
      const twiceArea = from[0] * to[1] - from[1] * to[0];
      const size = Math.sqrt(x * x + y * y);
      edges.push([x / size, y / size, twiceArea / size]);
      area += twiceArea / 2;
      from = to;
    }
    this.corners = corners;
    this.edges = edges;
    this.area = area;
  }

  /** The part of it that a convex polygon covers, if there is any. */
  narrowedTo(polygon: readonly Vec3[]): Aperture | undefined {
    let left = polygon;
    for (const normal of this.edges) {
      if (isWithin(normal, left, 0)) continue;
      left = partInFront(left, { normal, distanceM: 0 });
      if (left.length < 3) return undefined;
    }
    const flat = left.map((point): Vec3 => [point[0] / point[2], point[1] / point[2], 1]);
    const part = new Aperture(isConvex(flat) || isConvex(flat.reverse()) ? flat : hullOf(flat));
    return part.area > LEAST_AREA ? part : undefined;
  }

  holds(other: Aperture): boolean {
    return other === this || this.edges.every((edge) => isWithin(edge, other.corners, HAIR));
  }

  /** Its corners, once every edge has moved out by `margin`, or by less at a sharp tip. */
  widened(margin: number): Vec3[] {
    const { corners, edges } = this;
    return corners.map((corner, index) => {
      const before = edges[index] ?? ZERO;
      const after = edges[(index + 1) % edges.length] ?? ZERO;
      const reach = margin / Math.max(1 + before[0] * after[0] + before[1] * after[1], 0.05);
      const x = corner[0] - (before[0] + after[0]) * reach;
      return [x, corner[1] - (before[1] + after[1]) * reach, 1];
    });
  }

  /** At most so many of its edges: those that do most to bound it. The picture's own come free. */
  mainEdges(most: number): Vec3[] {
    const edges = [...this.edges];
    for (let spare = edges.filter(crossesPicture).length - most; spare > 0; spare--) {
      let [cheapest, least] = [0, Infinity];
      edges.forEach((edge, index) => {
        if (!crossesPicture(edge)) return;
        // Without an edge, its neighbours run on until they meet.
        const before = edges[(index || edges.length) - 1] ?? edge;
        const tip = cross(before, edges[(index + 1) % edges.length] ?? edge);
        const overshoot = tip[2] > HAIR ? -dot(edge, tip) / tip[2] : Number.MAX_VALUE;
        if (overshoot < least) [cheapest, least] = [index, overshoot];
      });
      edges.splice(cheapest, 1);
    }
    return edges.filter(crossesPicture);
  }
}

function crossesPicture(edge: Vec3): boolean {
  return edge[2] - Math.abs(edge[0]) - Math.abs(edge[1]) < -HAIR;
}

function isWithin(edge: Vec3, points: readonly Vec3[], slack: number): boolean {
  for (const point of points) {
    if (edge[0] * point[0] + edge[1] * point[1] + edge[2] * point[2] < -slack) return false;
  }
  return true;
}

/** Whether it turns clearly to the left at every corner. */
function isConvex(ring: readonly Vec3[]): boolean {
  let [a, b] = [ring[ring.length - 2], ring[ring.length - 1]];
  for (const c of ring) {
    if (!turnsLeft(a, b, c, HAIR ** 2)) return false;
    a = b;
    b = c;
  }
  return true;
}

/** Andrew's monotone chain. It drops corners that are in line or all but the same. */
function hullOf(points: Vec3[]): Vec3[] {
  points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const ring = [...chainOf(points), ...chainOf(points.reverse())];
  return ring.filter(([x, y], index) => {
    const [lastX = x, lastY = y] = ring.at(index - 1) ?? [];
    return Math.abs(x - lastX) + Math.abs(y - lastY) > HAIR / 10;
  });
}

function chainOf(points: readonly Vec3[]): Vec3[] {
  const chain: Vec3[] = [];
  for (const point of points) {
    while (!turnsLeft(chain.at(-2), chain.at(-1), point)) chain.pop();
    chain.push(point);
  }
  chain.pop();
  return chain;
}

function turnsLeft(a: Vec3 | undefined, b: Vec3 | undefined, c: Vec3, least = 0): boolean {
  return !a || !b || (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) > least;
}
