import { array, frame, list, struct, u16, u32, type Value } from '../codec/index.ts';
import { table } from './primitives.ts';

/** A GfxObj or Setup, placed in its landblock's space. */
export const placedModel = struct({ model: u32, frame });
export type PlacedModel = Value<typeof placedModel>;

/** Cells are the low halves of their ids. */
const buildingPortal = struct({
  flags: u16,
  otherCell: u16,
  otherPortal: u16,
  visibleCells: list(u16, u16),
}).align();

const building = placedModel.and({ leafCount: u32, portals: list(u32, buildingPortal) });
export type Building = Value<typeof building>;

/** What stands on a landblock. Its `cellCount` EnvCells are numbered from 0x0100. */
export const landBlockInfo = struct({ id: u32, cellCount: u32, objects: list(u32, placedModel) })
  .countOf('buildings', u16)
  .and({ flags: u16 })
  .counted('buildings', (count) => array(building, count))
  .flagged('flags', 0x1, { restrictions: table(u32, u32) });
export type LandBlockInfo = Value<typeof landBlockInfo>;
