// What is drawn for a model or a mesh that can't be loaded: a small diamond.

import { PLACEHOLDER_FINISH, type MeshAsset, type Model } from '../../../shared/assets/model.ts';

const RADIUS_M = 0.25;
const CORNERS = [1, 0, 0, 0, 1, 0, -1, 0, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1];

export const PLACEHOLDER_MESH: MeshAsset = {
  centre: [0, 0, RADIUS_M],
  radiusM: RADIUS_M,
  sections: [
    {
      finish: PLACEHOLDER_FINISH,
      positions: Float32Array.from(CORNERS, (n, index) => (index % 3 === 2 ? n + 1 : n) * RADIUS_M),
      normals: Float32Array.from(CORNERS),
      uvs: new Float32Array(12),
      indices: Uint32Array.from(
        [0, 1, 2, 3].flatMap((side) => [side, (side + 1) % 4, 4, (side + 1) % 4, side, 5]),
      ),
    },
  ],
};

/** The id that no GfxObj has. */
export const PLACEHOLDER_GFX_OBJ = 0;

export const PLACEHOLDER_MODEL: Model = {
  parts: [{ gfxObj: PLACEHOLDER_GFX_OBJ, scale: [1, 1, 1] }],
  placements: new Map(),
  holdingLocations: new Map(),
  heightM: RADIUS_M * 2,
  radiusM: 0,
  motionTable: 0,
  animation: 0,
  script: 0,
  lamps: [],
};
