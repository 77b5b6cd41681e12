// The terrain's textures. Each tiles, and keeps its contrast low so that repeats don't show.

import { between, pick, randomFrom } from '../random.ts';
import { Canvas, type Uv } from './canvas.ts';
import { mix, rgb, smoothstep, toned } from './colour.ts';
import { blotches, mottle, pebbleAt } from './noise.ts';
import type { Material } from './paint.ts';

const SIZE = 256;

function wash(colour: number, contrast: number): Canvas {
  return new Canvas(SIZE, (u, v) => toned(rgb(colour), 0.5 + mottle(u, v, 5) * contrast));
}

interface Dabs {
  readonly count: number;
  readonly colours: readonly number[];
  readonly length: number;
  readonly radius: number;
  readonly opacity: number;
  /** How far they stray from running up the picture. */
  readonly spreadRad?: number;
}

function dab(canvas: Canvas, dabs: Dabs): Canvas {
  const { count, colours, length, radius, opacity, spreadRad = Math.PI } = dabs;
  const random = randomFrom(count);
  for (let n = 0; n < count; n++) {
    const from: Uv = [random(), random()];
    const angle = between(random, -spreadRad, spreadRad);
    const to: Uv = [from[0] + Math.sin(angle) * length, from[1] - Math.cos(angle) * length];
    const colour = toned(rgb(pick(random, colours)), between(random, 0.38, 0.66));
    canvas.stroke(from, to, radius * between(random, 0.7, 1.3), colour, opacity);
  }
  return canvas;
}

function turf(colours: readonly [number, ...number[]], flowers: readonly number[]): Material {
  return {
    draw() {
      const canvas = wash(colours[0], 0.22);
      dab(canvas, { count: 500, colours, length: 0.04, radius: 0.018, opacity: 0.22 });
      dab(canvas, { count: 3000, colours, length: 0.018, radius: 0.004, opacity: 0.5 });
      const count = flowers.length * 22;
      return dab(canvas, {
        count,
        colours: flowers,
        length: 0,
        radius: 0.005,
        opacity: 0.9,
      }).picture();
    },
  };
}

function grit(colours: readonly [number, ...number[]], stones: readonly number[]): Material {
  return {
    draw() {
      const canvas = wash(colours[0], 0.2);
      dab(canvas, { count: 400, colours, length: 0.05, radius: 0.016, opacity: 0.18 });
      const count = stones.length * 110;
      return dab(canvas, {
        count,
        colours: stones,
        length: 0.005,
        radius: 0.005,
        opacity: 0.5,
      }).picture();
    },
  };
}

function water(colour: number, glint: number, strength: number): Material {
  return {
    draw: () =>
      new Canvas(SIZE, (u, v) => {
        const { depth } = pebbleAt(u + mottle(u, v, 4) * 0.14, v + mottle(v, u, 4) * 0.14, 6);
        const ripple = smoothstep(0.16, 0, depth) * blotches(u, v, 7);
        return mix(toned(rgb(colour), 0.5 + mottle(u, v, 3) * 0.14), rgb(glint), ripple * strength);
      }).picture(),
  };
}

export const GROUND = {
  meadow: turf([0x8cb452, 0x9cbe58, 0x7caa4c], [0xfff6dc, 0xf8d858]),
  lawn: turf([0x78aa4c, 0x86b450, 0x6ca048], []),
  heath: turf([0x80985a, 0x8c9a62, 0x748c56], [0xb08cc0, 0xa47cb4]),
  woodland: turf([0x5c9046, 0x528442, 0x6c9a48], [0xb89444]),
  sand: grit([0xecd8a4, 0xf2e2b4, 0xe4cc98], [0xfff4dc]),
  snow: grit([0xf2f4f8, 0xffffff, 0xe6ecf8], []),
  road: grit([0xcfae7c, 0xd8ba88, 0xc2a070], [0xe4d4b4, 0xa89070, 0xb8a890]),
  shallows: water(0x5cc4c0, 0xe4fcf0, 0.55),
  sea: water(0x3ea2bc, 0xb0e8ec, 0.35),
  deep: water(0x3484b4, 0x8cc8e4, 0.28),
  wheat: {
    draw: () =>
      dab(wash(0xd8b85c, 0.2), {
        count: 3200,
        colours: [0xe4c468, 0xcca850, 0xecd480],
        length: 0.04,
        radius: 0.004,
        opacity: 0.6,
        spreadRad: 0.25,
      }).picture(),
  },
  rock: {
    draw: () =>
      new Canvas(SIZE, (u, v) => {
        const { chance, depth, below } = pebbleAt(u + mottle(u, v, 6) * 0.08, v, 5);
        const crack = smoothstep(0.07, 0, depth) * 0.12;
        const tone = 0.42 + chance * 0.14 - below * 0.1 - crack + mottle(v, u, 9) * 0.16;
        return toned(rgb(0xa39a94), tone);
      }).picture(),
  },
} satisfies Record<string, Material>;

/** Specks of light and shade that are laid over the nearest ground, whatever it is. */
export const GRAIN: Material = {
  draw() {
    const speck = (u: number, v: number) => mottle(u, v, 24) + mottle(v, u, 11) * 0.4;
    return new Canvas(SIZE / 2, (u, v) => rgb(speck(u, v) < 0 ? 0x303820 : 0xfff4c8))
      .fade((u, v) => Math.min(0.3, Math.abs(speck(u, v)) * 0.45))
      .picture();
  },
};
