// Small DAT files, and ways to damage them.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DatFile } from '../../dat-cache/container/dat-file.ts';
import { DAT_KINDS } from '../../dat-cache/container/layout.ts';
import { writeDat, type NewEntry } from '../../dat-cache/container/write-dat.ts';
import { decode, DecodeError, encode, type Codec } from '../../shared/codec/index.ts';
import type { DatKind } from '../../shared/records/index.ts';

export function makeDat(
  dir: string,
  kind: DatKind,
  entries: Iterable<NewEntry> = [],
  iteration = 7,
) {
  const path = join(dir, DAT_KINDS[kind].fileName);
  writeDat(path, { kind, iteration }, entries);
  return path;
}

export function openDat(path: string) {
  const file = DatFile.open(path);
  onTestFinished(() => file.close());
  return file;
}

export const entryOf = (codec: Codec<unknown>, record) => ({
  id: record.id,
  bytes: encode(codec, record),
});

export function patchWord(path: string, offset: number, value: number) {
  const bytes = readFileSync(path);
  bytes.writeUInt32LE(value, offset);
  writeFileSync(path, bytes);
}

const ALLOCATION_LIMIT_BYTES = 32 * 1024 * 1024;

/** Runs `work`, which may throw only an `allowed` error and may not allocate by a forged length. */
export function survives(work: () => unknown, ...allowed: (new (...args: never[]) => Error)[]) {
  const before = process.memoryUsage().arrayBuffers;
  try {
    work();
  } catch (error) {
    if (!allowed.some((type) => error instanceof type)) throw error;
  }
  const grown = process.memoryUsage().arrayBuffers - before;
  if (grown > ALLOCATION_LIMIT_BYTES) throw new Error(`${grown} bytes were allocated`);
}

export const survivesDecoding = (codec: Codec<unknown>, bytes: Uint8Array) =>
  survives(() => decode(codec, bytes), DecodeError);
