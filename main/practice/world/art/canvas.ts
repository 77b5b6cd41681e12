import { clamp } from '../../../../shared/scalar.ts';
import { type Colour } from './colour.ts';

/** Rows run from the top down. */
export type Picture = { readonly width: number; readonly height: number } & (
  | { readonly kind: 'colour'; readonly bgra: Uint8Array }
  | {
      readonly kind: 'paletted';
      readonly indices: Uint16Array;
      /** Its own palette, where it does not use the person's. */
      readonly colours?: readonly Colour[];
    }
  | { readonly kind: 'mask'; readonly levels: Uint8Array }
);

export type Uv = readonly [u: number, v: number];

function eachTexel(
  width: number,
  height: number,
  visit: (index: number, u: number, v: number) => void,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) visit(y * width + x, (x + 0.5) / width, (y + 0.5) / height);
  }
}

export function palettedPicture(
  width: number,
  height: number,
  indexAt: (u: number, v: number) => number,
): Picture {
  const indices = new Uint16Array(width * height);
  eachTexel(width, height, (index, u, v) => (indices[index] = indexAt(u, v)));
  return { kind: 'paletted', width, height, indices };
}

export function maskPicture(size: number, levelAt: (u: number, v: number) => number): Picture {
  const levels = new Uint8Array(size * size);
  eachTexel(size, size, (index, u, v) => (levels[index] = Math.round(255 * levelAt(u, v))));
  return { kind: 'mask', width: size, height: size, levels };
}

/** A square to paint on, measured from 0 to 1. Marks that cross an edge come back at the other. */
export class Canvas {
  readonly #width: number;
  readonly #height: number;
  readonly #bgra: Uint8ClampedArray;

  constructor(width: number, wash: (u: number, v: number) => Colour, height = width) {
    this.#width = width;
    this.#height = height;
    this.#bgra = new Uint8ClampedArray(width * height * 4).fill(255);
    eachTexel(width, height, (index, u, v) => this.#blend(index, wash(u, v), 1));
  }

  /** A brush mark with round ends. A mark from a point to itself is a dot. */
  stroke(from: Uv, to: Uv, radius: number, colour: Colour, opacity = 1): this {
    const [du, dv] = [to[0] - from[0], to[1] - from[1]];
    const lengthSquared = du * du + dv * dv || 1;
    const span = (axis: 0 | 1, size: number) =>
      [
        Math.floor((Math.min(from[axis], to[axis]) - radius) * size) - 1,
        Math.ceil((Math.max(from[axis], to[axis]) + radius) * size) + 1,
      ] as const;
    const [left, right] = span(0, this.#width);
    const [top, bottom] = span(1, this.#height);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const u = (x + 0.5) / this.#width - from[0];
        const v = (y + 0.5) / this.#height - from[1];
        const along = clamp((u * du + v * dv) / lengthSquared);
        const distance = Math.sqrt((u - du * along) ** 2 + (v - dv * along) ** 2);
        const cover = clamp((radius - distance) * this.#width + 0.5);
        const row = (y + this.#height) % this.#height;
        const column = (x + this.#width) % this.#width;
        if (cover > 0) this.#blend(row * this.#width + column, colour, cover * opacity);
      }
    }
    return this;
  }

  dot(at: Uv, radius: number, colour: Colour, opacity = 1): this {
    return this.stroke(at, at, radius, colour, opacity);
  }

  /** Sets how solid each texel is, from 0 to 1. */
  fade(opacityAt: (u: number, v: number) => number): this {
    eachTexel(this.#width, this.#height, (index, u, v) => {
      this.#bgra[index * 4 + 3] = 255 * opacityAt(u, v);
    });
    return this;
  }

  picture(): Picture {
    const bgra = new Uint8Array(this.#bgra);
    return { kind: 'colour', width: this.#width, height: this.#height, bgra };
  }

  #blend(index: number, colour: Colour, amount: number): void {
    for (let channel = 0; channel < 3; channel++) {
      const at = index * 4 + 2 - channel;
      this.#bgra[at] = (this.#bgra[at] ?? 0) * (1 - amount) + (colour[channel] ?? 0) * amount;
    }
  }
}
