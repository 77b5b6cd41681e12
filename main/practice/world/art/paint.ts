// How a surface is coloured: a material, and where on its picture each corner lies.

import { clamp, lerp } from '../../../../shared/scalar.ts';
import type { Vec3 } from '../../../../shared/space/frame.ts';
import { Canvas, type Picture, type Uv } from './canvas.ts';
import { rgb } from './colour.ts';

export interface Material {
  readonly draw: () => Picture;
  /** The SurfaceTexture's id, where others must know it. */
  readonly texture?: number;
  /**
   * `glowing` is its own light. `translucent` blends by the picture's alpha, and `ghostly` does
   * both. `additive` only brightens what is behind it. `cutout` is a clip map.
   */
  readonly finish?: 'glowing' | 'translucent' | 'ghostly' | 'additive' | 'cutout';
  /** Of the whole surface, from 0 to 1. */
  readonly translucency?: number;
}

const pictures = new WeakMap<Material, Picture>();

export function pictureOf(material: Material): Picture {
  const picture = pictures.get(material) ?? material.draw();
  pictures.set(material, picture);
  return picture;
}

interface Spot {
  /** In the model's space. */
  readonly point: Vec3;
  readonly normal: Vec3;
  /** Metres across and down the surface, or from 0 to 1 on a panel. */
  readonly along: Uv;
}

export interface Paint {
  readonly material: Material;
  uv(spot: Spot): Uv;
}

/** Repeats a picture every `sizeM`. The default fits it once to a panel. */
export function tiled(material: Material, sizeM = 1): Paint {
  return { material, uv: ({ along }) => [along[0] / sizeM, along[1] / sizeM] };
}

/** One colour all over. */
export function tint(colour: number, looks: Omit<Material, 'draw'> = {}): Paint {
  const draw = () => new Canvas(1, () => rgb(colour)).picture();
  return { material: { ...looks, draw }, uv: () => [0, 0] };
}

/** From 0 in shade to 1 in the sun. */
export type Tone = number | ((spot: Spot) => number);

/** A tone that changes with height, as light does on its way down through a tree. */
export function rising(lowM: number, highM: number, lowTone = 0.1, highTone = 0.9): Tone {
  return ({ point }) => lerp(lowTone, highTone, clamp((point[2] - lowM) / (highM - lowM)));
}

// DAT vertices carry no colours. So plain things share one picture of ramps side by side, and each
// corner points at its tone. The ramps are wide and their ends are padded, which keeps small
// mipmaps from bleeding.
export const RAMP_WIDTH = 16;
export const RAMP_HEIGHT = 32;

/** The tone at a height in a picture of ramps. */
export function rampTone(v: number): number {
  return clamp(v * 2 - 0.5);
}

export function ramp(material: Material, column: number, columns: number, tone: Tone): Paint {
  return {
    material,
    uv: (spot) => [
      (column + 0.5) / columns,
      0.25 + clamp(typeof tone === 'number' ? tone : tone(spot)) / 2,
    ],
  };
}
