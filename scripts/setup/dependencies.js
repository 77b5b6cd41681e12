import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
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

export function ensureDependencies() {
  return once(join(ROOT, 'node_modules', '.acdream-stamp'), dependenciesKey(), () => {
    say('Installing packages.');
    const { ok, output } = runNpm(['ci', '--include=dev']);
    if (!ok) throw new SetupError(`${output}\nThe packages could not be installed.`);
  });
}
