// Everything but ground and sky is a thin instance of some batch. Batches are refilled each frame
// with what is in view, so a mesh costs one draw however many landblocks or people show it.

import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { ReadonlyMat4 } from 'gl-matrix';
import type { MeshSection } from '../../../shared/assets/model.ts';
import type { Vec3 } from '../../../shared/space/frame.ts';
import type { Demand, Materials, SurfaceLook } from './materials.ts';

const FLOATS_PER_INSTANCE = 16;
/** A matrix's bottom row is constant, so it can carry the instance's opacity and shelter. */
const OPACITY_SLOT = 3;
const SHELTER_SLOT = 7;
const TRANSLATION_SLOT = 12;

/** How one instance is drawn. */
export interface Showing {
  readonly opacity: number;
  /** As in `SHELTER`. */
  readonly shelter: number;
  readonly casts: boolean;
}

/** A mesh that Babylon draws whenever it is visible: culling is ours. */
export function createMesh(name: string, scene: Scene): Mesh {
  const mesh = new Mesh(name, scene);
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.doNotSyncBoundingInfo = true;
  mesh.isPickable = false;
  mesh.isVisible = false;
  return mesh;
}

export class Batch {
  readonly mesh: Mesh;
  readonly castsShadow: boolean;
  /** The first `casters` instances are near enough to be drawn into the shadow map. */
  casters = 0;
  count = 0;
  /** The most that any instance asks of the shader. */
  demand: Demand = 'sun';
  readonly #onDispose: () => void;
  #instances = new Float32Array(FLOATS_PER_INSTANCE);
  #grown = true;

  constructor(mesh: Mesh, castsShadow: boolean, onDispose: () => void) {
    this.mesh = mesh;
    this.castsShadow = castsShadow;
    this.#onDispose = onDispose;
  }

  add(matrix: ReadonlyMat4, shift: Vec3, { opacity, shelter, casts }: Showing): void {
    if (opacity < 1) this.demand = 'fade';
    else if (shelter > 0 && this.demand === 'sun') this.demand = 'lamps';
    const end = this.count++ * FLOATS_PER_INSTANCE;
    if (end === this.#instances.length) {
      const larger = new Float32Array(end * 2);
      larger.set(this.#instances);
      this.#instances = larger;
      this.#grown = true;
    }
    const instances = this.#instances;
    const start = casts ? this.casters++ * FLOATS_PER_INSTANCE : end;
    if (start < end) instances.copyWithin(end, start, start + FLOATS_PER_INSTANCE);
    instances.set(matrix, start);
    instances[start + OPACITY_SLOT] = opacity;
    instances[start + SHELTER_SLOT] = shelter;
    instances[start + TRANSLATION_SLOT] = matrix[TRANSLATION_SLOT] + shift[0];
    instances[start + TRANSLATION_SLOT + 1] = matrix[13] + shift[1];
  }

  upload(): void {
    this.mesh.isVisible = this.count > 0;
    if (this.count === 0) return;
    if (this.#grown) {
      this.mesh.thinInstanceSetBuffer('matrix', this.#instances, FLOATS_PER_INSTANCE, false);
      this.#grown = false;
    }
    this.mesh.thinInstanceCount = this.count;
    this.mesh.thinInstanceBufferUpdated('matrix');
  }

  dispose(): void {
    this.#onDispose();
    this.mesh.dispose();
  }
}

export class BatchSet {
  readonly #scene: Scene;
  readonly #materials: Materials;
  readonly #batches = new Set<Batch>();

  constructor(scene: Scene, materials: Materials) {
    this.#scene = scene;
    this.#materials = materials;
  }

  get all(): ReadonlySet<Batch> {
    return this.#batches;
  }

  create(section: MeshSection, look: SurfaceLook): Batch {
    const mesh = createMesh('batch', this.#scene);
    mesh.setVerticesData(VertexBuffer.PositionKind, section.positions);
    mesh.setVerticesData(VertexBuffer.NormalKind, section.normals);
    mesh.setVerticesData(VertexBuffer.UVKind, section.uvs);
    mesh.setIndices(section.indices);
    this.#materials.paint(mesh, look);
    return this.#add(mesh, look.finish.blend === 'opaque');
  }

  /** Triangles that lie on the ground, and keep it from being drawn there. */
  createHoles(corners: Float32Array): Batch {
    const mesh = createMesh('holes', this.#scene);
    mesh.setVerticesData(VertexBuffer.PositionKind, corners);
    mesh.setIndices(Array.from({ length: corners.length / 3 }, (_, corner) => corner));
    mesh.material = this.#materials.holes;
    return this.#add(mesh, false);
  }

  empty(): void {
    for (const batch of this.#batches) {
      batch.count = batch.casters = 0;
      batch.demand = 'sun';
    }
  }

  upload(): void {
    for (const batch of this.#batches) {
      if (batch.count > 0) this.#materials.suit(batch.mesh, batch.demand);
      batch.upload();
    }
  }

  #add(mesh: Mesh, castsShadow: boolean): Batch {
    const batch: Batch = new Batch(mesh, castsShadow, () => this.#batches.delete(batch));
    this.#batches.add(batch);
    return batch;
  }
}
