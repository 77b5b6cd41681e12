// A camera that flies where it is told, through anything.

import {
  add,
  headingOfVector,
  RADIANS_PER_DEGREE,
  scale,
  type Vec3,
} from '../../shared/space/frame.ts';
import { gazeOf, MAX_PITCH_DEG, type Shot } from './chase-camera.ts';
import type { Barriers, Spot } from './solids/barriers.ts';

const SPEED_M_PER_S = 12;

export class FreeCamera {
  #eye: Spot;
  #headingDeg: number;
  #pitchDeg: number;
  /** What has been asked for since the last shot. */
  #travel: Vec3 = [0, 0, 0];

  constructor({ eye, gaze }: Shot) {
    this.#eye = eye;
    this.#headingDeg = headingOfVector(gaze);
    this.#pitchDeg = -Math.asin(gaze[2]) / RADIANS_PER_DEGREE;
  }

  orbit(yawDeg: number, pitchDeg: number): void {
    this.#headingDeg += yawDeg;
    this.#pitchDeg = Math.max(-MAX_PITCH_DEG, Math.min(MAX_PITCH_DEG, this.#pitchDeg + pitchDeg));
  }

  /** Each share is 1 at the usual speed. */
  fly(forward: number, right: number, up: number, elapsedMs: number): void {
    const ahead = scale(gazeOf(this.#headingDeg, this.#pitchDeg), forward);
    const aside = scale(gazeOf(this.#headingDeg + 90, 0), right);
    const way = add(add(ahead, aside), [0, 0, up]);
    this.#travel = add(this.#travel, scale(way, (SPEED_M_PER_S * elapsedMs) / 1000));
  }

  /** Keeps its place in the world when the scene's origin moves. */
  shift(offset: Vec3): void {
    this.#eye = { ...this.#eye, point: add(this.#eye.point, offset) };
  }

  /** The barriers stop nothing. They only say which room it has come into. */
  shoot(barriers: Barriers): Shot {
    const passage = barriers.trace(this.#eye, add(this.#eye.point, this.#travel), 0);
    const eye = (this.#eye = passage.spotAt(passage.lengthM));
    this.#travel = [0, 0, 0];
    return { eye, pivot: eye, gaze: gazeOf(this.#headingDeg, this.#pitchDeg), subjectOpacity: 1 };
  }
}
