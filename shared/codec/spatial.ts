import type { Frame, Quat, Vec3 } from '../space/frame.ts';
import type { Position } from '../space/position.ts';
import type { Codec } from './codec.ts';
import { u32 } from './numbers.ts';
import { struct } from './struct.ts';

export const vec3: Codec<Vec3> = {
  read: (reader) => [reader.f32(), reader.f32(), reader.f32()],
  write(writer, value) {
    for (const part of value) writer.f32(part);
  },
};

/** Stored with w first; held with w last, as gl-matrix and Babylon.js have it. */
const quat: Codec<Quat> = {
  read(reader) {
    const w = reader.f32();
    return [reader.f32(), reader.f32(), reader.f32(), w];
  },
  write(writer, [x, y, z, w]) {
    for (const part of [w, x, y, z]) writer.f32(part);
  },
};

export const frame: Codec<Frame> = struct({ origin: vec3, rotation: quat });

export const position: Codec<Position> = struct({ cell: u32, origin: vec3, rotation: quat });
