import type { Playback } from '../../../shared/ipc/receipts.ts';
import { mixPoses, sample, type Animations } from './film.ts';

export const FADE_MS = 120;

/** Poses a body from its latest playbacks, each fading in over the one before. */
export class Animator {
  /** A pose for each part, laid out as in an animation. */
  readonly poses: Float32Array;
  readonly #rest: Float32Array;
  readonly #layer: Float32Array;
  readonly #animations: Animations;

  constructor(rest: Float32Array, animations: Animations) {
    this.#rest = rest;
    this.#layer = rest.slice();
    this.#animations = animations;
    this.poses = rest.slice();
  }

  /**
   * `playbacks` run from oldest to newest. The pose depends on the time alone, not on when frames
   * were drawn, except that the last pose is held while an animation loads.
   */
  pose(playbacks: readonly Playback[], timeMs: number): void {
    const shareOf = ({ sinceMs }: Playback) => (timeMs - sinceMs) / FADE_MS;
    const settled = Math.max(
      0,
      playbacks.findLastIndex((playback) => shareOf(playback) >= 1),
    );
    for (const [index, playback] of playbacks.slice(settled).entries()) {
      const share = index === 0 ? 1 : shareOf(playback);
      if (share <= 0) return;
      this.#layer.set(this.#rest);
      if (sample(playback, timeMs, this.#animations, this.#layer)) {
        mixPoses(this.poses, this.poses, this.#layer, share);
      }
    }
  }
}
