import { serveToBrowser } from '../browser/browser-host.ts';
import { hostContext } from '../runtime/context.ts';
import { GameWindow } from '../window/game-window.ts';
import { loadPageFiles } from '../window/page-files.ts';
import type { Install } from './install.ts';
import { serveUntilInterrupted } from './interrupt.ts';
import { notice, printLine } from './output.ts';
import type { WindowOptions } from './window-options.ts';

export async function runInBrowser(options: WindowOptions, install: Install): Promise<void> {
  const files = await loadPageFiles(await install.pageDir());
  const game = new GameWindow(hostContext(), options);
  const host = await serveToBrowser(game, files);
  const close = () => game.close().finally(() => host.close());
  await serveUntilInterrupted({ close }, async () => {
    notice('Open this address in a browser to play. Ctrl+C here logs off and stops.');
    await printLine(host.url);
    await install.browse(host.url);
  });
}
