// The plain colours of the whole world.

import { itemAt } from '../random.ts';
import { Canvas } from './canvas.ts';
import { rgb, toned } from './colour.ts';
import {
  RAMP_HEIGHT,
  RAMP_WIDTH,
  ramp,
  rampTone,
  type Material,
  type Paint,
  type Tone,
} from './paint.ts';

const COLOURS = {
  timber: 0x6b452e,
  wood: 0xa87848,
  bark: 0x7d5a3e,
  iron: 0x40424e,
  stone: 0xbdb2a0,
  rock: 0x989490,
  white: 0xf4ecdc,
  straw: 0xdcb45c,
  gold: 0xf0be48,
  soil: 0x6e4c34,
  water: 0x6cc4d4,
  leaf: 0x62a044,
  lime: 0x98bc48,
  pine: 0x3c7c54,
  amber: 0xe0963a,
  blossom: 0xf2b0bc,
  red: 0xcc4a3c,
  blue: 0x4c80b8,
  teal: 0x3c948c,
  violet: 0x9478cc,
  steel: 0xc0cad8,
  copper: 0xc8703c,
};
export type Swatch = keyof typeof COLOURS;

const COLUMNS = 32;

const SWATCHES: Material = {
  draw() {
    const colours = Object.values(COLOURS).map(rgb);
    return new Canvas(
      COLUMNS * RAMP_WIDTH,
      (u, v) => toned(itemAt(colours, Math.floor(u * COLUMNS)), rampTone(v)),
      RAMP_HEIGHT,
    ).picture();
  },
};

export function plain(swatch: Swatch, tone: Tone = 0.5): Paint {
  return ramp(SWATCHES, Object.keys(COLOURS).indexOf(swatch), COLUMNS, tone);
}
