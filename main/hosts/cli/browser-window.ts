import { homedir } from 'node:os';
import { join } from 'node:path';
import { serveToBrowser, type BrowserHost } from '../browser/browser-host.ts';
import { loadPageFiles } from '../window/page-files.ts';
import type { Shell } from '../window/page-host.ts';
import { runWindow } from '../window/run-window.ts';
import type { Install } from './install.ts';
import { notice, printLine } from './output.ts';
import type { WindowOptions } from './window-options.ts';

async function openShell(install: Install): Promise<Shell> {
  const files = await loadPageFiles(await install.pageDir());
  const closed = Promise.withResolvers<undefined>();
  let serving: Promise<BrowserHost> | undefined;
  return {
    desktop: { picturesDir: () => join(homedir(), 'Pictures') },
    async show(pages) {
      const { url } = await (serving = serveToBrowser(pages, files));
      notice('Open this address in a browser to play. Ctrl+C here logs off and stops.');
      await printLine(url);
      await install.browse(url);
      await closed.promise;
    },
    async close() {
      await (await serving)?.close();
      closed.resolve(undefined);
    },
  };
}

export function runInBrowser(options: WindowOptions, install: Install): Promise<void> {
  return runWindow(options, () => openShell(install));
}
