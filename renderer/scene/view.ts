// One frame's viewpoint, and what can be seen from it.

import { Frustum } from '@babylonjs/core/Maths/math.frustum.js';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { mat4, vec3, vec4 } from 'gl-matrix';
import type { Vec3 } from '../../shared/space/frame.ts';
import type { ShadowBox } from './shadow-box.ts';
import { rayBetween, type Ray } from './solids/ray.ts';

export interface ViewSettings {
  /** The landblock whose south-west corner is the scene's origin. */
  readonly origin: number;
  readonly eye: Vec3;
  readonly viewProjection: Matrix;
  readonly fogEndM: number;
  readonly detailReach: number;
  readonly shadowBox: ShadowBox | undefined;
}

/** A place on the canvas, from (0, 0) at its top left to (1, 1). */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export interface ScreenBox {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The smallest things are made out from as far as something of this size. */
const LEAST_RADIUS_M = 0.4;
/** From an object's centre, at the lowest sun. */
export const LONGEST_SHADOW_RADII = 4;

export class View {
  readonly origin: number;
  readonly eye: Vec3;
  readonly #settings: ViewSettings;
  readonly #planes: Float64Array;

  constructor(settings: ViewSettings) {
    this.origin = settings.origin;
    this.eye = settings.eye;
    this.#settings = settings;
    this.#planes = Float64Array.from(
      Frustum.GetPlanes(settings.viewProjection).flatMap((plane) => plane.asArray()),
    );
  }

  get viewProjection(): ArrayLike<number> {
    return this.#settings.viewProjection.asArray();
  }

  get fogEndM(): number {
    return this.#settings.fogEndM;
  }

  /** The picture's width over its height. */
  get aspect(): number {
    const m = this.#settings.viewProjection.asArray();
    return Math.hypot(m[1], m[5], m[9]) / Math.hypot(m[0], m[4], m[8]);
  }

  /** Nothing smaller can be made out from this far. */
  leastRadiusM(distanceM: number): number {
    const radiusM = distanceM / this.#settings.detailReach;
    return radiusM > LEAST_RADIUS_M ? radiusM : 0;
  }

  /** Whether a sphere is near enough to be worth drawing, whichever way the camera faces. */
  makesOut(x: number, y: number, z: number, radiusM: number): boolean {
    const { eye, detailReach } = this.#settings;
    const reachM = Math.max(radiusM, LEAST_RADIUS_M) * detailReach;
    const distanceSquared = (x - eye[0]) ** 2 + (y - eye[1]) ** 2 + (z - eye[2]) ** 2;
    return distanceSquared <= reachM ** 2 && this.#isShortOfFog(x, y, radiusM);
  }

  /** Whether any of a sphere is in front of the camera and short of the fog's end. */
  sees(x: number, y: number, z: number, radiusM: number): boolean {
    return this.#isShortOfFog(x, y, radiusM) && this.#gapM(x, y, z) <= radiusM;
  }

  /**
   * Sets whether a sphere is seen, and whether it casts a shadow, which may fall into view from
   * outside it. Says whether it does either.
   */
  show(
    showing: { seen: boolean; casts: boolean },
    x: number,
    y: number,
    z: number,
    radiusM: number,
  ): boolean {
    if (!this.makesOut(x, y, z, radiusM)) return false;
    const gapM = this.#gapM(x, y, z);
    if (gapM > radiusM * LONGEST_SHADOW_RADII) return false;
    showing.seen = gapM <= radiusM;
    showing.casts = this.#settings.shadowBox?.holds(x, y, z, radiusM) ?? false;
    return showing.seen || showing.casts;
  }

  /** Nothing for a point that is off the canvas or behind the camera. */
  project(point: Vec3): ScreenPoint | undefined {
    const place = this.#onPlane(point);
    return place && Math.max(Math.abs(place.x - 0.5), Math.abs(place.y - 0.5)) <= 0.5
      ? place
      : undefined;
  }

  /** Around the part of an upright cylinder that is on the canvas. */
  boxAround([x, y, z]: Vec3, radiusM: number, heightM: number): ScreenBox | undefined {
    const heading = Math.atan2(y - this.eye[1], x - this.eye[0]);
    const corners = [0, 1, 2, 3].flatMap((quarter) => {
      const angle = heading + (quarter * Math.PI) / 2;
      const [rimX, rimY] = [x + Math.cos(angle) * radiusM, y + Math.sin(angle) * radiusM];
      return [z, z + heightM].flatMap((level) => this.#onPlane([rimX, rimY, level]) ?? []);
    });
    const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
    const [left, right] = [Math.max(0, Math.min(...xs)), Math.min(1, Math.max(...xs))];
    const [top, bottom] = [Math.max(0, Math.min(...ys)), Math.min(1, Math.max(...ys))];
    return left < right && top < bottom ? { left, top, right, bottom } : undefined;
  }

  /** From the eye to the end of the fog. */
  rayThrough({ x, y }: ScreenPoint): Ray {
    const back = new Array<number>(16).fill(0);
    const far: [number, number, number] = [2 * x - 1, 1 - 2 * y, 1];
    mat4.invert(back, this.#settings.viewProjection.asArray());
    vec3.transformMat4(far, far, back);
    return { ...rayBetween(this.eye, far, 0), lengthM: this.#settings.fogEndM };
  }

  #isShortOfFog(x: number, y: number, radiusM: number): boolean {
    return (
      (x - this.eye[0]) ** 2 + (y - this.eye[1]) ** 2 <= (this.#settings.fogEndM + radiusM) ** 2
    );
  }

  /** How far outside the frustum a point is, or at least. */
  #gapM(x: number, y: number, z: number): number {
    const planes = this.#planes;
    let gapM = 0;
    for (let at = 0; at < planes.length; at += 4) {
      const heightM =
        (planes[at] ?? 0) * x +
        (planes[at + 1] ?? 0) * y +
        (planes[at + 2] ?? 0) * z +
        (planes[at + 3] ?? 0);
      if (-heightM > gapM) gapM = -heightM;
    }
    return gapM;
  }

  /** On the canvas's plane, which goes on beyond its edges. */
  #onPlane([x, y, z]: Vec3): ScreenPoint | undefined {
    const clip: [number, number, number, number] = [x, y, z, 1];
    vec4.transformMat4(clip, clip, this.#settings.viewProjection.asArray());
    const [right, up, , depth] = clip;
    return depth > 0 ? { x: (1 + right / depth) / 2, y: (1 - up / depth) / 2 } : undefined;
  }
}
