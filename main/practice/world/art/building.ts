// The textures of walls, roofs, paving and fittings.

import { Canvas, type Picture, type Uv } from './canvas.ts';
import { mix, rgb, smoothstep, toned, type Colour } from './colour.ts';
import { blotches, brickAt, mottle, pebbleAt } from './noise.ts';
import { tiled, tint, type Material, type Paint } from './paint.ts';

const TIMBER = rgb(0x6b452e);
const IRON = rgb(0x383a44);

export function painted(size: number, wash: ConstructorParameters<typeof Canvas>[1]): Material {
  return { draw: () => new Canvas(size, wash).picture() };
}

export function fromBorder(u: number, v: number): number {
  return Math.min(u, v, 1 - u, 1 - v);
}

/** One panel between timbers, darker where they and the eaves shade it. */
function plaster(colour: number): Paint {
  return tiled(
    painted(64, (u, v) => {
      const shade = smoothstep(0.2, 0, fromBorder(u, v)) * 0.07 + smoothstep(0.3, 0, v) * 0.1;
      return toned(rgb(colour), 0.53 + mottle(u, v, 3) * 0.1 - shade);
    }),
  );
}

export const PLASTER = {
  cream: plaster(0xf6e8c8),
  butter: plaster(0xf4d890),
  rose: plaster(0xf0c4b0),
  sage: plaster(0xd4dcb8),
};

/** Overlapping tiles with rounded ends. */
function tiles(colour: number, weathered: number): Paint {
  const material = painted(128, (u, v) => {
    const tile = brickAt(u, v, 8, 8);
    const end = 1 - 0.3 * Math.abs(tile.x * 2 - 1) ** 3;
    const under = tile.y > end;
    const { chance } = under ? brickAt(u, v + 1 / 8, 8, 8) : tile;
    const gap = smoothstep(0.1, 0, Math.min(tile.x, 1 - tile.x)) * 0.1;
    const tone = under ? 0.2 : 0.26 + smoothstep(0, 0.6, tile.y) * 0.26 + chance * 0.14 - gap;
    return toned(mix(rgb(colour), rgb(weathered), blotches(u, v, 3) * chance), tone);
  });
  return tiled(material, 3.4);
}

export const ROOFING = {
  clay: tiles(0xc85c3c, 0xe08c4c),
  slate: tiles(0x587098, 0x6c94a4),
  copper: tiles(0x4c9488, 0x78ac88),
  snow: tiled(
    painted(64, (u, v) => mix(rgb(0xd4e0f4), rgb(0xf8fafc), 0.6 + mottle(u, v, 3))),
    3.4,
  ),
  thatch: tiled(
    painted(128, (u, v) => {
      const course = (v * 4 + blotches(u, v, 24, 2) * 0.22) % 1;
      const stalks = blotches(u, v, 64, 5) * 0.24 + mottle(u, v, 3) * 0.12;
      return toned(rgb(0xd4a858), 0.22 + smoothstep(0, 0.55, course) * 0.22 + stalks);
    }),
    3.4,
  ),
};

export const MASONRY = tiled(
  painted(128, (u, v) => {
    const { chance, x, y } = brickAt(u + mottle(u, v, 5) * 0.03, v + mottle(v, u, 5) * 0.02, 4, 8);
    const joint = smoothstep(0.12, 0.02, Math.min(x * 2, (1 - x) * 2, y, 1 - y));
    const stone = mix(rgb(0xcdbfa4), rgb(0xb0aca8), (chance * 7) % 1);
    return toned(stone, 0.5 + chance * 0.14 - y * 0.1 - joint * 0.2 + mottle(u, v, 8) * 0.1);
  }),
  2.8,
);

function paving(warm: number, cool: number, across: number): Material {
  return painted(256, (u, v) => {
    const { chance, depth, below } = pebbleAt(u, v, across);
    const stone = mix(rgb(warm), rgb(cool), (chance * 7) % 1);
    const tone = 0.42 + chance * 0.14 - below * 0.08 + smoothstep(0, 0.5, depth) * 0.06;
    return mix(toned(stone, tone), rgb(0x94866c), smoothstep(0.15, 0.04, depth) * 0.85);
  });
}

export const COBBLES = tiled(paving(0xd2bc98, 0xb8b0a4, 12), 4);
export const RED_COBBLES = tiled(paving(0xcc9470, 0xbc8c78, 12), 3);

