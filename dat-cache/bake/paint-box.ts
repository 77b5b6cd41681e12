// Numbers the region's ground textures and blend masks, as layers of the landscape's two stacks.

import type { Region } from '../../shared/records/index.ts';

/** The road's texture is listed as one more terrain type. */
export const ROAD_TYPE = 32;
/** Of each kind. Retail has four corners, one side and three roads. */
const MAX_MASKS = 16;

export interface Stencil {
  readonly layer: number;
  /** The corners that its overlay covers when it is not turned: a bit each. */
  readonly code: number;
  readonly texture: number;
}

export interface PaintBox {
  readonly grounds: readonly { terrainType: number; texture: number; tiling: number }[];
  readonly corners: readonly Stencil[];
  readonly sides: readonly Stencil[];
  readonly roads: readonly Stencil[];
}

export function paintBoxOf(surface: Region['landSurface']): PaintBox {
  let layer = 0;
  const numbered = (maps: typeof surface.cornerMaps) =>
    maps.slice(0, MAX_MASKS).map((map) => ({ ...map, layer: layer++ }));
  return {
    grounds: surface.textures.slice(0, ROAD_TYPE * 2),
    corners: numbered(surface.cornerMaps),
    sides: numbered(surface.sideMaps),
    roads: numbered(surface.roadMaps),
  };
}
