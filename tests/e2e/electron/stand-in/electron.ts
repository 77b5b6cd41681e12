// The module `electron`, as far as main may use it. Importing any other name is a SyntaxError.

import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import {
  beforeReady,
  cancellable,
  leave,
  machine,
  needsReady,
  outside,
  rule,
  state,
  strict,
  tell,
} from './rules.ts';
import { windows } from './window.ts';

export { safeStorage } from './safe-storage.ts';
export { protocol, session } from './session.ts';
export { BrowserWindow, MessageChannelMain } from './window.ts';

const ready = Promise.withResolvers<void>();
let menuSet = false;
let quitting = false;
let exitCode = 0;

export const app = strict(
  'app',
  Object.assign(new EventEmitter(), {
    disableDomainBlockingFor3DAPIs: () => beforeReady('disableDomainBlockingFor3DAPIs'),
    whenReady: () => ready.promise,
    getPath: (name: string) => rule(false, `a test must keep out of the player's ${name}`),
    setPath(name: string, path: string) {
      beforeReady('setPath');
      rule(isAbsolute(path) && existsSync(path), 'setPath needs a folder that exists');
      tell('path', name, path);
    },
    /** It returns, and a later call replaces the code. */
    exit(code = 0) {
      exitCode = code;
      state.exiting = true;
      setTimeout(() => process.send({ event: 'exit', args: [] }, () => leave(exitCode)));
    },
  }),
);

export function becomeReady(): void {
  rule(menuSet, 'the default menu closes the window on Ctrl+W');
  state.ready = true;
  ready.resolve();
}

function finishQuitting(): void {
  const event = cancellable();
  app.emit('will-quit', event);
  quitting = false;
  if (!event.defaultPrevented) leave(0);
}

windows.on('all-closed', () => {
  if (state.exiting) return;
  if (quitting || !app.emit('window-all-closed')) finishQuitting();
});

/** As Cmd+Q does, and Ctrl+C at a terminal. */
outside.quit = () => {
  quitting = true;
  if (!windows.emit('close-all')) finishQuitting();
};

export const Menu = strict('Menu', {
  buildFromTemplate: (template: object[]) => JSON.parse(JSON.stringify(template)),
  setApplicationMenu(menu: object[] | null) {
    menuSet = true;
    tell('menu', menu);
  },
});

export const screen = strict('screen', {
  getPrimaryDisplay: () => (needsReady('screen'), { workAreaSize: machine.workArea }),
});

export const dialog = strict('dialog', {
  showErrorBox: (title: string, text: string) => tell('error-box', title, text),
  showOpenDialog(_: unknown, options: { defaultPath?: string }) {
    rule(options.defaultPath, 'without a defaultPath, a dialog opens in Downloads');
    tell('open-dialog', options);
    return new Promise((resolve) => {
      outside.pick = (...filePaths) => resolve({ canceled: !filePaths.length, filePaths });
    });
  },
});

export const shell = strict('shell', {
  openExternal: async (url: string) => (needsReady('openExternal'), tell('external', url)),
});
