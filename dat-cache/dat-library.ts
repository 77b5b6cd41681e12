import { createHash } from 'node:crypto';
import { decode, type Codec } from '../shared/codec/index.ts';
import type { Iteration } from '../shared/records/iteration.ts';
import type { DatFile } from './container/dat-file.ts';
import { openOptionalDat, openRequiredDat } from './container/dat-folder.ts';
import { DAT_KINDS } from './container/layout.ts';

export interface Iterations {
  readonly portal: Iteration;
  readonly cell: Iteration;
  /** A total of 0 means that the folder has no language file. */
  readonly language: Iteration;
}

interface Files {
  readonly portal: DatFile;
  readonly cell: DatFile;
  readonly language: DatFile | undefined;
  readonly highres: DatFile | undefined;
}

/**
 * A folder's DAT files, as typed records. An absent record is `undefined`. A damaged one throws a
 * `DatError` or a `DecodeError`, and leaves the others readable.
 */
export class DatLibrary {
  readonly iterations: Iterations;
  /** Changes when any of the files does. */
  readonly fingerprint: string;
  readonly #files: Files;
  readonly #opened: readonly DatFile[];

  /** Throws a `DatError` that says what is wrong with the folder. */
  static open(dir: string): DatLibrary {
    const opened: DatFile[] = [];
    const keep = <F extends DatFile | undefined>(file: F): F => {
      if (file) opened.push(file);
      return file;
    };
    try {
      const files = {
        portal: keep(openRequiredDat(dir, 'portal')),
        cell: keep(openRequiredDat(dir, 'cell')),
        language: keep(openOptionalDat(dir, 'language')),
        highres: keep(openOptionalDat(dir, 'highres')),
      };
      return new DatLibrary(files, opened);
    } catch (error) {
      for (const file of opened) file.close();
      throw error;
    }
  }

  private constructor(files: Files, opened: readonly DatFile[]) {
    this.#files = files;
    this.#opened = opened;
    this.iterations = {
      portal: files.portal.iteration,
      cell: files.cell.iteration,
      language: files.language?.iteration ?? { total: 0, runs: [] },
    };
    const facts = opened.map(({ header, sizeBytes, modifiedMs }) => [
      header,
      sizeBytes,
      modifiedMs,
    ]);
    this.fingerprint = createHash('sha256')
      .update(JSON.stringify([this.iterations, facts]))
      .digest('hex')
      .slice(0, 32);
  }

  /** Each file's, by its usual name. */
  identities(): Record<string, string> {
    return Object.fromEntries(
      this.#opened.map((file) => [DAT_KINDS[file.kind].fileName, file.identity]),
    );
  }

  /** From the portal file, or from the highres file when the portal file lacks it. */
  portal<T>(codec: Codec<T>, id: number): T | undefined {
    const bytes = this.#files.portal.read(id) ?? this.#files.highres?.read(id);
    return decodePresent(codec, bytes);
  }

  cell<T>(codec: Codec<T>, id: number): T | undefined {
    return decodePresent(codec, this.#files.cell.read(id));
  }

  language<T>(codec: Codec<T>, id: number): T | undefined {
    return decodePresent(codec, this.#files.language?.read(id));
  }

  close(): void {
    for (const file of this.#opened) file.close();
  }
}

/** The retail cell file has entries of no length, which stand for nothing. */
function decodePresent<T>(codec: Codec<T>, bytes: Uint8Array | undefined): T | undefined {
  return bytes?.length ? decode(codec, bytes) : undefined;
}
