import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { once } from './once.js';
import { ROOT, runNpm, say, SetupError } from './processes.js';

/** Names the set of packages that the lock file asks for. */
export function dependenciesKey() {
  return createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .update(`${process.platform} ${process.arch}`)
    .digest('hex');
}

/** A checkout's own. */
export function ensureDependencies() {
  return once(join(ROOT, 'node_modules', '.acdream-stamp'), dependenciesKey(), () => {
    say('Installing packages.');
    const { ok, output } = runNpm(['ci', '--include=dev']);
    if (!ok) throw new SetupError(`${output}\nThe packages could not be installed.`);
  });
}

/**
 * Replaces `folder` with one that has just these packages, from the registry that npm is set to.
 * @param {string} folder
 * @param {Record<string, string>} dependencies
 */
export function installPackages(folder, dependencies) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
  const flags = ['--global=false', '--include=optional', '--no-package-lock'];
  const { ok, output } = runNpm(['install', ...flags], folder);
  if (ok) return;
  throw new SetupError(
    `${output}\nnpm could not fetch what acdream needs on its first run; check your network and npm's registry, and try again.`,
  );
}
