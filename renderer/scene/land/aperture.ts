// A convex part of the picture, through which something is seen. The picture runs from -1 to 1.
// Points are (x, y, w), standing for (x / w, y / w), so that those behind the eye need no care.

import { cross, dot, scale, type Vec3 } from '../../../shared/space/frame.ts';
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
    const points = apertures.flatMap(({ corners }) => corners);
    const all = apertures.find((each) => apertures.every((other) => each.holds(other)));
    return all ?? new Aperture(hullOf(points));
  }

  private constructor(corners: readonly Vec3[]) {
    let area = 0;
    this.corners = corners;
    this.edges = corners.map((corner, index) => {
      const edge = cross(corners.at(index - 1) ?? corner, corner);
      area += edge[2] / 2;
      return scale(edge, 1 / Math.sqrt(edge[0] ** 2 + edge[1] ** 2));
    });
    this.area = area;
  }

  /** The part of it that a convex polygon covers, if there is any. */
  narrowedTo(polygon: readonly Vec3[]): Aperture | undefined {
    let left = polygon;
    for (const normal of this.edges) {
      left = partInFront(left, { normal, distanceM: 0 });
      if (left.length < 3) return undefined;
    }
    const part = new Aperture(hullOf(left.map(([x, y, w]) => [x / w, y / w, 1])));
    return part.area > LEAST_AREA ? part : undefined;
  }

  holds(other: Aperture): boolean {
    return (
      other === this ||
      this.edges.every((edge) => other.corners.every((corner) => dot(edge, corner) > -HAIR))
    );
  }

  /** Its corners, once every edge has moved out by `margin` and sharp tips have been blunted. */
  widened(margin: number): readonly Vec3[] {
    const spread = ([x, y]: Vec3) =>
      Aperture.WHOLE.corners.map(([right, up]): Vec3 => [x + right * margin, y + up * margin, 1]);
    return hullOf(this.corners.flatMap(spread));
  }

  /** At most so many of its edges: those that do most to bound it. The picture's own come free. */
  mainEdges(most: number): Vec3[] {
    const edges = [...this.edges];
    const isInner = (edge: Vec3) => Aperture.WHOLE.corners.some((at) => dot(edge, at) < -HAIR);
    while (edges.filter(isInner).length > most) {
      // Without an edge, its neighbours run on until they meet.
      const overshoots = edges.map((edge, index) => {
        const tip = cross(edges.at(index - 1) ?? edge, edges[(index + 1) % edges.length] ?? edge);
        if (!isInner(edge)) return Infinity;
        return tip[2] > HAIR ? -dot(edge, tip) / tip[2] : Number.MAX_VALUE;
      });
      edges.splice(overshoots.indexOf(Math.min(...overshoots)), 1);
    }
    return edges.filter(isInner);
  }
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

function turnsLeft(a: Vec3 | undefined, b: Vec3 | undefined, c: Vec3): boolean {
  return !a || !b || (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
}
