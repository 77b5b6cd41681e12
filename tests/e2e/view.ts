// Plays the page as a player would. It needs no test runner, so benchmarks use it too.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import type { Page } from 'playwright-core';
import type { SceneStats } from '../../renderer/scene/world-scene.ts';
import { formatPosition } from '../../shared/space/coordinates.ts';
import type { Position } from '../../shared/space/position.ts';

const OUTPUT = join(import.meta.dirname, '../../test-output');
export const PATIENCE = { timeout: 120_000, interval: 200 };
export const ACCOUNT = { account: 'ann', password: 'secret' };
const OFTEN = { polling: 30 };

export const BROWSER_SWITCHES = [
  ...['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--disable-sync'],
  // The page's own boxes and text cost far less on the CPU than on a GPU that is emulated.
  ...['--disable-gpu-rasterization', '--disable-gpu-compositing'],
  ...['--disable-background-networking', '--disable-component-update'],
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export function viewOf(page: Page) {
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    const serious = ['warning', 'error'].includes(message.type());
    // The driver says this of the test's own screenshots.
    if (serious && !message.text().includes('GPU stall')) complaints.push(message.text());
  });
  page.setDefaultTimeout(PATIENCE.timeout);

  const stats = (): Promise<SceneStats> => page.evaluate(() => window.sceneStats?.());
  const afterFrames = async (count: number) => {
    const goal = (await stats()).framesDrawn + count;
    await page.waitForFunction((goal) => window.sceneStats().framesDrawn > goal, goal, OFTEN);
  };
  /** For a spared page that takes a picture of itself. */
  const paint = (painting: boolean) => page.evaluate((on) => (window.painting = on), painting);
  const say = async (text: string) => {
    await page.keyboard.press('Enter');
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  };
  const arrived = (cell?: number) =>
    page.waitForFunction(
      (cell) =>
        document.querySelector('.portal[data-state=off] > .veil[hidden]') &&
        window
          .sceneStats()
          .entities.some((each) => each.followed && (!cell || each.position.cell === cell)),
      cell,
      OFTEN,
    );
  return {
    page,
    complaints,
    stats,
    afterFrames,
    say,
    paint,
    chat: () => page.getByRole('log').locator('p').allTextContents(),
    find: async (name: string) => (await stats())?.entities.find((entity) => entity.name === name),
    /** Out of portal space, with everything loaded. */
    async inWorld() {
      await (await arrived()).dispose();
      await page.waitForFunction(() => window.sceneStats().pendingLoads === 0, null, OFTEN);
      await afterFrames(1);
    },
    /** To another cell than the present one. It returns as soon as there is control. */
    async teleport(place: Position) {
      await say(`@teleloc ${formatPosition(place)}`);
      await (await arrived(place.cell)).dispose();
    },
    /** In the launcher. With `nearSighted`, the view distance is the least. */
    async chooseQuickPortals({ nearSighted = false } = {}) {
      await page.getByRole('button', { name: 'Settings' }).click();
      await page.getByRole('switch', { name: 'Quick portals' }).click();
      await page.getByRole('tab', { name: 'Picture' }).click();
      if (nearSighted) await page.getByLabel('View distance').press('Home');
      await page.getByRole('button', { name: 'Done' }).click();
    },
    async logIn(server: string, datDir: string) {
      await page.getByLabel('Server').fill(server);
      await page.getByLabel('Account').fill(ACCOUNT.account);
      await page.getByLabel('Password').fill(ACCOUNT.password);
      await page.getByLabel('DAT folder').fill(datDir);
      await page.getByRole('button', { name: 'Log in' }).click();
    },
    playPractice: () => page.getByRole('button', { name: 'Play the practice world' }).click(),
    /** From the creation screen, with whatever it shows. */
    async createCharacter(name: string) {
      await page.getByRole('textbox', { name: 'Name' }).fill(name);
      await page.getByRole('button', { name: 'Create and play' }).click();
    },
    /** Also kept under test-output, for looking at. */
    async screenshot(name: string) {
      await paint(true);
      await page.evaluate(async () => {
        const drawn = () => window.sceneStats?.().framesDrawn ?? Infinity;
        const goal = drawn() + 1;
        // A covered scene draws nothing.
        const covered = () => !document.querySelector('.portal .veil[hidden]');
        do await new Promise(requestAnimationFrame);
        while (drawn() < goal && !covered());
        // The canvas keeps its last picture.
        window.painting = false;
      });
      const png = await page.screenshot({ scale: 'device' });
      mkdirSync(OUTPUT, { recursive: true });
      writeFileSync(join(OUTPUT, `${name}.png`), png);
      return decode(png);
    },
  };
}

export type View = ReturnType<typeof viewOf>;
