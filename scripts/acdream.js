#!/usr/bin/env node
// The `acdream` command. It runs the bundles, since Node won't strip types under node_modules.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBundle } from './setup/bundling.js';
import { enter } from './setup/entrance.js';
import { installFor } from './setup/install.js';

await enter(async (args) => {
  const bundle = pathToFileURL(join(await ensureBundle('main'), 'cli.mjs'));
  /** @type {typeof import('../main/hosts/cli/index.ts')} */
  const { openBrowser, runCli } = await import(bundle.href);
  await runCli(args, installFor(args, openBrowser));
});
