import type { Finish, Rgb } from '../../shared/assets/index.ts';
import { SURFACE_FLAG, type Surface } from '../../shared/records/index.ts';

const BLENDED = SURFACE_FLAG.translucent | SURFACE_FLAG.alpha | SURFACE_FLAG.inverseAlpha;
/** Some surfaces have a translucency but not its flag. Retail blends those above this. */
const LEAST_TRANSLUCENCY = 0.0002;

const fraction = (value: number) => (value > 0 ? Math.min(value, 1) : 0);

export function rgbOf(argb: number): Rgb {
  return [((argb >>> 16) & 0xff) / 255, ((argb >>> 8) & 0xff) / 255, (argb & 0xff) / 255];
}

/** A paletted image is drawn in its own palette, whichever one the Surface names. */
export function finishOf(surface: Surface, repeats: boolean): Finish {
  const { flags, texture, color = 0, translucency, luminosity } = surface;
  const clipMap = (flags & SURFACE_FLAG.clipMap) !== 0;
  const translucent = translucency > LEAST_TRANSLUCENCY;
  // A clip map keeps its alpha test, and so its place in the depth buffer, unless it is translucent.
  const blended = translucent || (flags & (clipMap ? SURFACE_FLAG.translucent : BLENDED)) !== 0;
  return {
    paint:
      texture === undefined
        ? { kind: 'colour', colour: rgbOf(color) }
        : { kind: 'texture', id: texture, repeats, clipMap },
    blend: flags & SURFACE_FLAG.additive ? 'additive' : blended ? 'alpha' : 'opaque',
    opacity: translucent ? 1 - fraction(translucency) : 1,
    luminosity: fraction(luminosity),
  };
}
