import { f32, struct, u32, type Value } from '../codec/index.ts';
import { color } from './primitives.ts';

export const SURFACE_FLAG = {
  solid: 0x1,
  image: 0x2,
  clipMap: 0x4,
  translucent: 0x10,
  diffuse: 0x20,
  luminous: 0x40,
  alpha: 0x100,
  inverseAlpha: 0x200,
  additive: 0x10000,
} as const;

const isTextured = ({ flags }: { flags: number }) =>
  (flags & (SURFACE_FLAG.image | SURFACE_FLAG.clipMap)) !== 0;

/** A material: a SurfaceTexture and a palette (0 for the image's own), or else one colour. */
export const surface = struct({ flags: u32 })
  .when(isTextured, { texture: u32, palette: u32 })
  .when((earlier) => !isTextured(earlier), { color })
  .and({ translucency: f32, luminosity: f32, diffuse: f32 });
export type Surface = Value<typeof surface>;
