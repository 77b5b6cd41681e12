import { statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { encode as encodePng } from 'fast-png';
import type { DatFile } from '../../../../dat-cache/container/dat-file.ts';
import { openOptionalDat } from '../../../../dat-cache/container/dat-folder.ts';
import { decodePixels } from '../../../../dat-cache/pixels/decode-pixels.ts';
import { decode, DecodeError, encode, u32, type Codec } from '../../../../shared/codec/index.ts';
import { messageOf, UserError } from '../../../../shared/errors.ts';
import { hex } from '../../../../shared/hex.ts';
import {
  palette,
  recordKind,
  renderSurface,
  surface,
  SURFACE_FLAG,
  surfaceTexture,
  wave,
  WAVE_FORMAT_MP3,
  waveHeader,
  type Wave,
} from '../../../../shared/records/index.ts';
import { jsonLine, printable, printLine } from '../output.ts';
import { withDat } from './reading.ts';

interface Media {
  readonly extension: 'png' | 'wav' | 'mp3';
  readonly bytes: Uint8Array;
}

/** Images and their palettes are split between the portal and highres files. */
function readNearby(file: DatFile, id: number): Uint8Array | undefined {
  const own = file.read(id);
  if (own) return own;
  const other = openOptionalDat(dirname(file.path), file.kind === 'portal' ? 'highres' : 'portal');
  try {
    return other?.read(id);
  } finally {
    other?.close();
  }
}

function load<T>(file: DatFile, codec: Codec<T>, id: number): T {
  const bytes = readNearby(file, id);
  if (!bytes)
    throw new UserError(`Record ${hex(id)} is needed, but is not in ${file.path} or beside it.`);
  try {
    return decode(codec, bytes);
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    throw new UserError(`Record ${hex(id)} is malformed: ${error.message}.`);
  }
}

function picture(file: DatFile, id: number, clipMap = false): Media {
  const image = load(file, renderSurface, id);
  const colors =
    image.palette === undefined ? undefined : load(file, palette, image.palette).colors;
  const { width, height, rgba } = decodePixels(image, { colors, clipMap });
  return { extension: 'png', bytes: encodePng({ width, height, data: rgba, channels: 4 }) };
}

function sharpestImage(file: DatFile, textureId: number): number {
  const id = load(file, surfaceTexture, textureId).images.find((image) => readNearby(file, image));
  if (id === undefined)
    throw new UserError(`None of the images of texture ${hex(textureId)} is present.`);
  return id;
}

function riffChunk(name: string, ...parts: readonly Uint8Array[]): Uint8Array {
  const body = Buffer.concat(parts);
  return Buffer.concat([
    Buffer.from(name),
    encode(u32, body.length),
    body,
    new Uint8Array(body.length & 1),
  ]);
}

function sound({ header, data }: Wave): Media {
  if (header.format === WAVE_FORMAT_MP3) return { extension: 'mp3', bytes: data };
  const chunks = [riffChunk('fmt ', encode(waveHeader, header)), riffChunk('data', data)];
  return { extension: 'wav', bytes: riffChunk('RIFF', Buffer.from('WAVE'), ...chunks) };
}

function mediaOf(file: DatFile, id: number): Media {
  if (!file.has(id)) throw new UserError(`${file.path} has no record ${hex(id)}.`);
  const { name, codec } = recordKind(file.kind, id);
  if (codec === wave) return sound(load(file, wave, id));
  if (codec === renderSurface) return picture(file, id);
  if (codec === surfaceTexture) return picture(file, sharpestImage(file, id));
  if (codec !== surface)
    throw new UserError(`Record ${hex(id)} is of type ${name}, not a texture or a sound.`);
  const { flags, texture } = load(file, surface, id);
  if (texture === undefined)
    throw new UserError(`Surface ${hex(id)} is one plain colour, with no texture.`);
  return picture(file, sharpestImage(file, texture), (flags & SURFACE_FLAG.clipMap) !== 0);
}

function save(out: string, name: string, bytes: Uint8Array): string {
  if (extname(out).toLowerCase() === '.dat')
    throw new UserError(`${out} is a DAT file's name, which acdream never writes over.`);
  try {
    const path = statSync(out, { throwIfNoEntry: false })?.isDirectory() ? join(out, name) : out;
    writeFileSync(path, bytes);
    return path;
  } catch (error) {
    throw new UserError(`${out} cannot be written to (${messageOf(error)}).`);
  }
}

export function exportRecord(path: string, id: number, out: string, json: boolean): Promise<void> {
  return withDat(path, async (file) => {
    const { extension, bytes } = mediaOf(file, id);
    const saved = save(out, `${hex(id)}.${extension}`, bytes);
    await printLine(json ? jsonLine({ id: hex(id), path: saved }) : printable(`Saved ${saved}`));
  });
}
