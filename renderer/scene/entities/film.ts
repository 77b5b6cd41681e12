// Which two frames a playback shows at a time, and the pose between them.

import {
  frameAfter,
  framesIn,
  type AnimationAsset,
  type Clip,
} from '../../../shared/assets/motion.ts';
import type { Playback } from '../../../shared/ipc/receipts.ts';
import { FLOATS_PER_FRAME } from '../../../shared/records/keyframe.ts';

/** Gives nothing for an animation that has not loaded. */
export type Animations = (id: number) => AnimationAsset | undefined;

function posesOf(animations: Animations, clip: Clip, played: number): Float32Array | undefined {
  const animation = animations(clip.animation);
  if (!animation) return undefined;
  const stride = animation.partCount * FLOATS_PER_FRAME;
  const frame = frameAfter(clip, played);
  return animation.poses.subarray(frame * stride, (frame + 1) * stride);
}

/**
 * Poses as many parts as the animations have, and leaves the rest of `out` alone. Says whether it
 * could: the animation that is due must have loaded.
 */
export function sample(
  { sinceMs, framesPlayed, clips }: Playback,
  timeMs: number,
  animations: Animations,
  out: Float32Array,
): boolean {
  let leftS = Math.max(0, timeMs - sinceMs) / 1000;
  let played = framesPlayed;
  for (const [index, clip] of clips.entries()) {
    const [next, count, rate] = [clips[index + 1], framesIn(clip), Math.abs(clip.framesPerS)];
    const remainingS = (count - played) / rate;
    if (next && leftS >= remainingS) {
      leftS -= remainingS;
      played = 0;
      continue;
    }
    played = (played + leftS * rate) % count;
    const whole = Math.floor(played);
    const from = posesOf(animations, clip, whole);
    const to =
      whole + 1 < count
        ? posesOf(animations, clip, whole + 1)
        : posesOf(animations, next ?? clip, 0);
    if (from) mixPoses(out, from, to ?? from, played - whole);
    return from !== undefined;
  }
  return true;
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
