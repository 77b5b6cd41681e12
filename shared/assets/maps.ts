import type { TextureAsset } from './model.ts';

export const MAP_TILE_PX = 256;
/** The landblocks along a tile's side, from the most detailed to the least. */
export const MAP_SPANS = [2, 8, 32] as const;

/** North is up. It is clear where the DATs have no land. */
export type MapTile = Omit<TextureAsset, 'palette'>;

export interface Floor {
  /** East then north of each corner, from the landblock's own corner. */
  readonly outline: Float32Array;
  readonly heightM: number;
}

/** All that can be stood on in a landblock's interiors, from the lowest up. */
export interface FloorPlan {
  readonly floors: readonly Floor[];
}
