// An open DAT file as a header and chains of blocks.

import { createHash } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { decode } from '../../shared/codec/index.ts';
import { messageOf } from '../../shared/errors.ts';
import type { DatKind } from '../../shared/records/kinds.ts';
import { DatError } from './dat-error.ts';
import {
  datHeader,
  HEADER_BYTES,
  HEADER_OFFSET,
  kindOf,
  LINK_BYTES,
  MAGIC,
  MAX_RECORD_BYTES,
  type DatHeader,
} from './layout.ts';

/** Where the header was until the Throne of Destiny expansion changed the format in 2005. */
const OLDER_HEADER_OFFSET = 0x12c;
const MIN_BLOCK_BYTES = 64;
/** Chains are mostly consecutive, so this much of one is fetched in a single read. */
const READ_AHEAD_BYTES = 64 * 1024;

const SAMPLES = 16;

function unreadable(path: string, error: unknown): DatError {
  return (error as NodeJS.ErrnoException).code === 'ENOENT'
    ? new DatError('missing', `${path} does not exist.`)
    : new DatError('unreadable', `${path} cannot be read (${messageOf(error)}).`);
}

export class BlockFile {
  readonly path: string;
  readonly header: DatHeader;
  readonly kind: DatKind;
  readonly sizeBytes: number;
  readonly modifiedMs: number;
  #descriptor: number | undefined;
  readonly #window = Buffer.alloc(READ_AHEAD_BYTES);

  constructor(path: string) {
    this.path = path;
    try {
      // Without O_NONBLOCK, opening a named pipe would wait for a writer.
      this.#descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      const stats = fstatSync(this.#descriptor);
      if (!stats.isFile())
        throw new DatError(
          'not-a-dat',
          `${path} is ${stats.isDirectory() ? 'a folder, ' : ''}not a DAT file.`,
        );
      this.sizeBytes = stats.size;
      this.modifiedMs = stats.mtimeMs;
      this.header = this.#readHeader();
      const kind = kindOf(this.header);
      if (!kind) throw this.damaged(`its header names the unknown data set ${this.header.dataSet}`);
      this.kind = kind;
    } catch (error) {
      this.close();
      throw error instanceof DatError ? error : unreadable(path, error);
    }
  }

  /** The first `size` bytes of the chain that starts at `offset`. `what` names it in errors. */
  readChain(offset: number, size: number, what: string): Uint8Array {
    if (size > Math.min(MAX_RECORD_BYTES, this.sizeBytes)) {
      throw this.damaged(`${what} claims an impossible size of ${size} bytes`);
    }
    const { blockSize } = this.header;
    const payload = blockSize - LINK_BYTES;
    const result = new Uint8Array(size);
    const visited = new Set<number>();
    let windowStart = 0;
    let windowEnd = 0;
    for (let filled = 0, block = offset; filled < size; filled += payload) {
      const take = Math.min(payload, size - filled);
      if (block === 0) throw this.damaged(`the block chain of ${what} ends early`);
      if (visited.has(block)) {
        throw new DatError(
          'chain-loop',
          `${this.path} is damaged: the block chain of ${what} loops.`,
        );
      }
      visited.add(block);
      if (block < windowStart || block + LINK_BYTES + take > windowEnd) {
        windowStart = block;
        windowEnd =
          block + this.#fillWindow(block, Math.ceil((size - filled) / payload) * blockSize);
      }
      if (block < HEADER_OFFSET + HEADER_BYTES || block + LINK_BYTES + take > windowEnd) {
        throw this.damaged(`the block chain of ${what} leads outside the file's blocks`);
      }
      const at = block - windowStart;
      this.#window.copy(result, filled, at + LINK_BYTES, at + LINK_BYTES + take);
      block = this.#window.readUInt32LE(at);
    }
    return result;
  }

  /** A digest of evenly spaced stretches, since a whole retail file takes too long to read. */
  sampleDigest(): string {
    const hash = createHash('sha256');
    for (let sample = 0; sample < SAMPLES; sample++) {
      const offset = Math.floor((this.sizeBytes * sample) / SAMPLES);
      hash.update(this.#window.subarray(0, this.#fillWindow(offset, READ_AHEAD_BYTES)));
    }
    return hash.digest('hex').slice(0, 16);
  }

  damaged(how: string): DatError {
    return new DatError('damaged', `${this.path} is damaged: ${how}.`);
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #fillWindow(offset: number, size: number): number {
    if (this.#descriptor === undefined)
      throw new Error(`${this.path} was read after it was closed`);
    try {
      return readSync(this.#descriptor, this.#window, 0, Math.min(size, READ_AHEAD_BYTES), offset);
    } catch (error) {
      throw unreadable(this.path, error);
    }
  }

  #readHeader(): DatHeader {
    const { path, sizeBytes } = this;
    const end = HEADER_OFFSET + HEADER_BYTES;
    if (this.#fillWindow(0, end) < end) {
      throw new DatError(
        'truncated',
        `${path} is truncated or not a DAT file: its ${sizeBytes} bytes cannot hold a header.`,
      );
    }
    const header = decode(datHeader, Uint8Array.from(this.#window.subarray(HEADER_OFFSET, end)));
    if (header.magic !== MAGIC) {
      throw this.#window.readUInt32LE(OLDER_HEADER_OFFSET) === MAGIC
        ? new DatError(
            'older-era',
            `${path} is in the older format from before Throne of Destiny (2005); use end-of-retail DAT files.`,
          )
        : new DatError('not-a-dat', `${path} is not a DAT file: it has no DAT header.`);
    }
    if (header.blockSize < MIN_BLOCK_BYTES || header.blockSize > READ_AHEAD_BYTES) {
      throw this.damaged(`its header gives an impossible block size of ${header.blockSize}`);
    }
    if (header.fileSize > sizeBytes) {
      throw new DatError(
        'truncated',
        `${path} is truncated: it has ${sizeBytes} of its ${header.fileSize} bytes, so copy it again.`,
      );
    }
    return header;
  }
}
