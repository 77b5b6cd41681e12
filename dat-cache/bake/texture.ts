import type { RequestOf, TextureAsset } from '../../shared/assets/index.ts';
import { applySubPalettes } from '../../shared/assets/sub-palettes.ts';
import { hex } from '../../shared/hex.ts';
import {
  palette,
  renderSurface,
  surfaceTexture,
  type RenderSurface,
} from '../../shared/records/index.ts';
import { decodePixels, type PixelOptions } from '../pixels/decode-pixels.ts';
import type { Image } from '../pixels/image.ts';
import { damaged, type RecordSource } from './record-source.ts';

/** Every WebGL 2 driver takes this size. */
export const MAX_SIDE = 2048;

export function bakeTexture(
  source: RecordSource,
  request: Omit<RequestOf<'texture'>, 'kind'>,
): TextureAsset {
  const record = sharpestImage(source, request.id);
  const own = record.palette ?? 0;
  const colors = own === 0 ? undefined : dyedColours(source, own, request);
  const image = decodeImage(record, { colors, clipMap: request.clipMap });
  if (request.clipMap) fillCutOuts(image.rgba);
  const fitted = resize(image, Math.min(image.width, MAX_SIDE), Math.min(image.height, MAX_SIDE));
  return { ...fitted, palette: own };
}

export function decodeImage(record: RenderSurface, options: PixelOptions): Image {
  try {
    return decodePixels(record, options);
  } catch (cause) {
    throw damaged('portal', record.id, cause);
  }
}

/** The sharpest image is often in the highres file, which a player may not have. */
export function sharpestImage(source: RecordSource, id: number) {
  for (const image of source.need('portal', surfaceTexture, id).images) {
    const record = source.find('portal', renderSurface, image);
    if (record) return record;
  }
  throw new Error(`every image of SurfaceTexture ${hex(id)} is missing`);
}

function dyedColours(
  source: RecordSource,
  own: number,
  dye: Pick<RequestOf<'texture'>, 'palette' | 'subPalettes'>,
): Uint32Array {
  const coloursOf = (id: number) => source.need('portal', palette, id).colors;
  const ranges = dye.subPalettes.flatMap(
    (range) => source.tolerate(() => ({ ...range, colors: coloursOf(range.palette) })) ?? [],
  );
  return applySubPalettes(coloursOf(dye.palette || own), ranges);
}

/** Gives cut-out texels the picture's average colour, or filtering would fringe leaves with black. */
function fillCutOuts(rgba: Uint8Array): void {
  for (let channel = 0; channel < 3; channel++) {
    let sum = 0;
    let count = 0;
    for (let at = 0; at < rgba.length; at += 4) {
      if (rgba[at + 3] === 0) continue;
      sum += rgba[at + channel] ?? 0;
      count++;
    }
    for (let at = 0; at < rgba.length; at += 4) {
      if (rgba[at + 3] === 0) rgba[at + channel] = sum / count;
    }
  }
}

/** Bilinear. */
export function resize(image: Image, width: number, height: number): Image {
  if (image.width === width && image.height === height) return image;
  const rgba = new Uint8Array(width * height * 4);
  const within = (index: number, size: number, sourceSize: number) =>
    Math.max(0, Math.min(sourceSize - 1, ((index + 0.5) * sourceSize) / size - 0.5));
  const texel = (x: number, y: number, channel: number) =>
    image.rgba[(y * image.width + x) * 4 + channel] ?? 0;
  for (let at = 0; at < width * height; at++) {
    const u = within(at % width, width, image.width);
    const v = within(Math.floor(at / width), height, image.height);
    const left = Math.floor(u);
    const top = Math.floor(v);
    const right = Math.ceil(u);
    const bottom = Math.ceil(v);
    const across = u - left;
    for (let channel = 0; channel < 4; channel++) {
      const upper = texel(left, top, channel) * (1 - across) + texel(right, top, channel) * across;
      const lower =
        texel(left, bottom, channel) * (1 - across) + texel(right, bottom, channel) * across;
      rgba[at * 4 + channel] = Math.round(upper + (lower - upper) * (v - top));
    }
  }
  return { width, height, rgba };
}
