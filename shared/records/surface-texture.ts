import { struct, u32, u8 } from '../codec/index.ts';
import { ids } from './primitives.ts';

/** One picture as RenderSurface ids, sharpest first. A `type` of 2 is an ordinary 2D texture. */
export const surfaceTexture = struct({ id: u32, category: u32, type: u8, images: ids });
