import { list, struct, u16, u32, vec3, type Value } from '../codec/index.ts';
import { drawingBsp, physicsBsp } from './bsp.ts';
import { polygon, vertices } from './geometry.ts';
import { map, packedCount } from './primitives.ts';

const polygons = map(packedCount, u16, polygon);

/** One rigid mesh, with separate polygons for drawing and for collision. */
export const gfxObj = struct({ id: u32, flags: u32, surfaces: list(packedCount, u32), vertices })
  .flagged('flags', 0x1, { physicsPolygons: polygons, physicsBsp })
  .and({ sortCenter: vec3 })
  .flagged('flags', 0x2, { polygons, drawingBsp })
  .flagged('flags', 0x8, { degradeInfo: u32 });
export type GfxObj = Value<typeof gfxObj>;
