// The textures of rooms and vaults.

import { hash, itemAt } from '../random.ts';
import { boards, fromBorder, leadedPanes, painted } from './building.ts';
import { Canvas } from './canvas.ts';
import { mix, rgb, smoothstep, toned } from './colour.ts';
import { blotches, brickAt, mottle } from './noise.ts';
import { tiled, tint, type Paint } from './paint.ts';

const GOLD = rgb(0xf0be48);

/** Cut stone, with patches of a stain such as moss. */
function ashlar(warm: number, cool: number, stain: number, rows: number, sizeM: number): Paint {
  const material = painted(128, (u, v) => {
    const { chance, x, y } = brickAt(
      u + mottle(u, v, 5) * 0.02,
      v + mottle(v, u, 5) * 0.015,
      4,
      rows,
    );
    const joint = smoothstep(
      0.4,
      0.1,
      Math.min((Math.min(x, 1 - x) * rows) / 4, y, 1 - y) * (32 / rows),
    );
    const stone = mix(rgb(warm), rgb(cool), (chance * 7) % 1);
    const stained = mix(stone, rgb(stain), smoothstep(0.05, 0.25, mottle(u, v, 4) + joint * 0.1));
    return toned(stained, 0.47 + chance * 0.14 - y * 0.07 - joint * 0.2 + mottle(u, v, 9) * 0.08);
  });
  return tiled(material, sizeM);
}

export const STONEWORK = {
  honey: ashlar(0xe4c490, 0xd8bc9c, 0xdcb480, 8, 4),
  mossy: ashlar(0xa8ac98, 0x90a09c, 0x78985c, 8, 4),
  dusky: ashlar(0x8c80ac, 0x7880a8, 0x70689c, 8, 4),
  brick: ashlar(0xbc7c58, 0xa8745c, 0xa88468, 12, 2),
};

export const FLAGSTONES = {
  honey: ashlar(0xc8a078, 0xb8a48c, 0xbc9878, 4, 4),
  mossy: ashlar(0x8c9480, 0x7c8c88, 0x64904c, 4, 4),
  dusky: ashlar(0x686890, 0x5c6c8c, 0x605884, 4, 4),
};

export const STARRY = tiled(
  {
    draw() {
      const canvas = new Canvas(256, (u, v) => toned(rgb(0x3c5ca4), 0.48 + mottle(u, v, 3) * 0.2));
      for (let n = 0; n < 16; n++) {
        const u = ((n % 4) + hash(n, 1) * 0.7) / 4;
        const v = (Math.floor(n / 4) + hash(n, 2) * 0.7) / 4;
        const reach = hash(n, 3) ** 2 * 0.028;
        canvas.stroke([u - reach, v], [u + reach, v], 0.003, GOLD);
        canvas.stroke([u, v - reach], [u, v + reach], 0.003, GOLD);
        canvas.dot([u, v], 0.005 + reach / 4, rgb(0xfce8a8));
      }
      return canvas.picture();
    },
  },
  4,
);

export const LIMEWASH = tiled(
  painted(64, (u, v) => toned(rgb(0xe4cca4), 0.47 + mottle(u, v, 3) * 0.16)),
  2,
);

export const FLOORBOARDS = tiled(
  painted(128, (u, v) => boards(0xa0744c, 8, u, v)),
  2.4,
);

/** One shelf of books. */
export const BOOKS = tiled(
  painted(128, (u, v) => {
    const { chance, x } = brickAt(u, 0, 16, 1);
    const top = 0.08 + ((chance * 13) % 1) * 0.24;
    if (v < top || Math.min(x, 1 - x) < 0.06) return rgb(0x34241c);
    const cover = rgb(
      itemAt([0xb8483c, 0x4474a8, 0x3c8c6c, 0xc89448, 0x84549c], Math.floor(chance * 50)),
    );
    const isBand = Math.abs(v - top - 0.12) < 0.025 || Math.abs(v - 0.86) < 0.02;
    return toned(isBand ? GOLD : cover, 0.55 - Math.abs(x - 0.5) * 0.5);
  }),
);

/** A cloth with a border and a lozenge, for rugs, quilts and banners. */
function woven(field: number, pattern: number): Paint {
  return tiled(
    painted(128, (u, v) => {
      const edge = fromBorder(u, v);
      const lozenge = Math.abs(u - 0.5) + Math.abs(v - 0.5);
      const zigzag = Math.abs((((u + v) * 12) % 1) - 0.5) < 0.25;
      const isPattern =
        edge < 0.14
          ? edge > 0.04 && (edge < 0.06 || edge > 0.12 || zigzag)
          : lozenge < 0.3 && (lozenge * 10) % 1 > 0.55;
      return toned(rgb(isPattern ? pattern : field), 0.44 + blotches(u, v, 48, 8) * 0.1);
    }),
  );
}

export const CLOTH = {
  red: woven(0xb04038, 0xf0c878),
  blue: woven(0x3c68a4, 0xf0e0b8),
  green: woven(0x3c8468, 0xf0d080),
};

function glow(colour: number): Paint {
  return tint(colour, { finish: 'glowing' });
}

export const GLOW = {
  flame: glow(0xff9838),
  ember: glow(0xffe8a0),
  white: glow(0xf4fcff),
  sky: glow(0x9ce8fc),
  azure: glow(0x58b4ec),
  lilac: glow(0xd4a8fc),
  violet: glow(0x9c6ce4),
  mint: glow(0x94f4c0),
};

/** Leaded panes from within, full of daylight. */
export const DAYLIT_WINDOW = tiled({
  finish: 'glowing',
  draw: () => leadedPanes(rgb(0xa4d4f8), rgb(0xe8f4d8)),
});