export function boards(colour: number, count: number, u: number, v: number) {
  const { chance, x } = brickAt(u, 0, count, 1);
  const joint = smoothstep(0.12, 0, Math.min(x, 1 - x));
  return toned(rgb(colour), 0.38 + chance * 0.14 + blotches(u, v, 32, 3) * 0.12 - joint * 0.26);
}

export const PLANKS = tiled(
  painted(128, (u, v) => boards(0xb08454, 8, u, v)),
  2,
);

function door(colour: number): Paint {
  return tiled({
    draw: () =>
      new Canvas(64, (u, v) => boards(colour, 5, u, v))
        .stroke([0.05, 0.3], [0.55, 0.3], 0.014, IRON)
        .stroke([0.05, 0.8], [0.55, 0.8], 0.014, IRON)
        .stroke([0.78, 0.56], [0.82, 0.56], 0.022, rgb(0xf0be48))
        .picture(),
  });
}

export const DOORS = { red: door(0xb8483c), blue: door(0x4474a8), teal: door(0x3c8c84) };

export function leadedPanes(top: Colour, bottom: Colour): Picture {
  const lead = (along: number) => smoothstep(0.1, 0.03, Math.abs((along % 1) - 0.5));
  return new Canvas(64, (u, v) => {
    if (fromBorder(u, v) < 0.08) return TIMBER;
    const glass = mix(top, bottom, smoothstep(0.05, 0.8, v + u * 0.15));
    return mix(glass, IRON, Math.max(lead(u * 4 + v * 3), lead(u * 4 - v * 3 + 3)) * 0.45);
  })
    .stroke([0.5, 0.05], [0.5, 0.95], 0.028, TIMBER)
    .stroke([0.05, 0.42], [0.95, 0.42], 0.024, TIMBER)
    .picture();
}

/** With the sky in the top and a lit room below. */
export const WINDOW = tiled({ draw: () => leadedPanes(rgb(0x5c84ac), rgb(0xffd884)) });

export const LIT_WINDOW = tiled({
  finish: 'glowing',
  draw: () => leadedPanes(rgb(0xd88c40), rgb(0xffdc8c)),
});

export const LAMPLIGHT = tint(0xffdc8c, { finish: 'glowing' });

/** Falling water. */
export const SPRAY = tiled(
  {
    finish: 'translucent',
    draw: () =>
      new Canvas(64, () => rgb(0xdcf8fc))
        .fade((u, v) => 0.12 + smoothstep(0.45, 0.8, blotches(u, v, 20, 2)) * 0.6)
        .picture(),
  },
  2,
);

export const CLOCK_FACE = tiled({
  draw() {
    const canvas = new Canvas(128, () => rgb(0xe0ac40));
    const at = (hour: number, reach: number): Uv => [
      0.5 + Math.sin((hour * Math.PI) / 6) * reach,
      0.5 - Math.cos((hour * Math.PI) / 6) * reach,
    ];
    canvas.dot(at(0, 0), 0.42, rgb(0xfaf2dc));
    for (let hour = 0; hour < 12; hour++)
      canvas.stroke(at(hour, 0.31), at(hour, 0.37), 0.016, IRON);
    canvas.stroke(at(0, 0), at(10.1, 0.2), 0.026, IRON).stroke(at(0, 0), at(1.6, 0.3), 0.018, IRON);
    return canvas.picture();
  },
});

/** The Drowsy Heron, asleep on one leg under the moon. */
export const INN_SIGN = tiled({
  draw() {
    const [night, white, gold] = [rgb(0x2c5470), rgb(0xf4f0e4), rgb(0xf0be48)];
    return new Canvas(128, (u, v) => (fromBorder(u, v) < 0.05 ? gold : night))
      .dot([0.76, 0.24], 0.1, gold)
      .dot([0.72, 0.21], 0.09, night)
      .stroke([0.53, 0.6], [0.53, 0.87], 0.012, gold)
      .stroke([0.56, 0.62], [0.66, 0.72], 0.012, gold)
      .stroke([0.66, 0.72], [0.53, 0.74], 0.012, gold)
      .stroke([0.48, 0.52], [0.6, 0.57], 0.1, white)
      .stroke([0.6, 0.57], [0.76, 0.64], 0.035, white)
      .stroke([0.41, 0.48], [0.45, 0.28], 0.032, white)
      .stroke([0.34, 0.27], [0.18, 0.38], 0.014, gold)
      .stroke([0.43, 0.24], [0.37, 0.25], 0.05, white)
      .stroke([0.36, 0.25], [0.4, 0.255], 0.007, night)
      .picture();
  },
});
