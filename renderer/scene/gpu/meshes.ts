import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';

/** A mesh that Babylon draws whenever it is visible: culling is ours. */
export function createMesh(name: string, scene: Scene): Mesh {
  const mesh = new Mesh(name, scene);
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.doNotSyncBoundingInfo = true;
  mesh.isPickable = false;
  mesh.isVisible = false;
  return mesh;
}
