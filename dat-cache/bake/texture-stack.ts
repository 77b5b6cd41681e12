import type { TextureStack } from '../../shared/assets/index.ts';
import type { Image } from '../pixels/image.ts';
import type { RecordSource } from './record-source.ts';
import { bakeTexture, resize } from './texture.ts';

const MIN_SIZE = 4;
const MAX_SIZE = 512;

export function swatch(rgba: readonly number[]): Image {
  return { width: 1, height: 1, rgba: Uint8Array.from(rgba) };
}

/** A SurfaceTexture in its own colours, or undefined if it can't be read. */
export function findImage(source: RecordSource, id: number, clipMap = false): Image | undefined {
  return source.tolerate(() => bakeTexture(source, { id, clipMap, palette: 0, subPalettes: [] }));
}

/** Stretches them all to one size. No stack is empty: it has at least a clear layer. */
export function stackOf(images: readonly Image[]): TextureStack {
  const widest = Math.max(MIN_SIZE, ...images.map(({ width, height }) => Math.max(width, height)));
  const size = Math.min(MAX_SIZE, 2 ** Math.ceil(Math.log2(widest)));
  const layers = Math.max(1, images.length);
  const layerBytes = size * size * 4;
  const texels = new Uint8Array(layers * layerBytes);
  images.forEach((image, layer) => texels.set(resize(image, size, size).rgba, layer * layerBytes));
  return { size, layers, texels };
}
