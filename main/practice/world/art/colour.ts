import { clamp, lerp } from '../../../../shared/scalar.ts';

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [red: number, green: number, blue: number];

/** The colours in every palette. */
export const PALETTE_SIZE = 2048;

export function rgb(hex: number): Colour {
  return [(hex >> 16) & 0xff, (hex >> 8) & 0xff, hex & 0xff];
}

/** Eases from 0 at `from` to 1 at `to`, which may lie either way round. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

export function mix(a: Colour, b: Colour, amount: number): Colour {
  return [lerp(a[0], b[0], amount), lerp(a[1], b[1], amount), lerp(a[2], b[2], amount)];
}

/**
 * A colour in shade (0), as it is (0.5) or in the sun (1). Shade leans to violet and sun to gold.
 * All the art is toned by this one rule, which is what holds its style together.
 */
export function toned(colour: Colour, tone: number): Colour {
  const [red, green, blue] = colour;
  const t = clamp(tone) * 2;
  if (t < 1) return mix([red * 0.46, green * 0.48, blue * 0.58 + 10], colour, t);
  const sunlit = (value: number, gold: number) => Math.min(255, lerp(value * 1.14, gold, 0.22));
  return mix(colour, [sunlit(red, 255), sunlit(green, 240), sunlit(blue, 170)], t - 1);
}

export function argb([red, green, blue]: Colour): number {
  return (
    ((0xff << 24) | (Math.round(red) << 16) | (Math.round(green) << 8) | Math.round(blue)) >>> 0
  );
}
