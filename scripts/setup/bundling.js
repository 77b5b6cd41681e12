// The page, main and the preload, each built when it is wanted and its sources have changed.

import { join } from 'node:path';
import { appFolderInCache, withWorkshop } from './cached-build.js';
import { dependenciesKey } from './dependencies.js';
import { contentsOf, once } from './once.js';
import { IS_CHECKOUT } from './places.js';
import { ROOT, runStep, say, SetupError } from './processes.js';
import { BUILDER, FOLDERS, sourcesKey } from './sources.js';

/** @import { BundleName } from './sources.js' */

const NAMES = /** @type {BundleName[]} */ (Object.keys(FOLDERS));

/**
 * @param {string} project
 * @param {BundleName} name
 * @param {string} outDir
 */
function build(project, name, outDir) {
  const env = { ...process.env, NODE_ENV: 'production' };
  const { ok, output } = runStep(process.execPath, [BUILDER, name, outDir], { cwd: project, env });
  if (!ok) throw new SetupError(`${output}\nThe ${name} bundle could not be built.`);
}

/**
 * A package holds whatever bundles the checkout had when it was packed, fresh or not.
 * @param {BundleName} name
 */
function isShipped(name) {
  return contentsOf(join(ROOT, 'dist', name, '.stamp'))?.startsWith(sourcesKey(name)) ?? false;
}

/**
 * @param {BundleName} name
 * @param {string} app
 */
async function ensureIn(app, name) {
  const outDir = join(app, 'dist', name);
  const key = IS_CHECKOUT ? `${sourcesKey(name)} ${dependenciesKey()}` : sourcesKey(name);
  await once(join(outDir, '.stamp'), key, () => {
    say(`Building ${IS_CHECKOUT ? `dist/${name}` : `acdream's ${name} bundle, once, in ${app}`}.`);
    if (IS_CHECKOUT) build(ROOT, name, outDir);
    else withWorkshop(name, (workshop) => build(workshop, name, outDir));
  });
  return outDir;
}

/**
 * Gives the bundle's folder.
 * @param {BundleName} name
 */
export async function ensureBundle(name) {
  if (IS_CHECKOUT) return ensureIn(ROOT, name);
  return isShipped(name) ? join(ROOT, 'dist', name) : ensureIn(await appFolderInCache(), name);
}

export function ensurePage() {
  return ensureBundle('renderer');
}

/** Gives the folder that Electron is to run, which has package.json and every bundle. */
export async function ensureShell() {
  if (!IS_CHECKOUT && NAMES.every(isShipped)) return ROOT;
  const app = IS_CHECKOUT ? ROOT : await appFolderInCache();
  for (const name of NAMES) await ensureIn(app, name);
  return app;
}
