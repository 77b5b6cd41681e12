// One frame's viewpoint, and what can be seen from it.

import { Frustum } from '@babylonjs/core/Maths/math.frustum.js';
import type { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { vec4 } from 'gl-matrix';
import type { Vec3 } from '../../shared/space/frame.ts';
import type { ShadowBox } from './shadow-box.ts';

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

export class View {
  readonly origin: number;
  readonly eye: Vec3;
  readonly #settings: ViewSettings;
  readonly #planes: readonly Plane[];

  constructor(settings: ViewSettings) {
    this.origin = settings.origin;
    this.eye = settings.eye;
    this.#settings = settings;
    this.#planes = Frustum.GetPlanes(settings.viewProjection);
  }

  /** Whether any of a sphere is in front of the camera and short of the fog's end. */
  sees(x: number, y: number, z: number, radiusM: number): boolean {
    const reachM = this.#settings.fogEndM + radiusM;
    if ((x - this.eye[0]) ** 2 + (y - this.eye[1]) ** 2 > reachM ** 2) return false;
    for (const { normal, d } of this.#planes) {
      if (normal.x * x + normal.y * y + normal.z * z + d < -radiusM) return false;
    }
    return true;
  }

  /** How to draw an object: `near` ones cast shadows, which may fall into view from outside it. */
  sight(x: number, y: number, z: number, radiusM: number): 'near' | 'far' | 'none' {
    const { eye, detailReach, shadowBox } = this.#settings;
    const distanceSquared = (x - eye[0]) ** 2 + (y - eye[1]) ** 2 + (z - eye[2]) ** 2;
    if (distanceSquared > (Math.max(radiusM, 0.4) * detailReach) ** 2) return 'none';
    // The longest shadow, at the lowest sun, reaches about four radii from an object's centre.
    if (shadowBox?.holds(x, y, z, radiusM) && this.sees(x, y, z, radiusM * 4)) return 'near';
    return this.sees(x, y, z, radiusM) ? 'far' : 'none';
  }

  /** Nothing for a point that is off the canvas or behind the camera. */
  project([x, y, z]: Vec3): ScreenPoint | undefined {
    const clip: [number, number, number, number] = [x, y, z, 1];
    vec4.transformMat4(clip, clip, this.#settings.viewProjection.asArray());
    const [right, up, , depth] = clip;
    if (depth <= 0 || Math.abs(right) > depth || Math.abs(up) > depth) return undefined;
    return { x: (1 + right / depth) / 2, y: (1 - up / depth) / 2 };
  }
}
