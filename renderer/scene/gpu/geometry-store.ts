// Every mesh's vertices, in one table. They are cut into clusters of one size, so that a draw can
// find its vertices by counting, and so that freeing a mesh leaves no gap that can't be filled.

import type { Scene } from '@babylonjs/core/scene.js';
import type { MeshSection } from '../../../shared/assets/model.ts';
import type { Holder } from '../resources/holder.ts';
import { Slots } from './slots.ts';
import { Table } from './table.ts';

/** Corners a, b, c and d are drawn as the triangles a b c and a c d. */
export const QUADS_PER_CLUSTER = 8;
export const VERTICES_PER_CLUSTER = QUADS_PER_CLUSTER * 4;
/** Its position and u, then its normal and v. */
export const TEXELS_PER_VERTEX = 2;
const TEXELS_PER_CLUSTER = VERTICES_PER_CLUSTER * TEXELS_PER_VERTEX;

export class GeometryStore {
  readonly table: Table<Float32Array>;
  readonly #slots = new Slots();
  #sections = 0;

  constructor(scene: Scene) {
    this.table = new Table(scene, 'floats', (length) => new Float32Array(length));
    // Cluster 0 stays empty, for a draw that must show nothing.
    this.#slots.take();
  }

  get sections(): number {
    return this.#sections;
  }

  /** Gives the clusters that the section has while the holder lives. */
  add(holder: Holder, section: Omit<MeshSection, 'finish'>): Uint32Array {
    const corners = quadsOf(section.indices);
    const count = Math.ceil(corners.length / VERTICES_PER_CLUSTER);
    this.table.reserve(Math.max(this.#slots.end, this.#slots.taken + count) * TEXELS_PER_CLUSTER);
    const clusters = new Uint32Array(count);
    holder.own(() => ({ dispose: () => this.#remove(clusters) }));
    this.#sections++;
    for (let index = 0; index < count; index++) {
      const own = corners.slice(index * VERTICES_PER_CLUSTER, (index + 1) * VERTICES_PER_CLUSTER);
      clusters[index] = this.#write(section, own);
    }
    return clusters;
  }

  #remove(clusters: Uint32Array): void {
    for (const cluster of clusters) this.#slots.give(cluster);
    this.#sections--;
  }

  #write({ positions, normals, uvs }: Omit<MeshSection, 'finish'>, corners: number[]): number {
    const cluster = this.#slots.take();
    const { data } = this.table;
    let at = cluster * TEXELS_PER_CLUSTER * 4;
    data.fill(0, at, at + TEXELS_PER_CLUSTER * 4);
    for (const vertex of corners) {
      for (let axis = 0; axis < 3; axis++) {
        data[at + axis] = positions[vertex * 3 + axis] ?? 0;
        data[at + 4 + axis] = normals[vertex * 3 + axis] ?? 0;
      }
      data[at + 3] = uvs[vertex * 2] ?? 0;
      data[at + 7] = uvs[vertex * 2 + 1] ?? 0;
      at += TEXELS_PER_VERTEX * 4;
    }
    this.table.touch(cluster * TEXELS_PER_CLUSTER, TEXELS_PER_CLUSTER);
    return cluster;
  }
}

/** Joins each triangle to the next if they share an edge. A lone one repeats its last corner. */
function quadsOf(indices: Uint32Array): number[] {
  const corners: number[] = [];
  const corner = (triangle: number, turn: number) => indices[triangle * 3 + (turn % 3)] ?? -1;
  const joined = (first: number) => {
    for (let turn = 0; turn < 3; turn++) {
      const [a, b, c] = [corner(first, turn), corner(first, turn + 1), corner(first, turn + 2)];
      for (let other = 0; other < 3; other++) {
        const shares = corner(first + 1, other) === a && corner(first + 1, other + 1) === c;
        if (shares) return [a, b, c, corner(first + 1, other + 2)];
      }
    }
    return undefined;
  };
  for (let triangle = 0; triangle * 3 < indices.length; triangle++) {
    const quad = joined(triangle);
    corners.push(...(quad ?? [0, 1, 2, 2].map((turn) => corner(triangle, turn))));
    if (quad) triangle++;
  }
  return corners;
}
