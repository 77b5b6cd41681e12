// Carries portals from the scene to the picture, and apertures back again.

import type { Portal } from '../../../shared/assets/interior.ts';
import { add, dot, length, scale, subtract, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove, planeAt, type Plane } from '../../../shared/space/plane.ts';
import { PLANES_PER_CLIP } from '../gpu/draw-list.ts';
import type { View } from '../view.ts';
import type { Aperture } from './aperture.ts';

/** An eye this far past a portal may still be counted in the cell before it. */
const OVERSTEP_M = 0.1;
/** More than the near plane's distance. A portal that is nearer is still looked through. */
const NEAR_PLANE_M = 1;
/** A portal is never taken to be nearer to the eye than this. */
const LEAST_GAP_M = 0.001;
/** In half pictures. A clip falls a pixel or two wide, and a mask a fraction of one, lest they crack. */
const MARGIN = { clip: 0.008, mask: 0.0006 };
/** A mask lies this share of its distance behind its portal, so that a grating in it is kept. */
const SETBACK = 0.002;
/** A hatch may be level with the ground, so its mask lies before it instead. */
const HATCH_UPNESS = 0.7;
/** A shell's own door frame may stand this far inside an exit. */
const HOLLOW_INSET_M = 0.25;
const PARALLEL = 0.9999;

/** A portal as the eye sees it. */
export interface Glimpse {
  readonly portal: Portal;
  /** Where its landblock's corner lies in the scene. */
  readonly shift: Vec3;
  /** Faces the eye. */
  readonly normal: Vec3;
  readonly gapM: number;
  readonly aperture: Aperture;
}

export class Perspective {
  readonly #view: View;
  /** Rows of the matrix from a line of sight to the picture's x, y and w. They are at right angles. */
  readonly #rows: readonly [Vec3, Vec3, Vec3];
  /** A point's depth is the first of these, plus the second over its w. */
  readonly #depth: readonly [number, number];
  readonly #cones = new Map<Aperture, Plane[]>();

  constructor(view: View) {
    const matrix = view.viewProjection;
    const row = (at: number): Vec3 => [matrix[at] ?? 0, matrix[at + 4] ?? 0, matrix[at + 8] ?? 0];
    this.#view = view;
    this.#rows = [row(0), row(1), row(3)];
    this.#depth = [dot(row(2), row(3)), dot(row(2), view.eye) + (matrix[14] ?? 0)];
  }

  /** What shows of a portal within an aperture. `side` is 1 from its own room, and -1 from beyond. */
  glimpse(portal: Portal, shift: Vec3, side: 1 | -1, within: Aperture): Glimpse | undefined {
    const { centre, radiusM, plane } = portal;
    const view = this.#view;
    if (!view.sees(centre[0] + shift[0], centre[1] + shift[1], centre[2], radiusM + NEAR_PLANE_M)) {
      return undefined;
    }
    const eye = subtract(view.eye, shift);
    const heightM = heightAbove(plane, eye) * side;
    if (heightM < -OVERSTEP_M) return undefined;
    // From within its plane a portal would be a line. From just before it, it is half of all there is.
    const gapM = Math.max(heightM, LEAST_GAP_M);
    const normal = scale(plane.normal, side);
    const from = add(eye, scale(normal, gapM - heightM));
    const [x, y, w] = this.#rows;
    const aperture = within.narrowedTo(
      portal.corners.map((corner) => {
        const ray = subtract(corner, from);
        return [dot(x, ray), dot(y, ray), dot(w, ray)];
      }),
    );
    return aperture && { portal, shift, normal, gapM, aperture };
  }

  /** The sides of the cone from the eye through an aperture, for `DrawList.clip`. */
  coneThrough(aperture: Aperture): Plane[] {
    const known = this.#cones.get(aperture);
    if (known) return known;
    const [x, y, w] = this.#rows;
    const cone = aperture.mainEdges(PLANES_PER_CLIP).map((edge) => {
      const along = (axis: 0 | 1 | 2) =>
        x[axis] * edge[0] + y[axis] * edge[1] + w[axis] * (edge[2] + MARGIN.clip);
      const normal: Vec3 = [along(0), along(1), along(2)];
      return planeAt(this.#view.eye, scale(normal, 1 / Math.sqrt(dot(normal, normal))));
    });
    this.#cones.set(aperture, cone);
    return cone;
  }

  /**
   * The space on the eye's side of every exit, for `DrawList.hollow`. A shell that is smaller than
   * its rooms has walls there, which would block the view out.
   */
  hollowBefore(exits: readonly Glimpse[]): { planes: Plane[]; reachM: number } | undefined {
    const { eye } = this.#view;
    const sides: Plane[] = [];
    let reachM = 0;
    for (const { portal, shift, normal, gapM } of exits) {
      const side = planeAt(add(eye, scale(normal, HOLLOW_INSET_M - gapM)), scale(normal, -1));
      const twin = sides.findIndex((other) => dot(other.normal, side.normal) > PARALLEL);
      // Of two that face one way, the nearer is the limit.
      if (twin < 0) sides.push(side);
      else if (heightAbove(side, eye) > heightAbove(sides[twin] ?? side, eye)) sides[twin] = side;
      reachM = Math.max(reachM, length(subtract(add(portal.centre, shift), eye)) + portal.radiusM);
    }
    const [first] = sides;
    if (!first || sides.length > PLANES_PER_CLIP) return undefined;
    return { planes: Array.from({ length: PLANES_PER_CLIP }, (_, n) => sides[n] ?? first), reachM };
  }

  /** The corners of a glimpse on the picture, each with its depth, for `DrawList.mask`. */
  maskOf({ normal, gapM, aperture }: Glimpse): Vec3[] {
    const setbackM = gapM * (normal[2] > HATCH_UPNESS ? -SETBACK : SETBACK);
    const slope = (row: Vec3) => -dot(normal, row) / dot(row, row) / (gapM + setbackM);
    const inverseW: Vec3 = [slope(this.#rows[0]), slope(this.#rows[1]), slope(this.#rows[2])];
    const [farthest, perInverseW] = this.#depth;
    return aperture
      .widened(MARGIN.mask)
      .map((corner) => [corner[0], corner[1], farthest + perInverseW * dot(inverseW, corner)]);
  }
}
