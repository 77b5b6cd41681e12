// Looks at the cache and data folders without writing to them, or making them.

import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  statfsSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '../../../../shared/errors.ts';
import { namesIn } from '../../store/files.ts';
import { PROFILES_FORMAT } from '../../launcher/profiles.ts';
import { PRACTICE_CHARACTERS_FORMAT } from '../../store/practice-characters.ts';
import { SETTINGS_FORMAT } from '../../store/settings-store.ts';
import { readStored, type FileFormat } from '../../store/stored-file.ts';
import { fault, ok, warning, type Verdict } from './verdict.ts';

const MB = 2 ** 20;
/** The practice world, what is baked from it and a session's recording fit in this. */
const LEAST_FREE_MB = 200;
const SQLITE_MARK = 'SQLite format 3\0';
/** Every page size is a multiple of the smallest. */
const SQLITE_PAGE_BYTES = 512;
const ELSEWHERE = 'or set ACDREAM_HOME to another folder.';

const FORMATS: readonly FileFormat<object>[] = [
  SETTINGS_FORMAT,
  PROFILES_FORMAT,
  PRACTICE_CHARACTERS_FORMAT,
];

function checkFolder(dir: string): Verdict {
  let nearest = dir;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) {
      return fault(`${nearest} is a file, where a folder is needed.`, `Move it, ${ELSEWHERE}`);
    }
    accessSync(nearest, constants.R_OK | constants.W_OK | constants.X_OK);
    const { bavail, bsize } = statfsSync(nearest);
    const freeMb = Math.floor((bavail * bsize) / MB);
    if (freeMb < LEAST_FREE_MB) {
      return fault(`The disk of ${dir} has only ${freeMb} MB free.`, `Make room, ${ELSEWHERE}`);
    }
    const state = nearest === dir ? 'can be written' : 'will be made when it is needed';
    return ok(`${dir} ${state}, with ${(freeMb / 1024).toFixed(1)} GB free.`);
  } catch (error) {
    const remedy = `Give yourself permission to write in ${nearest}, ${ELSEWHERE}`;
    return fault(`${dir} cannot be written (${messageOf(error)}).`, remedy);
  }
}

/** By its header and size. SQLite itself would write its log files, even to read. */
function checkDatabase(path: string): Verdict {
  try {
    const { size } = statSync(path);
    const mark = Buffer.alloc(SQLITE_MARK.length);
    const file = openSync(path, 'r+');
    readSync(file, mark);
    closeSync(file);
    const whole = mark.toString('latin1') === SQLITE_MARK && size % SQLITE_PAGE_BYTES === 0;
    if (whole || size === 0) return ok(`The asset cache holds ${Math.ceil(size / MB)} MB.`);
    return fault(`${path} is damaged.`, 'Delete it, or just play: it is rebuilt either way.');
  } catch (error) {
    return fault(`${path} cannot be opened (${messageOf(error)}).`, 'Delete it: it is rebuilt.');
  }
}

export function checkCache(dir: string): Verdict[] {
  const databases = namesIn(dir).filter((name) => /^assets-\d+\.sqlite$/.test(name));
  return [checkFolder(dir), ...databases.map((name) => checkDatabase(join(dir, name)))];
}

function checkStored(dir: string, format: FileFormat<object>): Verdict[] {
  const path = join(dir, `${format.name}.json`);
  if (!existsSync(path)) return [];
  const stored = readStored(dir, format);
  if (stored.kind === 'untouchable') {
    const remedy = 'Update acdream, or move the file away to start afresh.';
    return [warning(`${path} ${stored.why}, so changes to it are not saved.`, remedy)];
  }
  if (stored.damage === undefined) return [ok(`${format.name}.json is sound.`)];
  const remedy = 'Mend it, or start acdream, which sets it aside and keeps what it can read.';
  return [fault(`${path} is damaged (${stored.damage}).`, remedy)];
}

export function checkData(dir: string): Verdict[] {
  return [checkFolder(dir), ...FORMATS.flatMap((format) => checkStored(dir, format))];
}
