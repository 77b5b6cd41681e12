import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { notice } from '../cli/output.ts';

/** What every session of one launch shares. */
export interface HostContext {
  /** Holds derived data, which can be deleted at any time. */
  readonly cacheDir: string;
  /** Holds what is the player's: settings, recordings, logs and bug reports. */
  readonly dataDir: string;
  /** Where the bake worker is, when it isn't beside the source. */
  readonly workerUrl?: URL | undefined;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly onNotice: (text: string) => void;
  readonly onProbe: (line: string) => void;
}

export function hostContext(): HostContext {
  // A bundle's files all lie in one folder. In a package, a worker starts from the unpacked copy.
  const here = import.meta.url.replace('/app.asar/', '/app.asar.unpacked/');
  const workerUrl = here.endsWith('.mjs') ? new URL('bake-worker.mjs', here) : undefined;
  const home = process.env.ACDREAM_HOME;
  const { cache: cacheDir, data: dataDir } = home
    ? { cache: join(resolve(home), 'cache'), data: resolve(home) }
    : envPaths('acdream', { suffix: '' });
  return { cacheDir, dataDir, workerUrl, env: process.env, onNotice: notice, onProbe: notice };
}
