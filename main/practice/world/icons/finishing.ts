// Turns an exposure into an icon's pixels: cut out, as items are, or set on a plaque.

import { mix, rgb, smoothstep, toned, type Colour } from '../art/colour.ts';
import { EMPTY, ICON_SIZE, IS_COLOUR, SAMPLES, SIDE, type Exposure } from './studio.ts';

/** A client paints an item's opaque white pixels black, or in the colour of its magic. */
const OUTLINE: Colour = [255, 255, 255];
const BRIGHTEST = 252;
const SOLID_FROM = 0.3;
const INK = rgb(0x1c141c);
const BRASS = rgb(0xc89c48);

interface Pixel {
  readonly colour: Colour;
  readonly cover: number;
}
const NOTHING: Pixel = { colour: INK, cover: 0 };

function develop(
  { texels, tones }: Exposure,
  palette: Uint32Array,
): (x: number, y: number) => Pixel {
  const pixels = Array.from({ length: ICON_SIZE ** 2 }, (_, pixel): Pixel => {
    const corner = (Math.floor(pixel / ICON_SIZE) * SIDE + (pixel % ICON_SIZE)) * SAMPLES;
    let [red, green, blue, tone, count] = [0, 0, 0, 0, 0];
    for (let sample = 0; sample < SAMPLES ** 2; sample++) {
      const at = corner + Math.floor(sample / SAMPLES) * SIDE + (sample % SAMPLES);
      const texel = texels[at] ?? EMPTY;
      if (texel === EMPTY) continue;
      const colour = texel & IS_COLOUR ? texel : (palette[texel] ?? 0);
      red += (colour >> 16) & 0xff;
      green += (colour >> 8) & 0xff;
      blue += colour & 0xff;
      tone += tones[at] ?? 0;
      count++;
    }
    if (count === 0) return NOTHING;
    const colour = toned([red / count, green / count, blue / count], tone / count);
    return { colour, cover: count / SAMPLES ** 2 };
  });
  return (x, y) => (x >= 0 && x < ICON_SIZE && pixels[y * ICON_SIZE + x]) || NOTHING;
}

/** As blue, green, red and alpha. */
function print(colourAt: (x: number, y: number) => Colour | undefined): Uint8Array {
  const bgra = new Uint8Array(ICON_SIZE ** 2 * 4);
  for (let pixel = 0; pixel < ICON_SIZE ** 2; pixel++) {
    const colour = colourAt(pixel % ICON_SIZE, Math.floor(pixel / ICON_SIZE));
    if (!colour) continue;
    for (let channel = 0; channel < 3; channel++) {
      const level = colour[2 - channel] ?? 0;
      bgra[pixel * 4 + channel] = colour === OUTLINE ? level : Math.min(BRIGHTEST, level + 0.4);
    }
    bgra[pixel * 4 + 3] = 255;
  }
  return bgra;
}

function coverBeside(at: (x: number, y: number) => Pixel, x: number, y: number): number {
  return Math.max(at(x - 1, y).cover, at(x + 1, y).cover, at(x, y - 1).cover, at(x, y + 1).cover);
}

export function cutOut(exposure: Exposure, palette: Uint32Array): Uint8Array {
  const at = develop(exposure, palette);
  return print((x, y) => {
    if (at(x, y).cover >= SOLID_FROM) return at(x, y).colour;
    return coverBeside(at, x, y) >= SOLID_FROM ? OUTLINE : undefined;
  });
}

/** `field` is 0xRRGGBB. */
export function onPlaque(exposure: Exposure, palette: Uint32Array, field: number): Uint8Array {
  const at = develop(exposure, palette);
  const middle = (ICON_SIZE - 1) / 2;
  return print((x, y) => {
    const [across, down] = [Math.abs(x - middle), Math.abs(y - middle)];
    const fromEdge = Math.min(middle - across, middle - down, middle * 2 - 2 - across - down);
    if (fromEdge < 0) return undefined;
    if (fromEdge === 0) return toned(BRASS, 0.85 - (x + y) / 80);
    if (fromEdge === 1) return mix(rgb(field), INK, 0.75);
    const ground = toned(rgb(field), 0.05 + smoothstep(22, 2, Math.hypot(x - 14, y - 13)) * 0.6);
    return mix(mix(ground, INK, coverBeside(at, x, y) * 0.75), at(x, y).colour, at(x, y).cover);
  });
}
