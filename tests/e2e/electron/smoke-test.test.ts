import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { eventually } from '../../support/loopback.ts';
import { usePractice } from '../../support/practice.ts';
import { launchBrowser } from '../window.ts';
import { blankPage, startApp, type App } from './app.ts';
import { render } from './renderer.ts';

const practice = usePractice();

/** It runs in a spared page, which then paints from when main asks for its picture. */
function paintWhenWanted() {
  addEventListener('message', ({ ports }) =>
    ports[0]?.addEventListener('message', ({ data }) => {
      window.painting ||= data.views?.pictureWanted;
    }),
  );
}

test("it passes on the built page, at the screen's density, and leaves the player's files alone", async () => {
  const home = practice.freshHome();
  const app = startApp(['--smoke-test', '--screenshot', 'seen.png'], home);
  const page = await launchBrowser({ viewport: { width: 400, height: 250 }, deviceScaleFactor: 2 });
  await page.addInitScript(paintWhenWanted);
  await render(app, page);
  const { code, stdout } = await app.ended;
  expect(stdout).toMatch(/^Smoke test passed\. The screenshot .*seen\.png has \d+ colours\.\n$/);
  expect(code).toBe(0);
  expect(decode(readFileSync(join(home, 'seen.png')))).toMatchObject({ width: 800, height: 500 });
  expect(readdirSync(home).sort()).toEqual(['cache', 'seen.png']);
});

async function showBlack(app: App) {
  const { views, send } = await blankPage(app);
  await eventually(() => views.pictureWanted);
  const bytes = encode({ width: 8, height: 8, data: new Uint8Array(8 * 8 * 4) });
  send({ name: 'add-screenshot-part', bytes });
  send({ name: 'give-picture' });
}

test.for<[string, (app: App) => unknown]>([
  ['so it is blank.', showBlack],
  ['The page said: No WebGL', (app) => app.cause('log', 'error', 'No WebGL')],
  ['The preload failed: No Buffer', (app) => app.cause('failPreload', 'No Buffer')],
  ['The window was closed.', (app) => app.cause('closeWindow')],
])('it fails, with no dialog: %s', async ([why, spoil]) => {
  const app = startApp(['--smoke-test'], practice.freshHome());
  await app.until('load');
  await spoil(app);
  const { code, stdout } = await app.ended;
  expect(stdout).toMatch(/^Smoke test failed\. /);
  expect([code, stdout.trim().slice(-why.length), app.told('error-box')]).toEqual([1, why, []]);
});
