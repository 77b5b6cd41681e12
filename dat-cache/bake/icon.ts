// An icon as it is shown: on its backing, with its overlay, and its white outline given a colour.

import { glowOf, lowestBit, type IconFrame, type IconLook } from '../../shared/assets/icon.ts';
import type { TextureAsset } from '../../shared/assets/index.ts';
import { palette, renderSurface } from '../../shared/records/index.ts';
import { fromArgb, type Image } from '../pixels/image.ts';
import { mappedId } from './mapped-id.ts';
import type { RecordSource } from './record-source.ts';
import { decodeImage } from './texture.ts';

/** Enum maps of pictures. */
const ICON_MAPS = {
  itemBackings: 0x10000004,
  itemOutlines: 0x10000005,
  spellBackings: 0x10000006,
  spellMarks: 0x10000007,
} as const;
/** In the items' maps, for a word with no bit set. */
const PLAIN = 0x21;
const SPELL_MARK = { reversed: 1, upright: 2, self: 3, fellowship: 4 } as const;
const WHITE = 0xffffffff;
const OPAQUE = 0xff000000;

/** The RenderSurfaces that a frame adds. */
type Trim = Partial<Record<'backing' | 'outline' | 'badge', number | undefined>>;

function trimOf(source: RecordSource, frame: IconFrame): Trim {
  const find = (map: keyof typeof ICON_MAPS, key: number) => mappedId(source, ICON_MAPS[map], key);
  if (frame.kind === 'item') {
    return {
      backing: find('itemBackings', lowestBit(frame.itemType) || PLAIN),
      outline: find('itemOutlines', lowestBit(frame.effects)) || find('itemOutlines', PLAIN),
    };
  }
  return {
    backing: find('spellBackings', frame.power),
    outline: find('spellMarks', frame.reversed ? SPELL_MARK.reversed : SPELL_MARK.upright),
    badge: frame.aim === 'other' ? undefined : find('spellMarks', SPELL_MARK[frame.aim]),
  };
}

function readPicture(source: RecordSource, id: number): TextureAsset {
  const record = source.need('portal', renderSurface, id);
  const own = record.palette ?? 0;
  const colors = own === 0 ? undefined : source.need('portal', palette, own).colors;
  return { ...decodeImage(record, { colors, clipMap: true }), palette: own };
}

/** The pixels of `layer` on a picture of this size, with their top left corners together. */
function fitted(layer: Image, { width, height }: Image): Uint8Array<ArrayBuffer> {
  const rgba = new Uint8Array(width * height * 4);
  const rowBytes = Math.min(width, layer.width) * 4;
  for (let y = 0; y < Math.min(height, layer.height); y++) {
    const from = y * layer.width * 4;
    rgba.set(layer.rgba.subarray(from, from + rowBytes), y * width * 4);
  }
  return rgba;
}

/** From the bottom up, onto `first`. */
function stack(first: Uint8Array<ArrayBuffer>, ...layers: (Uint8Array | undefined)[]) {
  for (const layer of layers) {
    for (let at = 0; layer && at < first.length; at += 4) {
      const above = layer[at + 3] ?? 0;
      if (above === 0) continue;
      const below = ((first[at + 3] ?? 0) * (255 - above)) / 255;
      for (let n = at; n < at + 3; n++) {
        const sum = (layer[n] ?? 0) * above + (first[n] ?? 0) * below;
        first[n] = Math.round(sum / (above + below));
      }
      first[at + 3] = Math.round(above + below);
    }
  }
  return first;
}

export function bakeIcon(source: RecordSource, { id, under, over, frame }: IconLook): TextureAsset {
  const icon = readPicture(source, id);
  const layer = (each: number | undefined) =>
    each ? source.tolerate(() => fitted(readPicture(source, each), icon)) : undefined;
  const trim = (frame && source.tolerate(() => trimOf(source, frame))) ?? {};

  const figure = stack(fitted(icon, icon), layer(over));
  if (frame) {
    const [pixels, outline] = [new Uint32Array(figure.buffer), layer(trim.outline)];
    const tints = outline && new Uint32Array(outline.buffer);
    const plain = fromArgb(OPAQUE | ((frame.kind === 'item' && glowOf(frame.effects)) || 0));
    for (const [n, pixel] of pixels.entries()) if (pixel === WHITE) pixels[n] = tints?.[n] ?? plain;
  }
  const layers = [layer(trim.backing), layer(under), figure, layer(trim.badge)];
  return { ...icon, rgba: stack(new Uint8Array(figure.length), ...layers) };
}
