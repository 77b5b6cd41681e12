import { array, struct, u32, type Value } from '../codec/index.ts';
import { keyframe, packedFrames } from './keyframe.ts';

/** `rootMotion` holds how far each keyframe moves and turns the whole object. */
export const animation = struct({ id: u32, flags: u32, partCount: u32, frameCount: u32 })
  .flagged('flags', 0x1, ({ frameCount }) => ({ rootMotion: packedFrames(frameCount) }))
  .using(({ partCount, frameCount }) => ({ keyframes: array(keyframe(partCount), frameCount) }));
export type Animation = Value<typeof animation>;
