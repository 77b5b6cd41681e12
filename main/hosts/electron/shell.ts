// The sandboxed window, the session that serves it, and its port.

import { join } from 'node:path';
import { app, BrowserWindow, dialog, MessageChannelMain, screen, session } from 'electron';
import type { Session, WebContents } from 'electron';
import { APP_SCHEME, PAGE_URL, PORT_GRANT, PORT_REQUEST } from '../../../shared/ipc/port.ts';
import { loadPageFiles, type PageFiles } from '../window/page-files.ts';
import type { PageHost, Shell } from '../window/page-host.ts';
import { systemKeystore } from './keystore.ts';

/** A page that crashes more often than this is given up, which logs the player off. */
const CRASHES = { most: 3, withinMs: 60_000 };

/** It lives in memory, so that clients don't fight over the locks in Chromium's folders. */
function confinedSession(files: PageFiles): Session {
  const confined = session.fromPartition('page');
  confined.protocol.handle(APP_SCHEME, ({ url }) => {
    const file = url.startsWith(PAGE_URL) ? files.get(url.slice(PAGE_URL.length)) : undefined;
    return file
      ? new Response(file.body, { headers: file.headers })
      : new Response(null, { status: 404 });
  });
  confined.setPermissionCheckHandler(() => false);
  confined.setPermissionRequestHandler((_, __, answer) => answer(false));
  // Or else Chromium downloads a dictionary.
  confined.setSpellCheckerEnabled(false);
  return confined;
}

function makeWindow(files: PageFiles, preload: string): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'acdream',
    // Electron restores the last size, place and mode under this name, onto a screen that exists.
    name: 'game',
    windowStatePersistence: true,
    width: Math.min(1280, room.width),
    height: Math.min(760, room.height),
    minWidth: 640,
    minHeight: 480,
    backgroundColor: '#14202b',
    webPreferences: {
      session: confinedSession(files),
      preload,
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  const contents = window.webContents;
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-navigate', (event) => {
    if (event.url !== PAGE_URL) event.preventDefault();
  });
  contents.on('before-input-event', (event, { type, key, alt, isAutoRepeat }) => {
    if (type !== 'keyDown' || key !== 'Enter' || !alt) return;
    event.preventDefault();
    if (!isAutoRepeat) window.setFullScreen(!window.isFullScreen());
  });
  return window;
}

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

/** Resolves when the window has closed. It has no menu to reload it from, so we do that. */
function keepShowing(window: BrowserWindow, onFault: (text: string) => void): Promise<void> {
  const contents = window.webContents;
  let crashesMs: number[] = [];
  // Unlike `reload`, this works before a first page has arrived.
  const load = () => window.loadURL(PAGE_URL).catch((error: unknown) => onFault(String(error)));
  return new Promise((resolve, reject) => {
    window.on('closed', () => resolve());
    // When Windows shuts down, nothing else tells us.
    window.on('session-end', () => resolve());
    contents.on('preload-error', (_, __, { message }) => onFault(`The preload failed: ${message}`));
    contents.on('console-message', ({ level, message }) => {
      if (level === 'error') onFault(`The page said: ${message}`);
    });
    contents.on('render-process-gone', (_, { reason }) => {
      if (reason === 'clean-exit') return;
      onFault(`The window's page stopped (${reason}).`);
      const nowMs = performance.now();
      crashesMs = [...crashesMs.filter((atMs) => nowMs - atMs < CRASHES.withinMs), nowMs];
      if (crashesMs.length > CRASHES.most) return reject(new Error('The window keeps crashing.'));
      // Navigating from inside this event can take main down too.
      setImmediate(() => window.isDestroyed() || void load());
    });
    void load();
  });
}

export async function openShell(dist: string): Promise<Shell> {
  const [files] = await Promise.all([loadPageFiles(join(dist, 'renderer')), app.whenReady()]);
  const window = makeWindow(files, join(dist, 'preload', 'index.cjs'));
  return {
    desktop: {
      keystore: systemKeystore(),
      picturesDir: () => app.getPath('pictures'),
      capture: async () => (await window.webContents.capturePage()).toPNG(),
      async pickFolder(title, defaultPath) {
        const { filePaths } = await dialog.showOpenDialog(window, {
          ...{ title, defaultPath },
          // Wine's folders are hidden, or inside an app.
          properties: ['openDirectory', 'showHiddenFiles', 'treatPackageAsDirectory'],
        });
        return filePaths[0];
      },
    },
    show(pages, onFault) {
      grantPorts(window.webContents, pages);
      return keepShowing(window, onFault);
    },
    close() {
      if (!window.isDestroyed()) window.close();
    },
  };
}
