// Runs after `npm install`. better-sqlite3 ships its binaries and says `gypfile: false`, but npm
// leaves that out of the lock file, and `npm ci` would then want Python and a compiler.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './processes.js';

const LOCK = join(ROOT, 'package-lock.json');

const text = readFileSync(LOCK, 'utf8');
const lock = JSON.parse(text);
lock.packages['node_modules/better-sqlite3'].gypfile = false;
const mended = `${JSON.stringify(lock, null, 2)}\n`;
if (mended !== text) writeFileSync(LOCK, mended);
