import { array, struct, u16, u32, type Value } from '../codec/index.ts';
import { cellBsp, drawingBsp, physicsBsp } from './bsp.ts';
import { polygon, vertices } from './geometry.ts';
import { map, mapOf } from './primitives.ts';

const cellStructure = struct({})
  .countOf('polygons', u32)
  .countOf('physicsPolygons', u32)
  .countOf('portalPolygonIds', u32)
  .and({ vertices })
  .counted('polygons', mapOf(u16, polygon))
  .counted('portalPolygonIds', (count) => array(u16, count))
  .align()
  .and({ cellBsp })
  .counted('physicsPolygons', mapOf(u16, polygon))
  .and({ physicsBsp, flags: u32 })
  .flagged('flags', 0x1, { drawingBsp })
  .align();
export type CellStructure = Value<typeof cellStructure>;

/** Room shapes that EnvCells place and give surfaces to. */
export const environment = struct({ id: u32, structures: map(u32, u32, cellStructure) });
export type Environment = Value<typeof environment>;
