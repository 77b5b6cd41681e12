// Text as people's editors and other programs save it.

import { readFileSync, statSync } from 'node:fs';
import { UserError } from '../../../shared/errors.ts';

/** UTF-8, or UTF-16 with its mark. Throws a `UserError` whose message continues a sentence. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new UserError('it is not UTF-8 or UTF-16 text');
  }
}

export function tooLarge(maxBytes: number): UserError {
  return new UserError(`it is over ${maxBytes / 2 ** 20} MB`);
}

/** Faults of the contents are `UserError`s, as from `decodeText`. Others are the system's. */
export function readText(path: string, maxBytes: number): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > maxBytes) throw tooLarge(maxBytes);
  return decodeText(readFileSync(path));
}
