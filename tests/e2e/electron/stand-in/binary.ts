// Takes the place of Electron's binary, in plain Node: `binary.ts ENTRY ARGS`. It runs the built
// main bundle as Electron would, and refuses what Electron's documentation and source say it does.

import { createRequire, registerHooks, syncBuiltinESMExports } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { app, becomeReady } from './electron.ts';
import { listenToTest, machine, rule, state } from './rules.ts';

const [entry, ...args] = process.argv.slice(2);

registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier === 'electron' ? import.meta.resolve('./electron.ts') : specifier, context),
});

const require = createRequire(import.meta.url);
const threads = require('node:worker_threads');
threads.Worker = class extends threads.Worker {
  constructor(file: URL, options: object) {
    rule(!/\.asar[\\/]/.test(String(file)), 'a worker must start from app.asar.unpacked');
    rule(String(file).endsWith('.mjs'), 'an unpacked worker has no package.json to make it ESM');
    super(file, options);
  }
};
require('node:child_process').fork = () => rule(false, 'fork needs the runAsNode fuse');
syncBuiltinESMExports();

Object.defineProperty(process, 'platform', { value: machine.platform });
Object.assign(process, {
  argv: [process.execPath, ...(machine.packaged ? [] : [dirname(entry)]), ...args],
  defaultApp: machine.packaged ? undefined : true,
  exit: (code = process.exitCode) => app.exit(Number((process.exitCode = code) ?? 0)),
});

if (machine.platform === 'win32') {
  const judged = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const urlAt = judged.findIndex((arg) => /^[a-z][^\s:]+:/i.test(arg));
  rule(urlAt < 0 || urlAt === judged.length - 1, 'on Windows, nothing may follow a URL');
}

process.on('uncaughtException', (error) =>
  rule(process.listenerCount('uncaughtException') > 1, `a dialog would show ${inspect(error)}`),
);
process.on('unhandledRejection', (error) =>
  rule(process.listenerCount('unhandledRejection') > 1, `nobody would hear ${inspect(error)}`),
);
process.on('beforeExit', () => {
  rule(state.ready, 'ready waits for the entry module, which must not await it');
});

await import(pathToFileURL(entry).href);
// From here on only `app.exit` ends the process, as the line to the test keeps it up.
listenToTest();
setImmediate(becomeReady);
