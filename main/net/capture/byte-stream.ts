import { closeSync, openSync, readSync } from 'node:fs';
import { messageOf, UserError } from '../../../shared/errors.ts';

const CHUNK_BYTES = 64 * 1024;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** A file's bytes from start to end, with no seeking, so that a pipe will do. */
export function* fileChunks(path: string): Generator<Uint8Array> {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (;;) {
      const chunk = new Uint8Array(CHUNK_BYTES);
      const size = readSync(file, chunk);
      if (size === 0) return;
      yield chunk.subarray(0, size);
    }
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new UserError(`${path} cannot be read: ${cause}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Reads across chunks. Memory follows the bytes that exist, not the size that is asked for. */
export class ByteStream {
  readonly #chunks: Iterator<Uint8Array>;
  #chunk: Uint8Array = new Uint8Array();

  constructor(chunks: Iterable<Uint8Array>) {
    this.#chunks = chunks[Symbol.iterator]();
  }

  /** The next `size` bytes, or fewer at the end. */
  read(size: number): Uint8Array {
    if (size <= this.#chunk.length) return this.#cut(size);
    return Buffer.concat([...this.#pieces(size)]);
  }

  /** Whether there were that many bytes to pass over. */
  skip(size: number): boolean {
    return this.#pieces(size).reduce((sum, piece) => sum + piece.length, 0) === size;
  }

  close(): void {
    this.#chunks.return?.();
  }

  *#pieces(size: number): Generator<Uint8Array> {
    for (let left = size; left > 0;) {
      if (this.#chunk.length === 0) {
        const next = this.#chunks.next();
        if (next.done) return;
        this.#chunk = next.value;
      }
      const piece = this.#cut(left);
      left -= piece.length;
      yield piece;
    }
  }

  #cut(size: number): Uint8Array {
    const piece = this.#chunk.subarray(0, size);
    this.#chunk = this.#chunk.subarray(piece.length);
    return piece;
  }
}
