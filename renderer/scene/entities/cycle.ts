import type { AnimationAsset, Clip } from '../../../shared/assets/motion.ts';
import { FLOATS_PER_FRAME } from '../../../shared/records/keyframe.ts';

interface Key {
  readonly startS: number;
  readonly lengthS: number;
  readonly poses: Float32Array;
}

/** Clips joined into one loop of key frames. */
export class Cycle {
  readonly lengthS: number = 0;
  readonly #keys: Key[] = [];

  constructor(clips: readonly { clip: Clip; animation: AnimationAsset | undefined }[]) {
    for (const { clip, animation } of clips) {
      if (!animation) continue;
      const stride = animation.partCount * FLOATS_PER_FRAME;
      const lengthS = 1 / (Math.abs(clip.framesPerS) || 1);
      for (const frame of framesOf(clip, animation.frameCount)) {
        const poses = animation.poses.subarray(frame * stride, (frame + 1) * stride);
        this.#keys.push({ startS: this.lengthS, lengthS, poses });
        this.lengthS += lengthS;
      }
    }
  }

  /** Poses as many parts as the animations have, and leaves the rest of `out` alone. */
  sample(timeS: number, out: Float32Array): void {
    const atS = timeS - Math.floor(timeS / this.lengthS) * this.lengthS;
    const index = this.#keys.findLastIndex((key) => key.startS <= atS);
    const key = this.#keys.at(index);
    const next = this.#keys[(index + 1) % this.#keys.length];
    if (key && next) mixPoses(out, key.poses, next.poses, (atS - key.startS) / key.lengthS);
  }
}

function framesOf({ lowFrame, highFrame, framesPerS }: Clip, frameCount: number): number[] {
  const last = frameCount - 1;
  const low = Math.max(0, Math.min(lowFrame, last));
  const high = highFrame < 0 ? last : Math.max(low, Math.min(highFrame, last));
  // A rate of nothing holds one frame, as for a door that stands open.
  const count = Math.min(frameCount, framesPerS === 0 ? 1 : high - low + 1);
  return Array.from({ length: count }, (_, step) => (framesPerS < 0 ? high - step : low + step));
}

/** `out` may be either input. Rotations turn the short way round. */
export function mixPoses(out: Float32Array, from: Float32Array, to: Float32Array, share: number) {
  const end = Math.min(out.length, from.length, to.length);
  for (let start = 0; start < end; start += FLOATS_PER_FRAME) {
    const turn = start + 3;
    const stop = start + FLOATS_PER_FRAME;
    let agreement = 0;
    for (let at = turn; at < stop; at++) agreement += (from[at] ?? 0) * (to[at] ?? 0);
    let size = 0;
    for (let at = start; at < stop; at++) {
      const sign = at >= turn && agreement < 0 ? -1 : 1;
      const value = (from[at] ?? 0) * (1 - share) + (to[at] ?? 0) * share * sign;
      if (at >= turn) size += value * value;
      out[at] = value;
    }
    const gain = 1 / Math.sqrt(size || 1);
    for (let at = turn; at < stop; at++) out[at] = (out[at] ?? 0) * gain;
  }
}
