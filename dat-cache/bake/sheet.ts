import type { PaletteAsset, RequestOf, Sheet } from '../../shared/assets/index.ts';
import { palette } from '../../shared/records/index.ts';
import { fromArgb } from '../pixels/image.ts';
import type { RecordSource } from './record-source.ts';
import { bakeTexture, decodeImage, MAX_SIDE, resize, sharpestImage } from './texture.ts';

/** Smaller pictures are stretched, so that there are fewer sizes to draw apart. */
const MIN_SIDE = 32;

function sideFor({ width, height }: { width: number; height: number }): number {
  return Math.min(MAX_SIDE, 2 ** Math.ceil(Math.log2(Math.max(MIN_SIDE, width, height))));
}

export function bakePalette(source: RecordSource, id: number): PaletteAsset {
  return { colours: source.need('portal', palette, id).colors.map(fromArgb) };
}

export function bakeSheet(source: RecordSource, { id, form }: RequestOf<'sheet'>): Sheet {
  if (form === 'indices') return indexSheet(source, id);
  const request = { id, clipMap: form === 'clipped', palette: 0, subPalettes: [] };
  const picture = bakeTexture(source, request);
  const side = sideFor(picture);
  const levels = [resize(picture, side, side).rgba];
  for (let half = side / 2; half >= 1; half /= 2) levels.push(halveColours(levels.at(-1), half));
  return { holds: 'colours', side, levels };
}

function indexSheet(source: RecordSource, id: number): Sheet {
  const record = sharpestImage(source, id);
  // Through this palette, a pixel's red and green are its index.
  const colors = source
    .need('portal', palette, record.palette ?? 0)
    .colors.map((_, index) => fromArgb(index));
  const { width, height, rgba } = decodeImage(record, { colors });
  const pixels = new Uint32Array(rgba.buffer);
  const side = sideFor({ width, height });
  const nearest = (at: number, size: number) => Math.floor(((at + 0.5) * size) / side);
  const levels = [
    new Uint16Array(side * side).map(
      (_, at) =>
        pixels[nearest(Math.floor(at / side), height) * width + nearest(at % side, width)] ?? 0,
    ),
  ];
  for (let half = side / 2; half >= 1; half /= 2) levels.push(halveIndices(levels.at(-1), half));
  return { holds: 'indices', side, levels: levels.map(({ buffer }) => new Uint8Array(buffer)) };
}

/** Where the first of the four texels that shrink into texel `at` lies. */
function blockOf(at: number, half: number): number {
  return Math.floor(at / half) * half * 4 + (at % half) * 2;
}

function halveColours(whole: Uint8Array = new Uint8Array(), half: number): Uint8Array {
  const row = half * 8;
  return new Uint8Array(half * half * 4).map((_, byte) => {
    const at = blockOf(byte >> 2, half) * 4 + (byte & 3);
    const upper = (whole[at] ?? 0) + (whole[at + 4] ?? 0);
    return (upper + (whole[at + row] ?? 0) + (whole[at + row + 4] ?? 0) + 2) >> 2;
  });
}

/** A mean of indices might be any colour at all, so this keeps the second highest of each four. */
function halveIndices(whole: Uint16Array = new Uint16Array(), half: number) {
  return new Uint16Array(half * half).map((_, texel) => {
    const at = blockOf(texel, half);
    const [a, b] = [whole[at] ?? 0, whole[at + 1] ?? 0];
    const [c, d] = [whole[at + half * 2] ?? 0, whole[at + half * 2 + 1] ?? 0];
    return Math.max(Math.min(Math.max(a, b), Math.max(c, d)), Math.min(a, b), Math.min(c, d));
  });
}
