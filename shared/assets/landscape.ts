import type { Ground } from '../terrain/surface.ts';
import type { PlacedModel } from './model.ts';

/** Square pictures of one size, one after another, each with its top row first. */
export interface TextureStack {
  readonly size: number;
  readonly layers: number;
  readonly texels: Uint8Array;
}

/** What all landblocks share, from the Region record. */
export interface Landscape {
  /** RGBA. */
  readonly textures: TextureStack;
  /** For each of `textures`, how often it repeats across a cell. */
  readonly tiling: readonly number[];
  /** For each of `textures`, whether it is water. */
  readonly water: readonly boolean[];
  /** One byte a texel: 255 keeps what lies below, and 0 shows the overlay. */
  readonly masks: TextureStack;
  /** A see-through grain for the nearest ground: a layer of `textures`, and its repeats a cell. */
  readonly detail: { readonly layer: number; readonly tiling: number } | undefined;
}

export interface BlendMask {
  /** A layer of the landscape's `masks`. */
  readonly layer: number;
  /** Quarter turns, as `maskUv` applies them. */
  readonly turns: number;
}

/** How one cell is painted. Textures are layers of the landscape's `textures`. */
export interface CellPaint {
  readonly base: number;
  /** Up to three, laid over the base in order. */
  readonly overlays: readonly { readonly texture: number; readonly mask: BlendMask }[];
  /** Laid last, through up to two masks. */
  readonly road: { readonly texture: number; readonly masks: readonly BlendMask[] } | undefined;
}

export interface LandblockView extends Ground {
  readonly heights: Float32Array;
  /** Three numbers a vertex, smooth across the seams between landblocks. */
  readonly normals: Float32Array;
  /** 64 of them, south to north within west-to-east columns. */
  readonly cells: readonly CellPaint[];
  /** Buildings, static objects and scenery. */
  readonly objects: readonly PlacedModel[];
}
