import { list, struct, u32, type Value } from '../codec/index.ts';
import { table } from './primitives.ts';

const partChange = struct({
  part: u32,
  gfxObj: u32,
  textures: list(u32, struct({ from: u32, to: u32 })),
});

/** Ranges are in single colours, where an ObjDesc's are in eights. */
const recoloring = struct({
  ranges: list(u32, struct({ offset: u32, count: u32 })),
  paletteSet: u32,
});

export const clothingTable = struct({
  id: u32,
  /** By the wearer's Setup. */
  fits: table(u32, list(u32, partChange)),
  /** By palette template. */
  dyes: table(u32, struct({ icon: u32, recolorings: list(u32, recoloring) })),
});
export type ClothingTable = Value<typeof clothingTable>;
