// The ids of icons. They lie above the RenderSurfaces that the generator numbers for itself.

import type { Garment } from '../person/wardrobe.ts';

const series = (block: number) => (index: number) => 0x06000000 + (block << 16) + index;

export const skillIcon = series(1);

/** Of something that is drawn from its Setup: an item, a creature or a landmark. */
export const setupIcon = (setup: number) => series(2)(setup & 0xffff);

/** `dye` is a PaletteTemplate. */
export const garmentIcon = ({ clothingTable }: Garment, dye: number) =>
  series(3)(((clothingTable & 0xff) << 8) + dye);

/** Of a choice at creation: one of `HAIR_STYLES`, or a texture of `FACE`. */
export const hairIcon = (gfxObj: number) => series(4)(gfxObj & 0xffff);
export const faceIcon = (texture: number) => series(5)(texture & 0xffff);

const badge = series(6);

/** For heritages, genders and templates. */
export const BADGES = {
  islander: badge(1),
  sandfolk: badge(2),
  snowfolk: badge(3),
  male: badge(4),
  female: badge(5),
  wanderer: badge(6),
  soldier: badge(7),
  archer: badge(8),
  witch: badge(9),
  custom: badge(10),
} as const;
