// What each bundle is made from.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from './processes.js';

export const FOLDERS = {
  main: ['main', 'dat-cache', 'shared'],
  renderer: ['renderer', 'shared'],
  preload: ['preload', 'shared'],
};

/** @typedef {keyof typeof FOLDERS} BundleName */

export const BUILDER = 'scripts/setup/build-bundle.ts';
const SETTINGS = ['package.json', 'tsconfig.json', 'tsconfig.base.json', BUILDER];
/** What editors and file managers leave about, and npm leaves out. */
const LITTER = /^\.|\.orig$|~$/;

/** @type {typeof import('../../package.json')} */
export const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    if (LITTER.test(entry.name)) return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : path.replaceAll(sep, '/');
  });
}

/**
 * From the project's root.
 * @param {BundleName} name
 */
export function sourceFiles(name) {
  return [...SETTINGS, ...FOLDERS[name].flatMap(filesUnder)].sort();
}

/**
 * By content, so that it is the same in a checkout and in the package made from it.
 * @param {BundleName} name
 */
export function sourcesKey(name) {
  const hash = createHash('sha256');
  for (const path of sourceFiles(name)) hash.update(path).update(readFileSync(join(ROOT, path)));
  return hash.digest('hex');
}

/**
 * The development packages that the sources import, with their versions. Electron is never bundled.
 * @param {BundleName} name
 */
export function packagesFor(name) {
  const imported = new Set(
    sourceFiles(name).flatMap((path) => {
      const text = readFileSync(join(ROOT, path), 'utf8');
      const imports = text.matchAll(/\b(?:from |import[ (])'((?:@[\w.-]+\/)?\w[\w.-]*)/g);
      return Array.from(imports, ([, name]) => name);
    }),
  );
  imported.delete('electron');
  return Object.fromEntries(
    Object.entries(MANIFEST.devDependencies).filter(([name]) => imported.has(name)),
  );
}
