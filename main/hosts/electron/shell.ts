// The sandboxed window, the scheme that serves it, and its port.

import { BrowserWindow, MessageChannelMain, protocol, session, type WebContents } from 'electron';
import { APP_SCHEME, PORT_GRANT, PORT_REQUEST } from '../../../shared/ipc/port.ts';
import { notice } from '../cli/output.ts';
import type { PageFiles } from '../window/page-files.ts';
import type { PageHost } from '../window/page-host.ts';

const PAGE_URL = `${APP_SCHEME}://app/`;
const PERMISSIONS = new Set(['pointerLock', 'fullscreen']);
/** A page that keeps crashing is given up, which logs the player off. */
const MAX_RELOADS = 3;

function grantPorts(contents: WebContents, pages: PageHost): void {
  contents.ipc.on(PORT_REQUEST, ({ senderFrame }) => {
    if (senderFrame?.url !== PAGE_URL) return;
    const { port1: ours, port2: theirs } = new MessageChannelMain();
    const listener = pages.attach({
      post: (message) => ours.postMessage(message),
      close: () => ours.close(),
    });
    ours.on('message', ({ data }) => listener.onMessage(data));
    ours.on('close', () => listener.onClose());
    ours.start();
    senderFrame.postMessage(PORT_GRANT, null, [theirs]);
  });
}

/** The window has no menu to reload it from, and the character is still in the world. */
function surviveCrashes(window: BrowserWindow): void {
  let reloads = 0;
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return;
    notice(`The window's page stopped (${reason}).`);
    setImmediate(() => {
      if (window.isDestroyed()) return;
      if (reloads++ < MAX_RELOADS) window.webContents.reload();
      else window.destroy();
    });
  });
}

/** Call once the app is ready. */
export async function openShell(pages: PageHost, files: PageFiles, preload: string): Promise<void> {
  protocol.handle(APP_SCHEME, ({ url }) => {
    const file = url.startsWith(PAGE_URL) ? files.get(url.slice(PAGE_URL.length)) : undefined;
    return file
      ? new Response(file.body, { headers: file.headers })
      : new Response(null, { status: 404 });
  });
  session.defaultSession.setPermissionCheckHandler((_, name) => PERMISSIONS.has(name));
  session.defaultSession.setPermissionRequestHandler((_, name, answer) =>
    answer(PERMISSIONS.has(name)),
  );

  const window = new BrowserWindow({
    title: 'acdream',
    width: 1280,
    height: 760,
    minWidth: 640,
    minHeight: 480,
    backgroundColor: '#14202b',
    webPreferences: { preload, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  const contents = window.webContents;
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-navigate', (event) => {
    if (event.url !== PAGE_URL) event.preventDefault();
  });
  contents.on('preload-error', (_, __, error) => notice(`The preload failed: ${error.message}`));
  grantPorts(contents, pages);
  surviveCrashes(window);
  await window.loadURL(PAGE_URL);
}
