// Where set-up keeps what it fetches and builds. An installed package's own folder may be
// read-only, so it is never written to.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { ROOT } from './processes.js';

/** npm never packs the lock file. */
export const IS_CHECKOUT = existsSync(join(ROOT, 'package-lock.json'));

/** The client's own, which it has from a package that is not to be had before the first build. */
export function cacheFolder() {
  const { ACDREAM_HOME, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (ACDREAM_HOME) return resolve(ACDREAM_HOME, 'cache');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'acdream');
  return process.platform === 'win32'
    ? join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'acdream', 'Cache')
    : join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'acdream');
}

export const TOOLS = IS_CHECKOUT ? join(ROOT, '.tools') : join(cacheFolder(), 'tools');
