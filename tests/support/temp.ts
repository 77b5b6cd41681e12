import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that is removed when the running test ends. */
export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'acdream-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** For ACDREAM_HOME: the shared cache, with settings, recordings and crashes of its own. */
export function freshHome(sharedHome: string) {
  const home = mkdtempSync(join(sharedHome, 'home-'));
  symlinkSync(join(sharedHome, 'cache'), join(home, 'cache'), 'junction');
  return home;
}

/** The text of every file under a folder, but for its cache. */
export const everythingIn = (dir: string): string =>
  readdirSync(dir, { withFileTypes: true })
    .filter(({ name }) => name !== 'cache')
    .map((entry) => {
      const path = join(dir, entry.name);
      return entry.isFile() ? readFileSync(path, 'latin1') : everythingIn(path);
    })
    .join();
