// Vertices and polygons, as models and interior cells share them.

import {
  array,
  f32,
  i16,
  i32,
  struct,
  u16,
  u32,
  u8,
  vec3,
  type Codec,
  type Value,
} from '../codec/index.ts';
import type { Vec3 } from '../space/frame.ts';

export const sphere = struct({ center: vec3, radius: f32 });
export type Sphere = Value<typeof sphere>;

/** The points p where normal · p + d = 0. */
export const plane = struct({ normal: vec3, d: f32 });
export type Plane = Value<typeof plane>;

export interface Vertex {
  readonly position: Vec3;
  readonly normal: Vec3;
  readonly uvs: readonly (readonly [u: number, v: number])[];
}

/** Build one with `packVertices`, and read one with `vertexFinder`. */
export interface Vertices {
  /** Always 1 in retail files. */
  readonly type: number;
  /** What polygons call each vertex. They need not count up from 0. */
  readonly ids: Uint16Array;
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** Vertex i owns the floats of `uvs` from `uvStarts[i]` up to `uvStarts[i + 1]`. */
  readonly uvStarts: Uint32Array;
  readonly uvs: Float32Array;
}

const SMALLEST_VERTEX_BYTES = 28;

export const vertices: Codec<Vertices> = {
  read(reader) {
    const type = reader.u32();
    const count = reader.u32();
    if (count * SMALLEST_VERTEX_BYTES > reader.remaining) {
      reader.fail(`${count} vertices cannot fit in the ${reader.remaining} bytes that remain`);
    }
    const ids = new Uint16Array(count);
    const positions = new Float32Array(count * 3);
    const normals = new Float32Array(count * 3);
    const uvStarts = new Uint32Array(count + 1);
    const uvs: number[] = [];
    for (let index = 0; index < count; index++) {
      ids[index] = reader.u16();
      const uvFloats = reader.u16() * 2;
      for (let axis = 0; axis < 3; axis++) positions[index * 3 + axis] = reader.f32();
      for (let axis = 0; axis < 3; axis++) normals[index * 3 + axis] = reader.f32();
      for (let float = 0; float < uvFloats; float++) uvs.push(reader.f32());
      uvStarts[index + 1] = uvs.length;
    }
    return { type, ids, positions, normals, uvStarts, uvs: new Float32Array(uvs) };
  },
  write(writer, all) {
    u32.write(writer, all.type);
    writer.u32(all.ids.length);
    all.ids.forEach((id, index) => {
      const { position, normal, uvs } = vertexAt(all, index);
      writer.u16(id);
      u16.write(writer, uvs.length);
      for (const float of [...position, ...normal, ...uvs.flat()]) writer.f32(float);
    });
  },
};

function vertexAt({ positions, normals, uvStarts, uvs }: Vertices, index: number): Vertex {
  const triple = (floats: Float32Array): Vec3 => [
    floats[index * 3] ?? 0,
    floats[index * 3 + 1] ?? 0,
    floats[index * 3 + 2] ?? 0,
  ];
  const pairs: [number, number][] = [];
  for (let at = uvStarts[index] ?? 0; at < (uvStarts[index + 1] ?? 0); at += 2) {
    pairs.push([uvs[at] ?? 0, uvs[at + 1] ?? 0]);
  }
  return { position: triple(positions), normal: triple(normals), uvs: pairs };
}

/** Looks vertices up by the ids that polygons use. */
export function vertexFinder(all: Vertices): (id: number) => Vertex | undefined {
  const indexById = new Map(Array.from(all.ids, (id, index) => [id, index]));
  return (id) => {
    const index = indexById.get(id);
    return index === undefined ? undefined : vertexAt(all, index);
  };
}

/** Each vertex gets its place in the list as its id. */
export function packVertices(list: readonly Vertex[]): Vertices {
  if (list.length > 0x8000)
    throw new RangeError(`${list.length} vertices are too many for one model`);
  let uvEnd = 0;
  return {
    type: 1,
    ids: Uint16Array.from(list.keys()),
    positions: new Float32Array(list.flatMap((vertex) => vertex.position)),
    normals: new Float32Array(list.flatMap((vertex) => vertex.normal)),
    uvStarts: new Uint32Array([0, ...list.map((vertex) => (uvEnd += vertex.uvs.length * 2))]),
    uvs: new Float32Array(list.flatMap((vertex) => vertex.uvs.flat())),
  };
}

/** `both` shows the front's surface and UVs on the back too; `distinct` gives the back its own. */
export const SIDES = { front: 0, both: 1, distinct: 2 } as const;

/** Bits 0x1 and 0x2 make the front's and the back's texture repeat, where it would be clamped. */
export const STIPPLING = { noFrontUvs: 0x04, noBackUvs: 0x08 } as const;

/** Surfaces index the owner's surface list. UV indices choose among each vertex's `uvs`. */
export const polygon = struct({})
  .countOf('vertexIds', u8)
  .and({ stippling: u8, sides: i32, frontSurface: i16, backSurface: i16 })
  .counted('vertexIds', (count) => array(u16, count))
  .when(
    ({ stippling }) => !(stippling & STIPPLING.noFrontUvs),
    ({ vertexIds }) => ({ frontUvIndices: array(u8, vertexIds.length) }),
  )
  .when(
    ({ stippling, sides }) => sides === SIDES.distinct && !(stippling & STIPPLING.noBackUvs),
    ({ vertexIds }) => ({ backUvIndices: array(u8, vertexIds.length) }),
  );
export type Polygon = Value<typeof polygon>;
