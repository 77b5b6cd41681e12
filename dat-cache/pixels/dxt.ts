// S3TC blocks: 4 by 4 pixels, as blends of two colours and, from DXT3 on, 8 bytes of alpha first.

import { fromRgb565, pixel } from './image.ts';

export type DxtKind = 'DXT1' | 'DXT3' | 'DXT5';

const blockBytes = (kind: DxtKind) => (kind === 'DXT1' ? 8 : 16);

export function dxtBytes(kind: DxtKind, width: number, height: number): number {
  return Math.ceil(width / 4) * Math.ceil(height / 4) * blockBytes(kind);
}

function blend(from: number, to: number, share: number): number {
  const channel = (shift: number) =>
    Math.round(((from >>> shift) & 0xff) * (1 - share) + ((to >>> shift) & 0xff) * share);
  return pixel(channel(0), channel(8), channel(16), 255);
}

function readColors(data: DataView, at: number, kind: DxtKind, block: Uint32Array): void {
  const firstWord = data.getUint16(at, true);
  const secondWord = data.getUint16(at + 2, true);
  const first = fromRgb565(firstWord);
  const second = fromRgb565(secondWord);
  const colors =
    kind === 'DXT1' && firstWord <= secondWord
      ? [first, second, blend(first, second, 1 / 2), 0]
      : [first, second, blend(first, second, 1 / 3), blend(first, second, 2 / 3)];
  const choices = data.getUint32(at + 4, true);
  for (let index = 0; index < 16; index++)
    block[index] = colors[(choices >>> (index * 2)) & 3] ?? 0;
}

function explicitAlpha(data: DataView, at: number, index: number): number {
  return ((data.getUint8(at + (index >> 1)) >> ((index & 1) * 4)) & 0xf) * 17;
}

function blendedAlpha(data: DataView, at: number, index: number): number {
  const first = data.getUint8(at);
  const second = data.getUint8(at + 1);
  const bit = index * 3;
  const choice = (data.getUint16(at + 2 + (bit >> 3), true) >> (bit & 7)) & 7;
  if (choice < 2) return choice === 0 ? first : second;
  const steps = first > second ? 7 : 5;
  if (choice > steps) return choice === 6 ? 0 : 255;
  return Math.round(first + ((second - first) * (choice - 1)) / steps);
}

export function decodeDxt(
  kind: DxtKind,
  data: DataView,
  width: number,
  height: number,
): Uint32Array {
  const pixels = new Uint32Array(width * height);
  const block = new Uint32Array(16);
  const alphaAt = { DXT1: undefined, DXT3: explicitAlpha, DXT5: blendedAlpha }[kind];
  let at = 0;
  for (let top = 0; top < height; top += 4) {
    for (let left = 0; left < width; left += 4, at += blockBytes(kind)) {
      readColors(data, alphaAt ? at + 8 : at, kind, block);
      for (let index = 0; index < 16; index++) {
        const x = left + (index & 3);
        const y = top + (index >> 2);
        if (x >= width || y >= height) continue;
        const color = block[index] ?? 0;
        pixels[y * width + x] = alphaAt
          ? (color & 0xffffff) | (alphaAt(data, at, index) << 24)
          : color;
      }
    }
  }
  return pixels;
}
