// A mesh in its paint, as the numbers that a draw list copies.

import type { Facing, Finish, MeshAsset } from '../../../shared/assets/model.ts';
import type { Vec3 } from '../../../shared/space/frame.ts';
import type { Page, SheetPlace } from './sheet-store.ts';

/** Where each field of a section's `traits` starts. The layer has the lowest byte. */
export const TRAIT = { luminosity: 8, clipped: 16, solid: 17, additive: 18, indexed: 19, slot: 20 };

export interface Section {
  readonly clusters: Uint32Array;
  readonly page: Page;
  /** Red, green and blue or else the dye's row, and then opacity in the highest byte. */
  readonly paint: number;
  readonly traits: number;
  readonly blended: boolean;
  /** Some of its texels are cut out. */
  readonly clipped: boolean;
}

export interface Level {
  /** It is drawn from this distance to that of the next. */
  readonly fromM: number;
  readonly facing: Facing;
  readonly sections: readonly Section[];
}

export interface Drawable {
  readonly mesh: MeshAsset;
  /** Nearest first. */
  readonly levels: readonly Level[];
  /** A sphere that holds it, whichever way it turns to face. */
  readonly centre: Vec3;
  readonly radiusM: number;
}

const byte = (share: number) => Math.round(share * 255);

/** `dye` is the row for a sheet of indices. */
export function sectionOf(
  clusters: Uint32Array,
  { paint, blend, opacity, luminosity }: Finish,
  { page, layer }: SheetPlace,
  dye = 0,
): Section {
  const [red, green, blue] = paint.kind === 'colour' ? paint.colour : [1, 1, 1];
  const indexed = page.holds === 'indices';
  const clipped = paint.kind === 'texture' && paint.clipMap;
  const colour = indexed ? dye : byte(red) | (byte(green) << 8) | (byte(blue) << 16);
  return {
    clusters,
    page,
    paint: colour | (byte(opacity) << 24),
    traits:
      layer |
      (byte(luminosity) << TRAIT.luminosity) |
      (Number(clipped) << TRAIT.clipped) |
      (Number(blend === 'opaque') << TRAIT.solid) |
      (Number(blend === 'additive') << TRAIT.additive) |
      (Number(indexed) << TRAIT.indexed),
    blended: blend !== 'opaque',
    clipped,
  };
}
