// Changes to a Setup's look, which the game calls an ObjDesc.

import { array, mapped, struct, u8, type Codec } from '../../../shared/codec/index.ts';
import type { Dressing } from '../../../shared/ipc/receipts.ts';
import { datId } from './values.ts';

const VERSION = 0x11;
const COLOURS_PER_STEP = 8;
const WHOLE_PALETTE = 2048;

const paletteId = datId(0x04000000);
const textureId = datId(0x05000000);

const subPalette = struct({
  palette: paletteId,
  offset: mapped(
    u8,
    (steps) => steps * COLOURS_PER_STEP,
    (colours) => colours / COLOURS_PER_STEP,
  ),
  count: mapped(
    u8,
    (steps) => steps * COLOURS_PER_STEP || WHOLE_PALETTE,
    (colours) => (colours === WHOLE_PALETTE ? 0 : colours / COLOURS_PER_STEP),
  ),
});
const textureSwap = struct({ part: u8, from: textureId, to: textureId });
const partSwap = struct({ part: u8, gfxObj: datId(0x01000000) });

const stored = struct({})
  .filler(u8, VERSION)
  .and({ ranges: u8, textures: u8, parts: u8 })
  .when(({ ranges }) => ranges > 0, { palette: paletteId })
  .using(({ ranges, textures, parts }) => ({
    subPalettes: array(subPalette, ranges),
    textureSwaps: array(textureSwap, textures),
    partSwaps: array(partSwap, parts),
  }))
  .align();

/** The base palette travels only with sub-palettes; without any it reads as 0. */
export const dressing: Codec<Dressing> = mapped(
  stored,
  ({ palette = 0, subPalettes, textureSwaps, partSwaps }) => ({
    palette,
    subPalettes,
    textureSwaps,
    partSwaps,
  }),
  (value) => ({
    ...value,
    ranges: value.subPalettes.length,
    textures: value.textureSwaps.length,
    parts: value.partSwaps.length,
  }),
);
