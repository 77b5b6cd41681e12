// The bakers' view of the DATs: records that must be there, and a note of each one that fails.

import type { Codec } from '../../shared/codec/index.ts';
import { messageOf } from '../../shared/errors.ts';
import { hex } from '../../shared/hex.ts';
import { recordKind, renderSurface, wave } from '../../shared/records/index.ts';
import { DatError } from '../container/dat-error.ts';
import type { DatLibrary } from '../dat-library.ts';

/** Not a fault: the practice world, for one, covers little of the map. */
export class NoSuchLandblock extends Error {}

const MAX_REMEMBERED = 512;

type File = 'portal' | 'cell' | 'language';

export class RecordSource {
  readonly #library: Pick<DatLibrary, File>;
  /** Least recently used first. */
  readonly #remembered = new Map<string, unknown>();
  readonly #faults = new Set<string>();

  constructor(library: Pick<DatLibrary, File>) {
    this.#library = library;
  }

  /** Throws an error that names the record, if it is damaged or of another kind. */
  find<T>(file: File, codec: Codec<T>, id: number): T | undefined {
    if (recordKind(file, id).codec !== codec) {
      throw new Error(`${hex(id)} is the wrong kind of record for its use`);
    }
    const key = `${file} ${id}`;
    const record = (this.#remembered.get(key) as T | undefined) ?? this.#read(file, codec, id);
    this.#remembered.delete(key);
    // Pictures and waves are large, and each is wanted once.
    if (record !== undefined && codec !== renderSurface && codec !== wave)
      this.#remembered.set(key, record);
    if (this.#remembered.size > MAX_REMEMBERED) {
      this.#remembered.delete(this.#remembered.keys().next().value ?? key);
    }
    return record;
  }

  /** Also throws if it is missing. */
  need<T>(file: File, codec: Codec<T>, id: number): T {
    const record = this.find(file, codec, id);
    if (record === undefined) throw new Error(`${nameOf(file, id)} is missing`);
    return record;
  }

  /** For a piece that the asset can do without: if it fails, notes why and gives undefined. */
  tolerate<Piece>(bakePiece: () => Piece): Piece | undefined {
    try {
      return bakePiece();
    } catch (error) {
      this.#faults.add(messageOf(error));
      return undefined;
    }
  }

  /** What `tolerate` has noted since this was last called. */
  takeFaults(): string[] {
    const faults = [...this.#faults];
    this.#faults.clear();
    return faults;
  }

  #read<T>(file: File, codec: Codec<T>, id: number): T | undefined {
    try {
      return this.#library[file](codec, id);
    } catch (cause) {
      throw damaged(file, id, cause);
    }
  }
}

function nameOf(file: File, id: number): string {
  return `${recordKind(file, id).name} ${hex(id)}`;
}

export function damaged(file: File, id: number, cause: unknown): Error {
  const how = messageOf(cause).replace(/\.$/, '');
  const verdict = cause instanceof DatError ? "can't be read" : 'is damaged';
  return new Error(`${nameOf(file, id)} ${verdict} (${how})`, { cause });
}
