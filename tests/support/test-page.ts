// A page of the tests' own, bundled and shown in Chromium. It needs no test runner.

import { basename, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright-core';
import { build, preview } from 'vite';
import { ensureBrowser } from '../../scripts/setup/browser.ts';
import { ROOT } from '../../scripts/setup/processes.js';
import { BROWSER_SWITCHES, viewOf } from '../e2e/view.ts';

/** A page that is isolated gets a finer clock. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** `root` is the folder of its index.html. */
export async function openTestPage(root: string, options: LaunchOptions = {}) {
  const outDir = join(ROOT, 'dist', 'test-pages', basename(root));
  const site = { root, configFile: false, logLevel: 'error' } as const;
  await build({
    ...site,
    build: { outDir, emptyOutDir: true, minify: false, reportCompressedSize: false },
  });
  const browser = await chromium.launch({
    executablePath: ensureBrowser(),
    args: BROWSER_SWITCHES,
    ...options,
  });
  const server = await preview({
    ...site,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, headers: ISOLATED },
  });
  const close = () => Promise.all([browser.close(), server.close()]);
  try {
    const page = await browser.newPage();
    const { complaints } = viewOf(page);
    await page.goto(server.resolvedUrls.local[0]);
    return { page, complaints, close };
  } catch (error) {
    await close();
    throw error;
  }
}
