// Finding a folder's DAT files, whose names match in any letter case.

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf } from '../../shared/errors.ts';
import type { DatKind } from '../../shared/records/kinds.ts';
import { DatError } from './dat-error.ts';
import { DatFile } from './dat-file.ts';
import { DAT_KINDS } from './layout.ts';

export const OLDER_NAMES = ['portal.dat', 'cell.dat'];

function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir).sort();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new DatError('missing', `The DAT folder ${dir} does not exist.`);
    if (code === 'ENOTDIR')
      throw new DatError(
        'missing',
        `${dir} is not a folder; give the folder that holds the DAT files.`,
      );
    throw new DatError('unreadable', `The DAT folder ${dir} cannot be read (${messageOf(error)}).`);
  }
}

/** The path of the file in `dir` that has this name, preferring the exact spelling. */
function findFile(dir: string, name: string): string | undefined {
  const matches = namesIn(dir).filter((other) => other.toLowerCase() === name.toLowerCase());
  const match = matches.includes(name) ? name : matches[0];
  return match === undefined ? undefined : join(dir, match);
}

/** Opens one file, whatever the letter case of its name. */
export function openDatPath(path: string): DatFile {
  const respelled =
    !existsSync(path) && existsSync(dirname(path))
      ? findFile(dirname(path), basename(path))
      : undefined;
  return DatFile.open(respelled ?? path);
}

/** Opens the folder's file of this kind, if it has one. */
export function openOptionalDat(dir: string, kind: DatKind): DatFile | undefined {
  const path = findFile(dir, DAT_KINDS[kind].fileName);
  if (path === undefined) return undefined;
  const file = DatFile.open(path);
  if (file.kind === kind) return file;
  file.close();
  throw new DatError(
    'wrong-kind',
    `${path} is the wrong kind of DAT: it holds ${file.kind} data, not ${kind} data.`,
  );
}

export function openRequiredDat(dir: string, kind: DatKind): DatFile {
  const file = openOptionalDat(dir, kind);
  if (file) return file;
  const { fileName } = DAT_KINDS[kind];
  throw OLDER_NAMES.some((name) => findFile(dir, name))
    ? new DatError(
        'older-era',
        `${fileName} is missing from ${dir}: the folder has the older DAT files from before Throne of Destiny (2005), so use end-of-retail ones.`,
      )
    : new DatError('missing', `${fileName} is missing from ${dir}.`);
}
