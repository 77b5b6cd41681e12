import { array, f32, i32, struct, u32, u8, vec3, type Value } from '../codec/index.ts';
import { map } from './primitives.ts';

/** A `highFrame` of -1 is the last. A negative rate plays backwards. */
const clip = struct({ animation: u32, lowFrame: i32, highFrame: i32, framesPerS: f32 });

const motionData = struct({})
  .countOf('clips', u8)
  .and({ bits: u8, flags: u8 })
  .align()
  .counted('clips', (count) => array(clip, count))
  .flagged('flags', 0x1, { velocity: vec3 })
  .flagged('flags', 0x2, { omega: vec3 });
export type MotionData = Value<typeof motionData>;

const motions = map(u32, u32, motionData);

export const motionTable = struct({
  id: u32,
  defaultStance: u32,
  /** Each stance's resting command. */
  stanceDefaults: map(u32, u32, u32),
  /** By `motionKey`. */
  cycles: motions,
  modifiers: motions,
  /** By the `motionKey` of what is playing, then by the whole command or stance that follows. */
  links: map(u32, u32, motions),
});

export function motionKey(stance: number, command: number): number {
  return ((stance << 16) | (command & 0xffffff)) >>> 0;
}
