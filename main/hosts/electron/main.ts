// Electron's entry module, which runs the whole command line. It must not await at the top level:
// `ready` waits for it to finish.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, protocol, shell } from 'electron';
import { messageOf } from '../../../shared/errors.ts';
import { APP_SCHEME } from '../../../shared/ipc/port.ts';
import type { Install } from '../cli/install.ts';
import { notice } from '../cli/output.ts';
import { runCli } from '../cli/program.ts';
import { ownArguments } from '../cli/shell-arguments.ts';
import { hostContext } from '../runtime/context.ts';
import { runWindow } from '../window/run-window.ts';
import { setMenu } from './menu.ts';
import { openShell } from './shell.ts';

const dist = join(import.meta.dirname, '..');
const args = ownArguments(process.argv, process.defaultApp);
let watched = false;

/** A dialog waits for a click, so only someone at a window gets one. */
function fail(error: unknown): void {
  notice(messageOf(error));
  if (watched) dialog.showErrorBox('acdream has stopped', messageOf(error));
  // `exit` returns, and the command's own end may call it again.
  process.exitCode = 1;
  app.exit(1);
}

const install: Install = {
  pageDir: () => Promise.resolve(join(dist, 'renderer')),
  browse: (url) => app.whenReady().then(() => shell.openExternal(url)),
  async runShell(options) {
    watched = !options.smokeTest;
    if (options.smokeTest) process.off('uncaughtException', fail);
    await runWindow(options, () => openShell(dist)).catch(fail);
    return { kind: 'closed' };
  },
};

function start(): Promise<void> {
  // On Windows this folder holds the key to saved passwords, so clients share it and it is no cache.
  const { dataDir, cacheDir } = hostContext();
  const userData = join(args.includes('--smoke-test') ? cacheDir : dataDir, 'shell');
  mkdirSync(userData, { recursive: true, mode: 0o700 });
  app.setPath('userData', userData);
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  setMenu();
  // Or else a few resets of the graphics driver leave the page without WebGL until we restart.
  app.disableDomainBlockingFor3DAPIs();

  // We exit when the command has ended and logged off, so a request to quit is passed on to it.
  app.on('window-all-closed', () => undefined);
  app.on('will-quit', (event) => {
    if (process.emit('SIGINT', 'SIGINT')) event.preventDefault();
  });
  return runCli(args, install);
}

process.on('uncaughtException', fail);
// Unlike Node, Electron would only warn, and leave the player waiting.
process.on('unhandledRejection', (error) => {
  throw error;
});
Promise.try(start).then(() => app.exit(Number(process.exitCode ?? 0)), fail);
