// Light, smoke and water: the pictures of particles and of things that shine.

import { clamp } from '../../../../shared/scalar.ts';
import { Canvas } from './canvas.ts';
import { mix, rgb, smoothstep, toned } from './colour.ts';
import { blotches, fromMiddle, mottle } from './noise.ts';
import { tiled, type Paint } from './paint.ts';

const WHITE = rgb(0xffffff);

/**
 * Light whose strength at each texel runs from 0 to 1. It is white where strongest. Added light
 * loses its colour by day, and `ghostly` light keeps it.
 */
function light(
  colour: number,
  strengthAt: (u: number, v: number) => number,
  finish: 'additive' | 'ghostly' = 'additive',
): Paint {
  return tiled({
    finish,
    draw: () =>
      new Canvas(64, (u, v) => mix(rgb(colour), WHITE, smoothstep(0.6, 1, strengthAt(u, v))))
        .fade((u, v) => clamp(strengthAt(u, v)))
        .picture(),
  });
}

export function halo(colour: number, strength = 1): Paint {
  return light(colour, (u, v) => smoothstep(1, 0, fromMiddle(u, v)) ** 2 * strength);
}

/** A star of four rays. */
export function twinkle(colour: number, finish?: 'ghostly'): Paint {
  return light(
    colour,
    (u, v) => {
      const offAxis = Math.min(Math.abs(u - 0.5), Math.abs(v - 0.5));
      const near = smoothstep(1, 0, fromMiddle(u, v));
      return near ** 4 + near * smoothstep(0.08, 0, offAxis);
    },
    finish,
  );
}

export function bubble(colour: number): Paint {
  return light(
    colour,
    (u, v) => {
      const out = fromMiddle(u, v);
      const glint = smoothstep(0.3, 0, fromMiddle(u + 0.16, v + 0.18));
      return smoothstep(0.98, 0.86, out) * (0.35 + out ** 3 * 0.45) + glint * 0.7;
    },
    'ghostly',
  );
}

/** A ragged ball of flame: yellow at its heart and red at its edge. */
export const BLAZE = tiled({
  finish: 'ghostly',
  draw() {
    const heat = (u: number, v: number) =>
      smoothstep(0.95, 0, fromMiddle(u, v) * (1.25 - blotches(u, v, 5, 5) * 0.45));
    return new Canvas(64, (u, v) => {
      const ember = mix(rgb(0xe02808), rgb(0xff8c14), smoothstep(0.1, 0.6, heat(u, v)));
      return mix(ember, rgb(0xffe870), smoothstep(0.6, 1, heat(u, v)));
    })
      .fade((u, v) => smoothstep(0, 0.7, heat(u, v)))
      .picture();
  },
});

/** A shaft of light that is brightest at the top of its picture. */
export const BEAM = light(0xffe8a8, (_, v) => (1 - v) ** 2 * 0.3);

export function puff(colour: number, finish: 'translucent' | 'ghostly' = 'translucent'): Paint {
  return tiled({
    finish,
    draw: () =>
      new Canvas(64, (u, v) => toned(rgb(colour), 0.62 - v * 0.2 + mottle(u, v, 4) * 0.2))
        .fade((u, v) => smoothstep(0.95, 0.2, fromMiddle(u, v)) * (0.75 + mottle(u, v, 3) * 0.5))
        .picture(),
  });
}

/** Streaks that repeat both ways, for the whirl of a portal. */
export function whirl(deep: number, bright: number): Paint {
  const streak = (u: number, v: number) =>
    smoothstep(0.3, 0.85, blotches(u, v, 7, 2) * 0.65 + blotches(u, v, 17, 3) * 0.35);
  return tiled({
    finish: 'ghostly',
    draw: () =>
      new Canvas(128, (u, v) => {
        const amount = streak(u, v);
        return mix(mix(rgb(deep), rgb(bright), amount), WHITE, smoothstep(0.8, 1, amount) * 0.6);
      })
        .fade((u, v) => 0.8 + streak(u, v) * 0.2)
        .picture(),
  });
}

/** A ghost's cloth, which thins to rags at the bottom of its picture. */
export const SHROUD = tiled({
  finish: 'ghostly',
  draw: () =>
    new Canvas(64, (u, v) => {
      const fold = blotches(u, v, 12, 1);
      return mix(rgb(0xdcfaff), rgb(0x4c9cd0), clamp(v * 0.7 + fold * 0.45 - 0.1));
    })
      .fade((u, v) => smoothstep(0.98, 0.5, v + blotches(u, 0, 14, 1) * 0.2) * 0.85)
      .picture(),
});

/** Two eyes in the dark. */
export const GHOST_FACE = tiled({
  finish: 'glowing',
  draw() {
    const canvas = new Canvas(64, (u, v) =>
      mix(rgb(0x081828), rgb(0x2c6890), fromMiddle(u, v) ** 3 / 3),
    );
    for (const side of [-1, 1]) {
      const eye = [
        [0.5 + side * 0.13, 0.4],
        [0.5 + side * 0.24, 0.45],
      ] as const;
      canvas.stroke(...eye, 0.09, rgb(0x58d8e8), 0.35).stroke(...eye, 0.045, WHITE);
    }
    return canvas.picture();
  },
});
