import jpeg from 'jpeg-js';
import { CLIPPED_INDICES } from '../../shared/assets/sheet.ts';
import { messageOf } from '../../shared/errors.ts';
import { hex } from '../../shared/hex.ts';
import { PIXEL_FORMAT, type RenderSurface } from '../../shared/records/render-surface.ts';
import { decodeDxt, dxtBytes, type DxtKind } from './dxt.ts';
import { fromArgb, fromRgb565, pixel, PixelError, type Image } from './image.ts';

export interface PixelOptions {
  /** 0xAARRGGBB colours, for an image whose record names a palette. */
  readonly colors?: Uint32Array | undefined;
  /** The Surface's clip-map flag, which makes the first eight palette entries see-through. */
  readonly clipMap?: boolean | undefined;
}

const MAX_IMAGE_SIDE = 8192;
/** A JPEG's header alone decides what its decoder allocates, so its data must back that up. */
const MAX_JPEG_PIXELS_PER_BYTE = 512;

type PixelReader = (data: DataView, at: number) => number;

const gray: PixelReader = (data, at) => data.getUint8(at) * 0x01010101;

function argb4444(data: DataView, at: number): number {
  const word = data.getUint16(at, true);
  const channel = (shift: number) => ((word >> shift) & 0xf) * 17;
  return pixel(channel(8), channel(4), channel(0), channel(12));
}

/** A one-channel format gives its value in all four channels. Throws a `PixelError`. */
export function decodePixels(image: RenderSurface, options: PixelOptions = {}): Image {
  switch (image.format) {
    case PIXEL_FORMAT.R8G8B8:
      return plain(image, 3, (data, at) =>
        pixel(data.getUint8(at + 2), data.getUint8(at + 1), data.getUint8(at), 255),
      );
    case PIXEL_FORMAT.LANDSCAPE_RGB:
      return plain(image, 3, (data, at) =>
        pixel(data.getUint8(at), data.getUint8(at + 1), data.getUint8(at + 2), 255),
      );
    case PIXEL_FORMAT.A8R8G8B8:
      return plain(image, 4, (data, at) => fromArgb(data.getUint32(at, true)));
    case PIXEL_FORMAT.R5G6B5:
      return plain(image, 2, (data, at) => fromRgb565(data.getUint16(at, true)));
    case PIXEL_FORMAT.A4R4G4B4:
      return plain(image, 2, argb4444);
    case PIXEL_FORMAT.A8:
    case PIXEL_FORMAT.LANDSCAPE_ALPHA:
      return plain(image, 1, gray);
    case PIXEL_FORMAT.P8:
      return plain(
        image,
        1,
        throughPalette(image, options, (data, at) => data.getUint8(at)),
      );
    case PIXEL_FORMAT.INDEX16:
      return plain(
        image,
        2,
        throughPalette(image, options, (data, at) => data.getUint16(at, true)),
      );
    case PIXEL_FORMAT.DXT1:
      return blocks(image, 'DXT1');
    case PIXEL_FORMAT.DXT3:
      return blocks(image, 'DXT3');
    case PIXEL_FORMAT.DXT5:
      return blocks(image, 'DXT5');
    case PIXEL_FORMAT.JPEG:
      return fromJpeg(image);
    default:
      throw failure(image, `has the unknown pixel format ${image.format}`);
  }
}

function failure({ id }: RenderSurface, problem: string): PixelError {
  return new PixelError(`Image ${hex(id)} ${problem}.`);
}

/** Bytes beyond those needed are ignored. */
function checkedData(image: RenderSurface, neededBytes: number): DataView {
  const { width, height, data } = image;
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw failure(image, `has an impossible size of ${width} by ${height}`);
  }
  if (data.length < neededBytes) {
    throw failure(image, `has ${data.length} of the ${neededBytes} bytes that its size needs`);
  }
  return new DataView(data.buffer, data.byteOffset, data.length);
}

function plain(image: RenderSurface, bytesPerPixel: number, read: PixelReader): Image {
  const { width, height } = image;
  const data = checkedData(image, width * height * bytesPerPixel);
  const pixels = new Uint32Array(width * height);
  for (let index = 0; index < pixels.length; index++)
    pixels[index] = read(data, index * bytesPerPixel);
  return { width, height, rgba: new Uint8Array(pixels.buffer) };
}

function throughPalette(
  image: RenderSurface,
  { colors, clipMap }: PixelOptions,
  readIndex: PixelReader,
): PixelReader {
  if (!colors) throw failure(image, `needs palette ${hex(image.palette ?? 0)}, which is missing`);
  const pixels = colors.map(fromArgb).fill(0, 0, clipMap ? CLIPPED_INDICES : 0);
  return (data, at) => {
    const index = readIndex(data, at);
    const color = pixels[index];
    if (color === undefined)
      throw failure(image, `uses colour ${index} of a palette of ${pixels.length}`);
    return color;
  };
}

function blocks(image: RenderSurface, kind: DxtKind): Image {
  const { width, height } = image;
  const data = checkedData(image, dxtBytes(kind, width, height));
  return { width, height, rgba: new Uint8Array(decodeDxt(kind, data, width, height).buffer) };
}

/** The size comes from the JPEG itself, whatever the record says. */
function fromJpeg(image: RenderSurface): Image {
  const maxPixels = Math.min(MAX_IMAGE_SIDE ** 2, image.data.length * MAX_JPEG_PIXELS_PER_BYTE);
  try {
    const { width, height, data } = jpeg.decode(image.data, {
      useTArray: true,
      maxResolutionInMP: maxPixels / 1e6,
    });
    if (data.length === 0) throw new Error('no pixels');
    return { width, height, rgba: data };
  } catch (error) {
    throw failure(image, `is not a readable JPEG (${messageOf(error)})`);
  }
}
