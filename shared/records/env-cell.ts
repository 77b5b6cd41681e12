import { array, frame, list, mapped, struct, u16, u32, u8, type Value } from '../codec/index.ts';
import { placedModel } from './land-block-info.ts';

export const ENV_CELL_FLAG = { seenOutside: 0x1 } as const;

/** A whole id, of which only the low half is stored. */
const lowHalf = (base: number) =>
  mapped(
    u16,
    (low) => base + low,
    (id) => id - base,
  );

export const OUTDOORS = 0xffff;

/** `otherCell` is the low half of a cell id, or `OUTDOORS`. */
const cellPortal = struct({ flags: u16, polygonId: u16, otherCell: u16, otherPortal: u16 });

/** One room: a placed structure of an Environment. The record repeats its id as `cell`. */
export const envCell = struct({ id: u32, flags: u32, cell: u32 })
  .countOf('surfaces', u8)
  .countOf('portals', u8)
  .countOf('visibleCells', u16)
  .counted('surfaces', (count) => array(lowHalf(0x08000000), count))
  .and({ environment: lowHalf(0x0d000000), structure: u16, frame })
  .counted('portals', (count) => array(cellPortal, count))
  .counted('visibleCells', (count) => array(u16, count))
  .flagged('flags', 0x2, { objects: list(u32, placedModel) })
  .flagged('flags', 0x8, { restriction: u32 });
export type EnvCell = Value<typeof envCell>;
