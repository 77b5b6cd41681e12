/**
 * A SurfaceTexture as the GPU keeps it. `colours` has four bytes a texel. `indices` has two, the
 * low and high bytes of a place in a palette, so that one sheet serves every dye.
 */
export interface Sheet {
  readonly holds: 'colours' | 'indices';
  /** It is stretched to a square whose side is a power of two, to share an array with others. */
  readonly side: number;
  /** Its mipmaps, from the whole down to one texel, each with its top row first. */
  readonly levels: readonly Uint8Array[];
}

export interface PaletteAsset {
  /** Each is red, green, blue and alpha in memory. */
  readonly colours: Uint32Array;
}

/** The most colours that a dye has. Every retail palette has just this many. */
export const PALETTE_SIZE = 2048;
/** On a clip map, the colours before this one are see-through. */
export const CLIPPED_INDICES = 8;
