// A rotating log, written as it goes, since its last lines matter most after a crash.

import { closeSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../../shared/errors.ts';

export class Log {
  readonly #path: string;
  readonly #onFailure: (why: string) => void;
  readonly #rotateAtBytes: number;
  #file: number | undefined;
  #bytes = 0;
  #ended = false;

  /** The file is made at the first line. When it is full, it becomes `path.1`. */
  constructor(path: string, rotateAtBytes: number, onFailure: (why: string) => void) {
    this.#path = path;
    this.#onFailure = onFailure;
    this.#rotateAtBytes = rotateAtBytes;
  }

  /** A log that can't be written says so once, and ends. */
  write(line: string): void {
    if (this.#ended) return;
    try {
      if (this.#bytes >= this.#rotateAtBytes) this.#rotate();
      if (this.#file === undefined) {
        mkdirSync(dirname(this.#path), { recursive: true });
        this.#file = openSync(this.#path, 'a', 0o600);
      }
      const bytes = Buffer.from(`${line}\n`);
      writeFileSync(this.#file, bytes);
      this.#bytes += bytes.length;
    } catch (error) {
      this.close();
      this.#onFailure(`${this.#path} cannot be written (${messageOf(error)}).`);
    }
  }

  close(): void {
    this.#ended = true;
    this.#release();
  }

  #rotate(): void {
    this.#release();
    renameSync(this.#path, `${this.#path}.1`);
    this.#bytes = 0;
  }

  #release(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }
}
