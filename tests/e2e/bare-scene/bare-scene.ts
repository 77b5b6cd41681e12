import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'cbor-x';
import { decode } from 'fast-png';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { WorldScene } from '../../../renderer/scene/world-scene.ts';
import { ROOT } from '../../../scripts/setup/processes.js';
import type { Receipt } from '../../../shared/ipc/receipts.ts';
import { openTestPage } from '../../support/test-page.ts';

/** One browser for a file's tests. Gives the way to put a scene in it, on a source of assets. */
export function useBareScene() {
  let tab: Awaited<ReturnType<typeof openTestPage>>;
  let source;
  beforeAll(async () => {
    tab = await openTestPage(import.meta.dirname);
    await tab.page.exposeFunction('loadAsset', async (request) =>
      encode(await source(request)).toString('base64'),
    );
  });
  afterAll(() => tab?.close());

  return async (load) => {
    source = load;
    const { page, complaints } = tab;
    const scene = await page.evaluateHandle<WorldScene>(() => window['openScene']());
    onTestFinished(async () => {
      await scene.evaluate((own) => own.dispose());
      expect(complaints.splice(0)).toEqual([]);
    });
    await scene.evaluate((own) => own.setCovered(true));
    return {
      page,
      scene,
      complaints,
      send: (...receipts: Receipt[]) =>
        scene.evaluate(
          (own, receipts) => own.apply({ timeMs: performance.now(), receipts }),
          receipts,
        ),
      /** Once everything has loaded. Also kept under test-output, for looking at. */
      async picture(name: string) {
        const encoded = await scene.evaluate(async (own) => {
          do await own.whenViewReady();
          while (own.stats().pendingLoads > 0);
          return (await own.screenshot()).toBase64();
        });
        const png = Buffer.from(encoded, 'base64');
        mkdirSync(join(ROOT, 'test-output'), { recursive: true });
        writeFileSync(join(ROOT, 'test-output', `${name}.png`), png);
        return decode(png);
      },
    };
  };
}
