// Electron's entry module. It must not await at the top level: `ready` waits for it to finish.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, dialog, Menu, protocol } from 'electron';
import { messageOf } from '../../../shared/errors.ts';
import { APP_SCHEME } from '../../../shared/ipc/port.ts';
import { untilInterrupted } from '../cli/interrupt.ts';
import { notice } from '../cli/output.ts';
import { parseWindowOptions } from '../cli/window-options.ts';
import { hostContext } from '../runtime/context.ts';
import { GameWindow } from '../window/game-window.ts';
import { loadPageFiles } from '../window/page-files.ts';
import { openShell } from './shell.ts';

const dist = join(import.meta.dirname, '..');

function fail(error: unknown): void {
  notice(messageOf(error));
  dialog.showErrorBox('acdream has stopped', messageOf(error));
  app.exit(1);
}

async function start(): Promise<void> {
  const context = hostContext(pathToFileURL(join(dist, 'main', 'bake-worker.mjs')));
  const userData = join(context.cacheDir, 'shell');
  mkdirSync(userData, { recursive: true });
  app.setPath('userData', userData);
  const game = new GameWindow(context, parseWindowOptions(process.argv.slice(1)));

  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    game.close().then(() => app.exit(0), fail);
  });

  const [files] = await Promise.all([loadPageFiles(join(dist, 'renderer')), app.whenReady()]);
  // Electron's own handlers, which it has set by now, die of the second copy of one Ctrl+C.
  void untilInterrupted().then(() => app.quit());
  await openShell(game, files, join(dist, 'preload', 'index.cjs'));
}

protocol.registerSchemesAsPrivileged([
  { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
]);

// The default menu closes and reloads the window on keys that lie beside the movement keys. A Mac
// needs these two menus for quitting and pasting.
Menu.setApplicationMenu(
  process.platform === 'darwin'
    ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }])
    : null,
);

process.on('uncaughtException', fail);
start().catch(fail);
