// Painted devices and cut-outs. No device is the same on its left and right, so a mirrored one shows.

import { Canvas, palettedPicture, type Uv } from './canvas.ts';
import { mix, rgb, toned } from './colour.ts';
import { mottle } from './noise.ts';
import { tiled, type Paint } from './paint.ts';

const [GOLD, WHITE] = [rgb(0xf0be48), rgb(0xf8f4e8)];

function device(field: number, mark: (canvas: Canvas) => void): Paint {
  return tiled({
    draw() {
      const canvas = new Canvas(128, (u, v) =>
        Math.hypot(u - 0.5, v - 0.5) > 0.45
          ? GOLD
          : toned(rgb(field), 0.5 + mottle(u, v, 5) * 0.15),
      );
      mark(canvas);
      return canvas.picture();
    },
  });
}

function spoke(turn: number, reach: number, [u, v]: Uv = [0.5, 0.5]): Uv {
  return [u + Math.sin(turn * 2 * Math.PI) * reach, v - Math.cos(turn * 2 * Math.PI) * reach];
}

/** Round devices: one for each place that a portal leads to. */
export const DEVICES = {
  /** A lark that flies to the right. */
  larkhaven: device(0x2f7c64, (canvas) => {
    for (let n = 0; n < 5; n++)
      canvas.stroke(
        [0.5, 0.55],
        spoke(-0.02 - n * 0.04, 0.36 - n * 0.02, [0.5, 0.55]),
        0.032,
        GOLD,
      );
    canvas
      .stroke([0.42, 0.62], [0.19, 0.66], 0.025, WHITE)
      .stroke([0.42, 0.62], [0.24, 0.76], 0.025, WHITE)
      .stroke([0.45, 0.61], [0.6, 0.56], 0.08, WHITE)
      .stroke([0.72, 0.46], [0.84, 0.44], 0.014, GOLD)
      .dot([0.68, 0.47], 0.068, WHITE)
      .dot([0.7, 0.455], 0.014, rgb(0x203038));
  }),
  /** The sun over a dune. */
  sand: device(0xb84c30, (canvas) => {
    for (let n = 0; n < 12; n++)
      canvas.stroke([0.54, 0.44], spoke(n / 12, 0.26, [0.54, 0.44]), 0.014, GOLD);
    canvas
      .dot([0.54, 0.44], 0.14, WHITE)
      .stroke([0.24, 0.74], [0.4, 0.7], 0.06, GOLD)
      .stroke([0.4, 0.7], [0.66, 0.8], 0.06, GOLD);
  }),
  /** A snowflake, askew. */
  snow: device(0x3c68a4, (canvas) => {
    for (let n = 0; n < 6; n++) {
      const turn = n / 6 + 0.03;
      const fork = spoke(turn, 0.2);
      canvas.stroke([0.5, 0.5], spoke(turn, 0.36), 0.018, WHITE);
      for (const way of [-0.13, 0.13])
        canvas.stroke(fork, spoke(turn + way, 0.11, fork), 0.014, WHITE);
    }
  }),
  /** A thistle that leans to the right. */
  meadow: device(0x94305c, (canvas) => {
    for (let n = -3; n <= 3; n++)
      canvas.stroke([0.52, 0.48], spoke(0.03 + n * 0.035, 0.28, [0.52, 0.48]), 0.018, WHITE);
    canvas
      .stroke([0.51, 0.55], [0.46, 0.82], 0.02, GOLD)
      .stroke([0.47, 0.76], [0.28, 0.62], 0.028, GOLD)
      .stroke([0.48, 0.74], [0.7, 0.66], 0.028, GOLD)
      .dot([0.515, 0.52], 0.105, GOLD);
  }),
  /** A star with one long ray. */
  hub: device(0x54388c, (canvas) => {
    for (let n = 0; n < 8; n++)
      canvas.stroke([0.5, 0.5], spoke(n / 8, n === 1 ? 0.4 : n % 2 ? 0.17 : 0.28), 0.02, GOLD);
    canvas.dot([0.5, 0.5], 0.08, WHITE);
  }),
};

export const BULLSEYE = device(0xf4ecdc, (canvas) => {
  [0x4c80b8, 0xf4ecdc, 0xcc4a3c, 0xf0be48].forEach((colour, n) =>
    canvas.dot([0.5, 0.5], 0.37 - n * 0.095, rgb(colour)),
  );
  canvas.dot([0.62, 0.36], 0.015, rgb(0x34242a));
});

/** In a clip map, the first eight colours of the palette are holes. */
const HOLES = 8;
const FROND_TONES = 16;

/** One frond, with its root at the bottom. */
export const FERN = tiled({
  finish: 'cutout',
  draw: () => ({
    ...palettedPicture(64, 128, (u, v) => {
      const [out, reach] = [Math.abs(u - 0.5) * 2, Math.sin(Math.min(1, v * 1.1) ** 1.3 * Math.PI)];
      const across = ((v + out * 0.09) * 13) % 1;
      const isLeaf = out < reach * 0.95 && Math.abs(across - 0.5) < 0.46 - (out / reach) ** 2 * 0.3;
      return isLeaf || out < 0.06 ? HOLES + Math.floor(((1 - v + out) / 2) * FROND_TONES) : 0;
    }),
    colours: Array.from({ length: HOLES + FROND_TONES }, (_, n) =>
      mix(rgb(0x3c7c44), rgb(0xa8d45c), Math.max(0, n - HOLES) / FROND_TONES),
    ),
  }),
});
