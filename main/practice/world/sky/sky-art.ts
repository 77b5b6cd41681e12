// The pictures of the sky. A dome's has north at its left edge and the zenith at its top.

import { clamp } from '../../../../shared/scalar.ts';
import { Canvas } from '../art/canvas.ts';
import { mix, rgb, smoothstep, type Colour } from '../art/colour.ts';
import { blotches, fromMiddle, mottle } from '../art/noise.ts';
import type { Material } from '../art/paint.ts';
import { between, randomFrom } from '../random.ts';

/** A colour at each of some elevations in degrees, from the horizon up. */
type Bands = readonly (readonly [elevationDeg: number, colour: number])[];

function banded(bands: Bands, v: number): Colour {
  const elevationDeg = (1 - v) * 90;
  return bands.reduce((colour, [toDeg, to], n) => {
    const fromDeg = bands[n - 1]?.[0] ?? toDeg - 1;
    return mix(colour, rgb(to), clamp((elevationDeg - fromDeg) / (toDeg - fromDeg)));
  }, rgb(0));
}

function layer(draw: () => Canvas, finish: Material['finish'] = 'translucent'): Material {
  return { draw: () => draw().picture(), finish };
}

const DAY: Bands = [
  [0, 0xcce2f2],
  [7, 0xa9cdee],
  [16, 0x80b1e8],
  [32, 0x5892de],
  [60, 0x4079d2],
  [90, 0x386cc6],
];
const SUNWARD: Bands = [
  [0, 0xffb866],
  [5, 0xffc47c],
  [11, 0xf8ab84],
  [20, 0xc892a8],
  [34, 0x7c78b4],
  [60, 0x455a9e],
  [90, 0x364a8e],
];
const SUNLESS: Bands = [
  [0, 0xc09cb0],
  [7, 0xdca0b0],
  [16, 0xa88cbc],
  [32, 0x666eb0],
  [60, 0x405498],
  [90, 0x364a8e],
];
const NIGHT: Bands = [
  [0, 0x24345e],
  [10, 0x192850],
  [30, 0x0f1a3e],
  [90, 0x080f2a],
];

/** How thick the fair-weather cloud is. It shows above 0. */
const billow = (u: number, v: number) =>
  mottle(u + mottle(v, u, 7) * 0.03, v, 7) * 1.25 + mottle(v, u, 26) * 0.24 - 0.085;

const MOON_RADIUS = 0.2;
const SUN_RADIUS = 0.075;

export const SKY_ART = {
  day: { draw: () => new Canvas(4, (_, v) => banded(DAY, v), 128).picture() },
  /** Its glow is in the south, and is turned to wherever the sun is. */
  twilight: layer(
    () =>
      new Canvas(128, (u, v) =>
        mix(banded(SUNLESS, v), banded(SUNWARD, v), smoothstep(0.36, 0.02, Math.abs(u - 0.5))),
      ),
  ),
  /** A pale river of stars winds round it. */
  night: layer(
    () =>
      new Canvas(256, (u, v) => {
        const off = v - 0.68 + 0.26 * Math.cos((u - 0.06) * 2 * Math.PI);
        const river = Math.exp(-((off / 0.085) ** 2)) * clamp(0.55 + mottle(u, v / 3, 26) * 1.5);
        return mix(banded(NIGHT, v), rgb(0x6a68a8), river * 0.36);
      }),
  ),
  overcast: layer(() => new Canvas(4, (_, v) => mix(rgb(0xc4ccd6), rgb(0xf2f4f4), v * v), 32)),
  sun: layer(() =>
    new Canvas(256, (u, v) =>
      mix(rgb(0xfffef4), rgb(0xffe2a0), smoothstep(SUN_RADIUS, SUN_RADIUS * 3, fromMiddle(u, v))),
    ).fade((u, v) => {
      const out = fromMiddle(u, v);
      const halo = (SUN_RADIUS / Math.max(out, SUN_RADIUS)) ** 1.3 * smoothstep(0.95, 0.2, out);
      return Math.max(halo * 0.85, smoothstep(SUN_RADIUS * 1.15, SUN_RADIUS, out));
    }),
  ),
  moon: layer(() =>
    new Canvas(256, (u, v) => {
      const seas = smoothstep(-0.02, 0.16, mottle(u, v, 14)) * 0.55 + blotches(u, v, 70) * 0.14;
      const face = mix(rgb(0xfdfaea), rgb(0xa8b2cc), seas);
      return mix(
        face,
        rgb(0xa4bcf0),
        smoothstep(MOON_RADIUS * 0.94, MOON_RADIUS * 1.04, fromMiddle(u, v)),
      );
    }).fade((u, v) => {
      const out = fromMiddle(u, v);
      const halo = 0.34 * (MOON_RADIUS / Math.max(out, MOON_RADIUS)) * smoothstep(0.95, 0.15, out);
      return Math.max(halo, smoothstep(MOON_RADIUS * 1.02, MOON_RADIUS * 0.96, out));
    }),
  ),
  /** Two side by side: a blue one and a gold one. */
  stars: layer(
    () =>
      new Canvas(32, (u) => rgb(u < 0.5 ? 0xdce8ff : 0xffeccc), 16).fade((u, v) =>
        smoothstep(0.85, 0.25, fromMiddle((u * 2) % 1, v)),
      ),
    'additive',
  ),
  clouds: layer(() => {
    const size = 256;
    const field = new Float32Array(size * size);
    const index = (u: number, v: number) =>
      (Math.floor(v * size) % size) * size + (Math.floor(u * size) % size);
    return new Canvas(size, (u, v) => {
      const thickness = (field[index(u, v)] = billow(u, v));
      const relief = (billow(u, v + 0.012) - thickness) * 2.2;
      return mix(rgb(0xffffff), rgb(0xb4c0dc), clamp(thickness * 2.4 - 0.12 + relief));
    }).fade((u, v) => smoothstep(0, 0.11, field[index(u, v)] ?? 0) * 0.96);
  }),
  rainClouds: layer(() =>
    new Canvas(256, (u, v) =>
      mix(rgb(0xb4bcc8), rgb(0x646e84), clamp(0.5 + billow(v, u) * 2)),
    ).fade((u, v) => clamp(0.8 + mottle(u, v, 4) * 1.2)),
  ),
  rain: layer(() => {
    const size = 256;
    const random = randomFrom(size);
    const streaks = new Float32Array(size * size);
    for (let drop = 0; drop < 150; drop++) {
      const [x, y] = [Math.floor(random() * size), Math.floor(random() * size)];
      const [length, strength] = [between(random, 12, 30), between(random, 0.15, 0.5)];
      for (let step = 0; step < length; step++) {
        streaks[((y + step) % size) * size + x] = strength * Math.sin((Math.PI * step) / length);
      }
    }
    return new Canvas(size, () => rgb(0xffffff)).fade(
      (u, v) => streaks[Math.floor(v * size) * size + Math.floor(u * size)] ?? 0,
    );
  }),
} satisfies Record<string, Material>;
