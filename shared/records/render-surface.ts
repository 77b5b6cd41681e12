import { blob, struct, u32, type Value } from '../codec/index.ts';

export const PIXEL_FORMAT = {
  R8G8B8: 20,
  A8R8G8B8: 21,
  R5G6B5: 23,
  A4R4G4B4: 26,
  A8: 28,
  P8: 41,
  INDEX16: 101,
  LANDSCAPE_RGB: 243,
  LANDSCAPE_ALPHA: 244,
  JPEG: 500,
  DXT1: 0x31545844,
  DXT3: 0x33545844,
  DXT5: 0x35545844,
} as const;

/** An image, top row first. */
export const renderSurface = struct({
  id: u32,
  category: u32,
  width: u32,
  height: u32,
  format: u32,
  data: blob(u32),
}).when(({ format }) => format === PIXEL_FORMAT.P8 || format === PIXEL_FORMAT.INDEX16, {
  palette: u32,
});
export type RenderSurface = Value<typeof renderSurface>;
