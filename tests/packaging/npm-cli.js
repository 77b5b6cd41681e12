// Stands in for `npm install` in an installed package's first run, so that no registry is needed.
// It gives just the packages that are asked for, from the checkout. It has no Electron.

import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const OURS = fileURLToPath(new URL('../../node_modules', import.meta.url));
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

for (const [name, version] of Object.entries(manifestIn('.').dependencies)) {
  const folder = join('node_modules', name);
  mkdirSync(dirname(folder), { recursive: true });
  if (name.startsWith('node-')) {
    // A copy of conda-forge's Node can't find its libraries, and Windows seldom allows a link.
    const place = process.platform === 'win32' ? cpSync : symlinkSync;
    mkdirSync(join(folder, 'bin'), { recursive: true });
    place(process.env.RECENT_NODE, join(folder, 'bin', basename(process.env.RECENT_NODE)));
  } else if (name !== 'electron' && manifestIn(join(OURS, name)).version === version) {
    symlinkSync(join(OURS, name), folder, 'junction');
  } else {
    console.error(`npm error 404 ${name}@${version}`);
    process.exit(1);
  }
}
