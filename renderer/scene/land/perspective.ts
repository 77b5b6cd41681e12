// Carries portals from the scene to the picture, and apertures back again.

import type { Portal } from '../../../shared/assets/interior.ts';
import { add, dot, length, scale, subtract, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove, planeAt, type Plane } from '../../../shared/space/plane.ts';
import { PLANES_PER_CLIP } from '../gpu/draw-list.ts';
import type { View } from '../view.ts';
import type { Aperture } from './aperture.ts';

/** An eye this far past a portal may still be counted in the cell before it. */
const OVERSTEP_M = 0.1;
/** A portal is never taken to be nearer to the eye than this. */
const LEAST_GAP_M = 0.001;
/** In half pictures. A clip falls a pixel or two wide, and a mask a fraction of one, lest they crack. */
const MARGIN = { clip: 0.008, mask: 0.0006 };
/** A mask lies this share of its distance behind its portal, so that a grating in it is kept. */
const SETBACK = 0.002;
/** A hatch may be level with the ground, so its mask lies before it instead. */
const HATCH_UPNESS = 0.7;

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

  constructor(view: View) {
    const matrix = view.viewProjection;
    const row = (at: number): Vec3 => [matrix[at] ?? 0, matrix[at + 4] ?? 0, matrix[at + 8] ?? 0];
    this.#view = view;
    this.#rows = [row(0), row(1), row(3)];
    this.#depth = [dot(row(2), row(3)), dot(row(2), view.eye) + (matrix[14] ?? 0)];
  }

  /** What shows of a portal within an aperture. `side` is 1 from its own room, and -1 from beyond. */
  glimpse(portal: Portal, shift: Vec3, side: 1 | -1, within: Aperture): Glimpse | undefined {
    const eye = subtract(this.#view.eye, shift);
    const heightM = heightAbove(portal.plane, eye) * side;
    if (heightM < -OVERSTEP_M) return undefined;
    if (!this.#view.sees(...add(portal.centre, shift), portal.radiusM + 1)) return undefined;
    // From within its plane a portal would be a line. From just before it, it is half of all there is.
    const gapM = Math.max(heightM, LEAST_GAP_M);
    const normal = scale(portal.plane.normal, side);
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
    const [x, y, w] = this.#rows;
    return aperture.mainEdges(PLANES_PER_CLIP).map(([a, b, c]) => {
      const normal = add(add(scale(x, a), scale(y, b)), scale(w, c + MARGIN.clip));
      return planeAt(this.#view.eye, scale(normal, 1 / length(normal)));
    });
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
