// Reads a recording as a stream, as far as it is whole.

import { inflateSync } from 'node:zlib';
import { Reader } from '../../../shared/codec/index.ts';
import { UserError } from '../../../shared/errors.ts';
import { ByteStream } from '../../net/capture/byte-stream.ts';
import type { Ending } from '../../net/capture/frame.ts';
import {
  FORMAT_VERSION,
  headerSchema,
  MAX_BLOCK_BYTES,
  readEntry,
  SIGNATURE,
  type Entry,
  type Header,
} from './format.ts';

/** Real play packs to between a half and a fifth. Beyond this, a file was made to waste time. */
const MAX_PACKING = 32;
/** A year. Nothing that later is simulated, since the clock's precision would be gone. */
const MAX_SPAN_MS = 365 * 86_400_000;

function* blocksOf(name: string, chunks: Iterable<Uint8Array>): Generator<Uint8Array, Ending> {
  const stream = new ByteStream(chunks);
  try {
    if (!SIGNATURE.equals(stream.read(SIGNATURE.length))) {
      throw new UserError(`${name} is not a recording.`);
    }
    const versionBytes = stream.read(4);
    if (versionBytes.length < 4) return 'cut-short';
    const version = new Reader(versionBytes).u32();
    if (version > FORMAT_VERSION) {
      throw new UserError(
        `${name} is in recording format ${version}, which needs a newer acdream.`,
      );
    }
    for (let allowance = MAX_BLOCK_BYTES; ;) {
      const sizeBytes = stream.read(4);
      if (sizeBytes.length < 4) return sizeBytes.length === 0 ? 'complete' : 'cut-short';
      const size = new Reader(sizeBytes).u32();
      if (size > MAX_BLOCK_BYTES) return 'damaged';
      const packed = stream.read(size);
      if (packed.length < size) return 'cut-short';
      const block = attempt(() => inflateSync(packed, { maxOutputLength: MAX_BLOCK_BYTES }));
      allowance += size * MAX_PACKING - (block?.length ?? 0);
      if (!block || allowance < 0) return 'damaged';
      yield block;
    }
  } finally {
    stream.close();
  }
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export class Recording {
  readonly header: Header;
  readonly #blocks: () => Generator<Uint8Array, Ending>;

  /** `chunks` gives the file's bytes afresh each time. Throws a `UserError` if it has no header. */
  constructor(name: string, chunks: () => Iterable<Uint8Array>) {
    this.#blocks = () => blocksOf(name, chunks());
    const blocks = this.#blocks();
    const { value } = blocks.next();
    blocks.return('complete');
    const header =
      typeof value === 'string'
        ? undefined
        : attempt(() => headerSchema.parse(JSON.parse(new TextDecoder().decode(value))));
    if (!header) {
      const fault = value === 'cut-short' || value === 'complete' ? 'cut short' : 'damaged';
      throw new UserError(`${name} is ${fault} before its first event.`);
    }
    this.header = header;
  }

  *entries(): Generator<Entry, Ending> {
    const blocks = this.#blocks();
    const { startMs } = this.header;
    let lastMs = startMs;
    try {
      blocks.next();
      for (let block = blocks.next(); ; block = blocks.next()) {
        if (block.done) return block.value;
        const reader = new Reader(block.value);
        while (reader.remaining > 0) {
          const entry = attempt(() => readEntry(reader));
          if (!entry || !(entry.atMs >= lastMs && entry.atMs - startMs < MAX_SPAN_MS)) {
            return 'damaged';
          }
          lastMs = entry.atMs;
          yield entry;
        }
      }
    } finally {
      blocks.return('complete');
    }
  }
}
