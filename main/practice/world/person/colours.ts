// The person is painted wholly in palette indices, so that swapping a range recolours it.

import { clamp } from '../../../../shared/scalar.ts';
import { palettedPicture } from '../art/canvas.ts';
import { argb, mix, PALETTE_SIZE, rgb, toned, type Colour } from '../art/colour.ts';
import {
  RAMP_HEIGHT,
  RAMP_WIDTH,
  ramp,
  rampTone,
  type Material,
  type Paint,
  type Tone,
} from '../art/paint.ts';
import { itemAt } from '../random.ts';
import { RANGES } from './wardrobe.ts';

const RAMP_LENGTH = 64;
const INK = rgb(0x34242a);

type Ramp = (base: Colour, share: number) => Colour;

/** A ramp that no dressing changes. */
const fixed = (offset: number, colour: number) => ({
  offset,
  colours: (_: Colour, share: number) => toned(rgb(colour), share),
});

/** Where each run of 64 colours starts, and how it is made from the colour of its range. */
const RAMPS = {
  skin: {
    offset: RANGES.skin.offset,
    colours: (base, share) => mix(toned(base, share), base, 0.35),
  },
  blush: {
    offset: RANGES.skin.offset + 64,
    colours: (base, share) => mix(base, mix(base, rgb(0xd8443c), 0.6), share),
  },
  ink: { offset: RANGES.skin.offset + 128, colours: (base, share) => mix(base, INK, share) },
  hair: { offset: RANGES.hair.offset, colours: toned },
  iris: { offset: RANGES.eyes.offset, colours: (base, share) => mix(INK, toned(base, 0.7), share) },
  shirt: { offset: RANGES.shirt.offset, colours: toned },
  trousers: { offset: RANGES.trousers.offset, colours: toned },
  footwear: { offset: RANGES.footwear.offset, colours: toned },
  headgear: { offset: RANGES.headgear.offset, colours: toned },
  armour: { offset: RANGES.armour.offset, colours: toned },
  steel: fixed(832, 0xb4becc),
  leather: fixed(576, 0x553622),
  brass: fixed(640, 0xecbc4c),
  linen: fixed(704, 0xf6eedc),
  straw: fixed(768, 0xe2bc68),
} satisfies Record<string, { offset: number; colours: Ramp }>;
export type Pigment = keyof typeof RAMPS;

export function paletteIndex(pigment: Pigment, share: number): number {
  return RAMPS[pigment].offset + Math.round(clamp(share) * (RAMP_LENGTH - 1));
}

/** A whole palette. `baseAt` gives the colour of the range that holds an index. */
export function paletteColours(baseAt: (index: number) => number): Uint32Array {
  const colours = new Uint32Array(PALETTE_SIZE).fill(argb(INK));
  for (const { offset, colours: colourAt } of Object.values(RAMPS)) {
    const base = rgb(baseAt(offset));
    for (let n = 0; n < RAMP_LENGTH; n++)
      colours[offset + n] = argb(colourAt(base, n / (RAMP_LENGTH - 1)));
  }
  return colours;
}

const PIGMENTS = Object.keys(RAMPS) as Pigment[];
const COLUMNS = 16;

const BODY: Material = {
  draw: () =>
    palettedPicture(COLUMNS * RAMP_WIDTH, RAMP_HEIGHT, (u, v) =>
      paletteIndex(itemAt(PIGMENTS, Math.floor(u * COLUMNS)), rampTone(v)),
    ),
};

export function pigment(name: Pigment, tone: Tone = 0.5): Paint {
  return ramp(BODY, PIGMENTS.indexOf(name), COLUMNS, tone);
}
