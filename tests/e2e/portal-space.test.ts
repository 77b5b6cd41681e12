// The page against a scripted main, for the states that a healthy game passes too quickly.

import { decode } from 'fast-png';
import { expect, inject, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../shared/ipc/settings.ts';
import type { Passage } from '../../shared/ipc/transit.ts';
import { changedShare, variety } from './pixels.ts';
import { openScripted } from './scripted.ts';
import { PATIENCE } from './window.ts';

const WALL = { x: 0.78, y: 0.25, radius: 0.2 };
const WORLD = { kind: 'world', player: 1, transit: 'tunnel', loggingOut: false } as const;
const HOLDING: Passage = {
  ...{ state: 'tunnel', cause: 'portal', trip: 1, lastsMs: null },
  ...{ awaiting: 'land', progress: null, problem: null },
};

test.skipIf(inject('shell').electron)(
  'a tunnel that holds moves, takes chat, shows progress and offers a way out (browser host only)',
  async () => {
    const view = await openScripted({
      screen: { kind: 'launcher' },
      bugReport: { kind: 'offered' },
    });
    const { page, show, hears } = view;
    const picture = async () => decode(await page.screenshot());
    await hears({ name: 'watch', showing: true });
    await page.getByRole('button', { name: 'Save a bug report' }).click();
    await hears({ name: 'ask-bug-report' });
    show({ bugReport: { kind: 'gathering' } });
    await hears({ name: 'save-bug-report', gpu: 'unknown' });

    show({ bugReport: null, screen: WORLD, passage: HOLDING });
    await page.waitForFunction(() => window.sceneStats);
    await expect.poll(async () => variety(await picture(), WALL), PATIENCE).toBeGreaterThan(40);
    const tunnel = await view.screenshot('tunnel');
    await expect
      .poll(async () => changedShare(tunnel, await picture(), WALL), PATIENCE)
      .toBeGreaterThan(0.5);
    await view.say('Still here.');
    await hears({ name: 'chat', text: 'Still here.' });

    show({ passage: { ...HOLDING, progress: 0.5 } });
    expect(await page.getByRole('status').textContent()).toContain('Loading the land');
    show({ passage: { ...HOLDING, problem: 'The server is silent.' } });
    expect(await page.getByRole('alert').textContent()).toBe('The server is silent.');
    await page.getByRole('button', { name: 'Log out' }).click();
    await hears({ name: 'log-out' });
    await page.getByRole('button', { name: 'Back to the launcher' }).click();
    await hears({ name: 'disconnect' });

    // A teleport that cuts in on a fade takes the tunnel on from where it had got to.
    const leaving = {
      ...HOLDING,
      cause: 'logout',
      state: 'tunnel-fade-out',
      lastsMs: 1e6,
    } as const;
    const canvas = page.locator('.portal canvas');
    show({ passage: leaving });
    await page.locator('[data-state=tunnel-fade-out]').waitFor();
    await canvas.evaluate((element) => void (element.getAnimations()[0].currentTime = 5e5));
    show({ passage: { ...leaving, state: 'tunnel-fade-in' } });
    await page.locator('[data-state=tunnel-fade-in]').waitFor();
    const opacity = await canvas.evaluate((element) => getComputedStyle(element).opacity);
    expect(Number(opacity)).toBeCloseTo(0.5, 1);

    // Only a calm tunnel keeps its size as it fades.
    const scale = () => canvas.evaluate((element) => Number(getComputedStyle(element).scale));
    expect(await scale()).toBeGreaterThan(1.2);
    show({ settings: { ...DEFAULT_SETTINGS, motion: 'reduced' } });
    show({ passage: leaving });
    await expect.poll(scale, PATIENCE).toBe(1);
    expect(view.complaints).toEqual([]);
  },
);
