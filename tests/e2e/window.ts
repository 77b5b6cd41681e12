// The real window: Electron where its binary is present, otherwise Chromium on the browser host.

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, chromium, type Page } from 'playwright-core';
import { inject, onTestFinished } from 'vitest';
import { electronArguments, electronEnvironment } from '../../scripts/setup/electron.ts';
import { start } from '../support/cli.ts';
import { tempDir } from '../support/temp.ts';
import { spareTheDriver } from './sparing.ts';
import { BROWSER_SWITCHES, viewOf } from './view.ts';

export { PATIENCE } from './view.ts';

const VIEWPORT = { width: 1280, height: 720 };
/** Drawing in software costs by the pixel. */
export const SMALL_VIEWPORT = { width: 640, height: 400 };

export async function launchBrowser() {
  const { browser, problem } = inject('shell');
  if (problem) throw new Error(problem);
  const program = await chromium.launch({ executablePath: browser, args: BROWSER_SWITCHES });
  onTestFinished(() => program.close());
  return program.newPage();
}

async function launch(args: string[], env: Record<string, string>): Promise<[Page, string?]> {
  const { electron, problem } = inject('shell');
  if (problem) throw new Error(problem);
  if (electron) {
    const app = await _electron.launch({
      executablePath: electron,
      args: [...electronArguments(), ...BROWSER_SWITCHES, ...args],
      env: { ...electronEnvironment(), ...env },
    });
    onTestFinished(() => app.close());
    return [await app.firstWindow()];
  }
  const url = await start([...args, '--browser'], env).nextLine();
  return [await launchBrowser(), url];
}

/** Each window has settings and recordings of its own, and shares the cache in `sharedHome`. */
export async function openWindow(args: string[], sharedHome: string, viewport = VIEWPORT) {
  const home = tempDir();
  symlinkSync(join(sharedHome, 'cache'), join(home, 'cache'), 'junction');
  const [page, url] = await launch(args, { ACDREAM_HOME: home });
  const view = viewOf(page);
  await page.setViewportSize(viewport);
  await page.addInitScript(spareTheDriver);
  await (url ? page.goto(url) : page.reload());
  return { ...view, home };
}

/** In the practice town, with the settings that make it cheapest to get about. */
export async function enterPractice(sharedHome: string, viewport = SMALL_VIEWPORT) {
  const view = await openWindow([], sharedHome, viewport);
  await view.chooseQuickPortals({ nearSighted: true });
  await view.playPractice();
  await view.inWorld();
  return view;
}
