// The real window: Electron where its binary is present, otherwise Chromium on the browser host.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { _electron, chromium, type Page } from 'playwright-core';
import { expect, inject, onTestFinished } from 'vitest';
import type { SceneStats } from '../../renderer/scene/world-scene.ts';
import { electronArguments, electronEnvironment } from '../../scripts/setup/electron.ts';
import { start } from '../support/cli.ts';

const VIEWPORT = { width: 1280, height: 720 };
const OUTPUT = join(import.meta.dirname, '../../test-output');
export const PATIENCE = { timeout: 120_000, interval: 200 };

const SWITCHES = [
  ...['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--disable-sync'],
  ...['--disable-background-networking', '--disable-component-update'],
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

async function launch(args: string[], env: Record<string, string>): Promise<[Page, string?]> {
  const { electron, browser, problem } = inject('shell');
  if (problem) throw new Error(problem);
  if (electron) {
    const app = await _electron.launch({
      executablePath: electron,
      args: [...electronArguments(), ...SWITCHES, ...args],
      env: { ...electronEnvironment(), ...env },
    });
    onTestFinished(() => app.close());
    return [await app.firstWindow()];
  }
  const url = await start(['--browser', ...args], env).nextLine();
  const program = await chromium.launch({ executablePath: browser, args: SWITCHES });
  onTestFinished(() => program.close());
  return [await program.newPage(), url];
}

export async function openWindow(args: string[], home: string) {
  const [page, url] = await launch(args, { ACDREAM_HOME: home });
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    const serious = ['warning', 'error'].includes(message.type());
    // The driver says this of the test's own screenshots.
    if (serious && !message.text().includes('GPU stall')) complaints.push(message.text());
  });
  page.setDefaultTimeout(PATIENCE.timeout);
  await page.setViewportSize(VIEWPORT);
  if (url) await page.goto(url);

  const stats = (): Promise<SceneStats> => page.evaluate(() => window.sceneStats?.());
  const chat = () => page.getByRole('log').locator('p').allTextContents();
  const afterFrames = async (count: number) => {
    const { framesDrawn } = await stats();
    await expect
      .poll(async () => (await stats()).framesDrawn, PATIENCE)
      .toBeGreaterThan(framesDrawn + count);
  };
  return {
    page,
    complaints,
    stats,
    chat,
    afterFrames,
    find: async (name: string) => (await stats())?.entities.find((entity) => entity.name === name),
    async inWorld() {
      await page.locator('.world').waitFor();
      await page.locator('.lobby').waitFor({ state: 'detached' });
      await expect.poll(async () => (await stats()).pendingLoads, PATIENCE).toBe(0);
      await afterFrames(1);
    },
    async say(text: string) {
      await page.keyboard.press('Enter');
      await page.keyboard.insertText(text);
      await page.keyboard.press('Enter');
    },
    /** Also kept under test-output, for looking at. */
    async screenshot(name: string) {
      const png = await page.screenshot();
      mkdirSync(OUTPUT, { recursive: true });
      writeFileSync(join(OUTPUT, `${name}.png`), png);
      return decode(png);
    },
  };
}
