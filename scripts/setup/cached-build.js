// An installed package that came without bundles builds them in the cache folder.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { installPackages } from './dependencies.js';
import { once } from './once.js';
import { TOOLS } from './places.js';
import { ROOT, SetupError } from './processes.js';
import { MANIFEST, packagesFor, sourceFiles } from './sources.js';

const APPS = join(TOOLS, 'apps');
const SQLITE = join('node_modules', 'better-sqlite3');

/** @param {string} path */
const remove = (path) => rmSync(path, { recursive: true, force: true });

function findSqlite() {
  try {
    return dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'));
  } catch {
    throw new SetupError(`The package in ${ROOT} lacks better-sqlite3; install acdream again.`);
  }
}

/** One for each install. It goes when another finds that the install has gone. */
export async function appFolderInCache() {
  const app = join(APPS, createHash('sha256').update(ROOT).digest('hex').slice(0, 12));
  const sqlite = findSqlite();
  await once(join(app, '.stamp'), JSON.stringify([sqlite, MANIFEST]), () => {
    remove(app);
    mkdirSync(join(app, 'node_modules'), { recursive: true });
    symlinkSync(sqlite, join(app, SQLITE), 'junction');
    cpSync(join(ROOT, 'package.json'), join(app, 'package.json'));
    for (const other of readdirSync(APPS)) {
      if (!existsSync(join(APPS, other, SQLITE))) remove(join(APPS, other));
    }
  });
  return app;
}

/**
 * Lends `work` a copy of one bundle's sources, with only the packages that they import.
 * @param {import('./sources.js').BundleName} name
 * @param {(folder: string) => void} work
 */
export function withWorkshop(name, work) {
  const workshop = join(TOOLS, 'workshop');
  try {
    installPackages(workshop, packagesFor(name));
    remove(join(workshop, 'package.json'));
    for (const path of sourceFiles(name)) cpSync(join(ROOT, path), join(workshop, path));
    work(workshop);
  } finally {
    remove(workshop);
  }
}
