// Gathers polygons into triangles, one section for each surface.

import { vec3 } from 'gl-matrix';
import { PLACEHOLDER_FINISH, type MeshAsset } from '../../shared/assets/index.ts';
import {
  SIDES,
  surface,
  vertexFinder,
  type Polygon,
  type Vertex,
  type Vertices,
} from '../../shared/records/index.ts';
import { length, scale, subtract, type Vec3 } from '../../shared/space/frame.ts';
import { finishOf } from './finish.ts';
import type { RecordSource } from './record-source.ts';

export interface Shell {
  readonly vertices: Vertices;
  readonly polygons: Iterable<Polygon>;
  /** Surface ids, which polygons name by index. */
  readonly surfaces: readonly number[];
}

interface Section {
  readonly positions: number[];
  readonly normals: number[];
  readonly uvs: number[];
  readonly indices: number[];
  repeats: boolean;
}

interface Face {
  readonly surface: number;
  readonly uvIndices: readonly number[] | undefined;
  readonly repeats: boolean;
  readonly back: boolean;
}

const REPEATS_FRONT = 0x1;
const REPEATS_BACK = 0x2;
/** Texture coordinates this far past an edge are meant to tile, whatever the polygon's flag. */
const UV_SLACK = 0.05;

export class MeshBuilder {
  /** By Surface id. */
  readonly #sections = new Map<number, Section>();

  /** Throws, having added nothing, if a polygon has a vertex that is missing or not a number. */
  add({ vertices, polygons, surfaces }: Shell): void {
    const find = vertexFinder(vertices);
    const outlines = [...polygons].map((polygon) => ({
      polygon,
      corners: polygon.vertexIds.map((id) => usableVertex(find(id), id)),
    }));
    // Corners that are alike are shared, within this shell.
    const shared = new Map<string, number>();
    for (const { polygon, corners } of outlines) {
      for (const face of facesOf(polygon)) {
        const section = this.#section(surfaces[face.surface] ?? 0);
        const flat = faceNormal(corners);
        const indices = corners.map((corner, index) => {
          const uvIndex = face.uvIndices?.[index] ?? 0;
          const smooth = length(corner.normal) > 0.5;
          const key = `${face.surface} ${polygon.vertexIds[index] ?? 0} ${uvIndex} ${Number(face.back)}`;
          const known = smooth ? shared.get(key) : undefined;
          if (known !== undefined) return known;
          const uv = corner.uvs[uvIndex] ?? [0, 0];
          shared.set(key, section.positions.length / 3);
          section.positions.push(...corner.position);
          section.normals.push(...scale(smooth ? corner.normal : flat, face.back ? -1 : 1));
          section.uvs.push(...uv);
          section.repeats ||= uv.some((part) => part < -UV_SLACK || part > 1 + UV_SLACK);
          return section.positions.length / 3 - 1;
        });
        section.repeats ||= face.repeats;
        section.indices.push(...fan(face.back ? indices.reverse() : indices));
      }
    }
  }

  build(source: RecordSource): MeshAsset {
    const sections = [...this.#sections]
      .map(([id, { positions, normals, uvs, indices, repeats }]) => ({
        finish:
          source.tolerate(() => finishOf(source.need('portal', surface, id), repeats)) ??
          PLACEHOLDER_FINISH,
        positions: Float32Array.from(positions),
        normals: Float32Array.from(normals),
        uvs: Float32Array.from(uvs),
        indices: Uint32Array.from(indices),
      }))
      .filter(({ finish }) => finish.opacity > 0);
    return { sections, ...boundsOf(sections.map(({ positions }) => positions)) };
  }

  #section(id: number): Section {
    const empty = { positions: [], normals: [], uvs: [], indices: [], repeats: false };
    const section = this.#sections.get(id) ?? empty;
    this.#sections.set(id, section);
    return section;
  }
}

function usableVertex(vertex: Vertex | undefined, id: number): Vertex {
  if (!vertex?.position.every(Number.isFinite)) throw new Error(`it has no usable vertex ${id}`);
  return vertex;
}

/** The front is the side from which a polygon's corners run anticlockwise. */
function facesOf(polygon: Polygon): Face[] {
  const { vertexIds, sides, stippling } = polygon;
  if (vertexIds.length < 3) return [];
  const front = {
    surface: polygon.frontSurface,
    uvIndices: polygon.frontUvIndices,
    repeats: (stippling & REPEATS_FRONT) !== 0,
    back: false,
  };
  const back = {
    surface: polygon.backSurface,
    uvIndices: polygon.backUvIndices,
    repeats: (stippling & REPEATS_BACK) !== 0,
    back: true,
  };
  const faces: Face[] = [front];
  if (sides === SIDES.both) faces.push({ ...front, back: true });
  if (sides === SIDES.distinct) faces.push(back);
  return faces.filter((face) => face.surface >= 0);
}

function fan([hub = 0, ...rim]: readonly number[]): number[] {
  return rim.slice(1).flatMap((corner, index) => [hub, rim[index] ?? 0, corner]);
}

function faceNormal([first, second, third]: readonly Vertex[]): Vec3 {
  const normal: [number, number, number] = [0, 0, 1];
  if (!first || !second || !third) return normal;
  const from = first.position;
  vec3.cross(normal, subtract(second.position, from), subtract(third.position, from));
  vec3.normalize(normal, normal);
  return normal;
}

function boundsOf(positions: readonly Float32Array[]): Pick<MeshAsset, 'centre' | 'radiusM'> {
  const low = vec3.fromValues(Infinity, Infinity, Infinity);
  const high = vec3.fromValues(-Infinity, -Infinity, -Infinity);
  for (const floats of positions) {
    for (let at = 0; at < floats.length; at += 3) {
      vec3.min(low, low, floats.subarray(at, at + 3));
      vec3.max(high, high, floats.subarray(at, at + 3));
    }
  }
  const centre: [number, number, number] = [0, 0, 0];
  if (positions.length === 0) return { centre, radiusM: 0 };
  vec3.lerp(centre, low, high, 0.5);
  return { centre, radiusM: vec3.distance(low, high) / 2 };
}
