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
    let first = playbacks.length - 1;
    while (first > 0 && timeMs - (playbacks[first]?.sinceMs ?? 0) < FADE_MS) first--;
    for (let index = first, playback = playbacks[first]; playback; playback = playbacks[++index]) {
      const share = index === first ? 1 : (timeMs - playback.sinceMs) / FADE_MS;
      if (share <= 0) return;
      this.#layer.set(this.#rest);
      if (!sample(playback, timeMs, this.#animations, this.#layer)) continue;
      if (share === 1) this.poses.set(this.#layer);
      else mixPoses(this.poses, this.poses, this.#layer, share);
    }
  }
}
