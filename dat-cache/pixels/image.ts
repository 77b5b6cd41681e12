import { UserError } from '../../shared/errors.ts';

/** Four bytes a pixel, top row first, with straight (not premultiplied) alpha. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** Pixels that cannot be turned into an image. */
export class PixelError extends UserError {
  override readonly name = 'PixelError';
}

/** A colour as one pixel of a `Uint32Array` that shares an image's bytes. */
export function pixel(red: number, green: number, blue: number, alpha: number): number {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

export function fromArgb(color: number): number {
  return pixel((color >>> 16) & 0xff, (color >>> 8) & 0xff, color & 0xff, color >>> 24);
}

/** Stretches each channel, so that the brightest is 255. */
export function fromRgb565(word: number): number {
  const red = word >> 11;
  const green = (word >> 5) & 0x3f;
  const blue = word & 0x1f;
  return pixel(
    (red << 3) | (red >> 2),
    (green << 2) | (green >> 4),
    (blue << 3) | (blue >> 2),
    255,
  );
}
