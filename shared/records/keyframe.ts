import { f32Array, list, mapped, struct, u32, type Codec, type Value } from '../codec/index.ts';
import type { Frame } from '../space/frame.ts';
import { hook } from './hook.ts';

/** x, y, z, then the rotation's x, y, z, w. */
export const FLOATS_PER_FRAME = 7;

export function packFrames(frames: readonly Frame[]): Float32Array {
  return new Float32Array(frames.flatMap(({ origin, rotation }) => [...origin, ...rotation]));
}

export function unpackFrames(floats: Float32Array): Frame[] {
  return Array.from({ length: floats.length / FLOATS_PER_FRAME }, (_, index) => {
    const at = (offset: number) => floats[index * FLOATS_PER_FRAME + offset] ?? 0;
    return { origin: [at(0), at(1), at(2)], rotation: [at(3), at(4), at(5), at(6)] };
  });
}

/** Rotates the four floats of every quaternion, in place, so that float `first` leads. */
function turnQuaternions(floats: Float32Array, first: number): Float32Array {
  const held = new Float32Array(4);
  for (let at = 3; at < floats.length; at += FLOATS_PER_FRAME) {
    for (let part = 0; part < 4; part++) held[part] = floats[at + ((first + part) & 3)] ?? 0;
    floats.set(held, at);
  }
  return floats;
}

/** `count` frames in one array. The file has w first; the array has it last. */
export function packedFrames(count: number): Codec<Float32Array> {
  return mapped(
    f32Array(count * FLOATS_PER_FRAME),
    (stored) => turnQuaternions(stored, 1),
    (floats) => turnQuaternions(floats.slice(), 3),
  );
}

/** Where every part is, in the model's own space (not its parent part's). */
export function keyframe(partCount: number) {
  return struct({ partFrames: packedFrames(partCount), hooks: list(u32, hook) });
}
export type Keyframe = Value<ReturnType<typeof keyframe>>;
