// The real window: Electron where its binary is present, otherwise Chromium on the browser host.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, chromium, type BrowserContextOptions } from 'playwright-core';
import { inject, onTestFinished } from 'vitest';
import { electronArguments, electronEnvironment } from '../../scripts/setup/electron-binary.js';
import { start } from '../support/cli.ts';
import { freshHome } from '../support/temp.ts';
import { spareTheDriver } from './sparing.ts';
import { BROWSER_SWITCHES, viewOf } from './view.ts';

export { PATIENCE } from './view.ts';

export const VIEWPORT = { width: 1280, height: 720 };
/** Drawing in software costs by the pixel. */
export const SMALL_VIEWPORT = { width: 640, height: 400 };

export async function launchBrowser(options?: BrowserContextOptions) {
  const { browser, problem } = inject('shell');
  if (problem) throw new Error(problem);
  const program = await chromium.launch({ executablePath: browser, args: BROWSER_SWITCHES });
  onTestFinished(() => program.close());
  return program.newPage(options);
}

async function launch(args: string[], env: Record<string, string>, deviceScaleFactor: number) {
  const { electron, problem } = inject('shell');
  if (problem) throw new Error(problem);
  if (electron) {
    const app = await _electron.launch({
      executablePath: electron,
      args: [...electronArguments(), ...BROWSER_SWITCHES, ...args],
      env: { ...electronEnvironment(), ...env },
    });
    onTestFinished(() => app.close());
    return { page: await app.firstWindow(), close: () => app.close() };
  }
  const command = start([...args, '--browser'], env);
  const [url, page] = await Promise.all([command.nextLine(), launchBrowser({ deviceScaleFactor })]);
  return { page, url, close: () => Promise.all([command.stop(), page.close()]) };
}

async function openAt(home: string, args: string[], viewport: typeof VIEWPORT) {
  // A large window is laid out as usual, but has no more pixels than a small one.
  const density = Math.min(1, SMALL_VIEWPORT.width / viewport.width);
  const { page, url, close } = await launch(args, { ACDREAM_HOME: home }, density);
  const view = viewOf(page);
  await page.setViewportSize(viewport);
  await page.addInitScript(spareTheDriver);
  await (url ? page.goto(url) : page.reload());
  /** Closes the whole program, and opens it again as it was opened. */
  const restart = () => close().then(() => openAt(home, args, viewport));
  return { ...view, home, restart };
}

/** Each window has settings and recordings of its own, and shares the cache in `sharedHome`. */
export function openWindow(
  args: string[],
  sharedHome: string,
  viewport = VIEWPORT,
  settings?: object,
) {
  const home = freshHome(sharedHome);
  if (settings)
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, ...settings }));
  return openAt(home, args, viewport);
}

/** The settings that make it cheapest to get about. */
export const BRISK = { quickPortals: true, viewDistance: 1 };

/** In the practice town, as a ready-made character who wants no hints. */
export async function enterPractice(sharedHome: string, viewport = SMALL_VIEWPORT) {
  const view = await openWindow(['--practice'], sharedHome, viewport, BRISK);
  await view.inWorld();
  await view.say('@hints off');
  await view.page
    .locator('.notice', { hasText: 'Hints are off' })
    .getByRole('button', { name: 'Close' })
    .click();
  return view;
}
