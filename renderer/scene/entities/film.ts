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

/** Where a frame starts in its animation's poses. */
function startOf({ partCount }: AnimationAsset, clip: Clip, played: number): number {
  return frameAfter(clip, played) * partCount * FLOATS_PER_FRAME;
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
  for (let index = 0, clip = clips[0]; clip; clip = clips[++index]) {
    const next = clips[index + 1];
    const count = framesIn(clip);
    const rate = Math.abs(clip.framesPerS);
    const remainingS = (count - played) / rate;
    if (next && leftS >= remainingS) {
      leftS -= remainingS;
      played = 0;
      continue;
    }
    played = (played + leftS * rate) % count;
    const whole = Math.floor(played);
    const from = animations(clip.animation);
    if (!from) return false;
    const wraps = whole + 1 >= count;
    const after = wraps ? (next ?? clip) : clip;
    const to = after === clip ? from : animations(after.animation);
    const fromAt = startOf(from, clip, whole);
    const toAt = to ? startOf(to, after, wraps ? 0 : whole + 1) : fromAt;
    const end = Math.min(from.partCount, (to ?? from).partCount) * FLOATS_PER_FRAME;
    mixFrames(
      out,
      Math.min(out.length, end),
      from.poses,
      fromAt,
      (to ?? from).poses,
      toAt,
      played - whole,
    );
    return true;
  }
  return true;
}

/** `out` may be either input. Rotations turn the short way round. */
export function mixPoses(out: Float32Array, from: Float32Array, to: Float32Array, share: number) {
  mixFrames(out, Math.min(out.length, from.length, to.length), from, 0, to, 0, share);
}

/** This runs for every part of everyone in view, so it makes no arrays. */
function mixFrames(
  out: Float32Array,
  end: number,
  from: Float32Array,
  fromAt: number,
  to: Float32Array,
  toAt: number,
  share: number,
): void {
  const kept = 1 - share;
  for (let at = 0; at < end; at += FLOATS_PER_FRAME) {
    const a = fromAt + at;
    const b = toAt + at;
    let agreement = 0;
    for (let n = 0; n < 3; n++) out[at + n] = (from[a + n] ?? 0) * kept + (to[b + n] ?? 0) * share;
    for (let n = 3; n < 7; n++) agreement += (from[a + n] ?? 0) * (to[b + n] ?? 0);
    const turned = agreement < 0 ? -share : share;
    const x = (from[a + 3] ?? 0) * kept + (to[b + 3] ?? 0) * turned;
    const y = (from[a + 4] ?? 0) * kept + (to[b + 4] ?? 0) * turned;
    const z = (from[a + 5] ?? 0) * kept + (to[b + 5] ?? 0) * turned;
    const w = (from[a + 6] ?? 0) * kept + (to[b + 6] ?? 0) * turned;
    const gain = 1 / Math.sqrt(x * x + y * y + z * z + w * w || 1);
    out[at + 3] = x * gain;
    out[at + 4] = y * gain;
    out[at + 5] = z * gain;
    out[at + 6] = w * gain;
  }
}
