// Seeded textures and meshes in the DATs' own layouts, of about retail's sizes and formats.

import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { packVertices, PIXEL_FORMAT, SIDES, SURFACE_FLAG } from '../../../shared/records/index.ts';
import {
  gfxObjOf,
  imageOf,
  polygonOf,
  surfaceOf,
  textureOf,
} from '../../support/record-builders.ts';

const { INDEX16, P8, DXT1, DXT5, R8G8B8, A8R8G8B8, R5G6B5, A4R4G4B4 } = PIXEL_FORMAT;
const FORMATS = [INDEX16, INDEX16, DXT1, DXT1, DXT1, P8, DXT5, R8G8B8, A8R8G8B8, R5G6B5, A4R4G4B4];
const SIZES = [
  [16, 16],
  [32, 64],
  [64, 64],
  [64, 64],
  [128, 32],
  [128, 64],
  [128, 128],
  [128, 128],
  [128, 256],
  [256, 256],
  [256, 256],
  [512, 512],
];
/** A palette is ramps of this many shades. */
export const RAMP = 64;

export class Artwork {
  readonly records = new Map<number, unknown>();
  readonly #generator = xoroshiro128plus(1999);
  readonly #next = new Map<number, number>();

  random = () => uniformFloat32(this.#generator);
  between = (low: number, high: number) => low + this.random() * (high - low);
  whole = (low: number, high: number) => Math.floor(this.between(low, high + 1));
  oneOf = <Item>(items: readonly Item[]) => items[this.whole(0, items.length - 1)];

  /** Numbers a record of the kind that `topByte` names. */
  add(topByte: number, make: (id: number) => unknown): number {
    const id = this.#next.get(topByte) ?? topByte * 0x1000000 + 0x100;
    this.#next.set(topByte, id + 1);
    this.records.set(id, make(id));
    return id;
  }

  palette(): number {
    const hues = Array.from({ length: 2048 / RAMP }, () => this.#hue());
    const colors = new Uint32Array(2048).map((_, index) => {
      const [red, green, blue] = shade(hues[Math.floor(index / RAMP)], (index % RAMP) / RAMP);
      return 0xff000000 | (red << 16) | (green << 8) | blue;
    });
    return this.add(0x04, (id) => ({ id, colors }));
  }

  /** Gives a Surface with a texture of its own. Leaves and clothes are always paletted. */
  surface(use: 'wall' | 'leaves' | 'clothes' | 'glass' | 'glow', palette: number): number {
    const [width, height] = this.oneOf(use === 'clothes' ? SIZES.slice(1, 8) : SIZES);
    const format = use === 'leaves' || use === 'clothes' ? INDEX16 : this.oneOf(FORMATS);
    const [across, down, hue] = [this.whole(1, 4), this.whole(1, 3), this.#hue()];
    const ramp = this.whole(1, format === P8 ? 3 : 31) * RAMP;
    // Brighter towards one corner, so that a picture drawn mirrored would not match.
    const toneAt = (x: number, y: number) => {
      const [u, v] = [x / width, y / height];
      return (
        0.25 + 0.25 * Math.sin(u * across * 6.283) * Math.sin(v * down * 6.283) + 0.3 * u + 0.15 * v
      );
    };
    const texelAt = (x: number, y: number) => {
      const tone = toneAt(x, y);
      const index = use === 'leaves' && tone < 0.33 ? 0 : ramp + Math.floor(tone * RAMP);
      return encodeTexel(format, shade(hue, tone), index);
    };
    const step = format === DXT1 || format === DXT5 ? 4 : 1;
    const data: number[] = [];
    for (let y = 0; y < height; y += step) {
      for (let x = 0; x < width; x += step) data.push(...texelAt(x, y));
    }
    const own = format === INDEX16 || format === P8 ? { palette } : {};
    const image = this.add(0x06, (id) => imageOf(id, format, width, height, data, own));
    const texture = this.add(0x05, (id) => textureOf(id, image));
    const finish = {
      leaves: { flags: SURFACE_FLAG.clipMap },
      glass: { translucency: 0.5 },
      glow: { flags: SURFACE_FLAG.image | SURFACE_FLAG.additive, luminosity: 1, translucency: 0.5 },
    }[use];
    return this.add(0x08, () =>
      surfaceOf({ flags: SURFACE_FLAG.image, texture, palette: 0, ...finish }),
    );
  }

  colour(): number {
    const color = 0xff000000 + this.whole(0, 0xffffff);
    return this.add(0x08, () => surfaceOf({ flags: SURFACE_FLAG.solid, color }));
  }

  /** A lumpy column of `sides` by `bands` quads that stands on its origin, painted in stripes. */
  mesh({ surfaces, sides, bands, radiusM, heightM, twoSided = false, repeats = 1 }): number {
    const reaches = Array.from({ length: bands + 1 }, (_, band) =>
      band === bands ? 0.05 : this.between(0.7, 1),
    );
    const vertices = reaches.flatMap((reach, band) =>
      Array.from({ length: sides + 1 }, (_, side) => {
        const [x, y] = [Math.cos, Math.sin].map((wave) => wave((side * 2 * Math.PI) / sides));
        return {
          position: [x * reach * radiusM, y * reach * radiusM, (band * heightM) / bands] as const,
          normal: [x, y, 0] as const,
          uvs: [[(side * repeats) / sides, (1 - band / bands) * repeats] as const],
        };
      }),
    );
    const polygons = Array.from({ length: sides * bands }, (_, quad) => {
      const corner = Math.floor(quad / sides) * (sides + 1) + (quad % sides);
      return polygonOf({
        vertexIds: [corner, corner + 1, corner + sides + 2, corner + sides + 1],
        frontSurface: Math.floor((quad * surfaces.length) / (sides * bands)),
        sides: twoSided ? SIDES.both : 0,
      });
    });
    return this.add(0x01, (id) =>
      gfxObjOf(id, polygons, { surfaces, vertices: packVertices(vertices) }),
    );
  }

  #hue(): number[] {
    return [0, 1, 2].map(() => this.between(70, 255));
  }
}

const shade = (hue: number[], tone: number) =>
  hue.map((level) => Math.floor(level * (0.35 + 0.65 * tone)));

/** For a DXT format, a block of one colour. */
function encodeTexel(format: number, [red, green, blue]: number[], index: number): number[] {
  const bytes = (word: number) => [word & 255, word >> 8];
  const packed = bytes(((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3));
  switch (format) {
    case INDEX16:
      return bytes(index);
    case P8:
      return [index];
    case R8G8B8:
      return [blue, green, red];
    case A8R8G8B8:
      return [blue, green, red, 255];
    case R5G6B5:
      return packed;
    case A4R4G4B4:
      return bytes(0xf000 | ((red >> 4) << 8) | (green & 0xf0) | (blue >> 4));
    default:
      return [
        ...(format === DXT5 ? [255, 255, 0, 0, 0, 0, 0, 0] : []),
        ...packed,
        0,
        0,
        0,
        0,
        0,
        0,
      ];
  }
}
