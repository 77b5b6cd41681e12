// What the `dat` commands share: opening a file, and reading on past a bad record.

import type { DatFile } from '../../../../dat-cache/container/dat-file.ts';
import { openDatPath } from '../../../../dat-cache/container/dat-folder.ts';
import type { DatEntry } from '../../../../dat-cache/container/layout.ts';
import { decode, DecodeError } from '../../../../shared/codec/index.ts';
import { UserError } from '../../../../shared/errors.ts';
import { hex } from '../../../../shared/hex.ts';
import { recordKind } from '../../../../shared/records/kinds.ts';

export interface Failed {
  readonly kind: 'failed';
  readonly error: string;
}

export type Reading =
  | { readonly kind: 'decoded'; readonly record: unknown }
  | { readonly kind: 'empty' }
  | { readonly kind: 'no-codec' }
  | Failed;

export async function withDat(path: string, use: (file: DatFile) => Promise<void>): Promise<void> {
  const file = openDatPath(path);
  try {
    await use(file);
  } finally {
    file.close();
  }
}

/** Turns bad data into an outcome. Any other error is a bug of ours, and goes on up. */
export function attempt<T>(work: () => T): T | Failed {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return { kind: 'failed', error: error.message };
    if (!(error instanceof DecodeError)) throw error;
    return { kind: 'failed', error: `${error.message}.` };
  }
}

export function readRecord(file: DatFile, entry: DatEntry): Reading {
  return attempt((): Reading => {
    const bytes = file.readEntry(entry);
    if (bytes.length === 0 && file.kind === 'cell') return { kind: 'empty' };
    const { codec } = recordKind(file.kind, entry.id);
    return codec ? { kind: 'decoded', record: decode(codec, bytes) } : { kind: 'no-codec' };
  });
}

/** Counts the records that failed, so that a command can end with one sentence about them. */
export class FailureTally {
  #count = 0;
  #first = '';

  add(id: number, error: string): void {
    if (this.#count++ === 0) this.#first = `${hex(id)}: ${error}`;
  }

  throwIfAny(): void {
    if (this.#count === 0) return;
    const subject = this.#count === 1 ? 'record' : `${this.#count} records, starting with`;
    throw new UserError(`Could not read ${subject} ${this.#first}`);
  }
}
