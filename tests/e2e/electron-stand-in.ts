// Takes Electron's place for the built main bundle, in plain Node, and plays the part of the page.
// It refuses what Electron's documentation says that Electron refuses, and prints what it saw.

import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { runInNewContext } from 'node:vm';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { PORT_GRANT, PORT_REQUEST } from '../../shared/ipc/port.ts';

registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier === 'electron' ? import.meta.url : specifier, context),
});

const seen: Record<string, unknown> = {};
let ready = false;
let serve: (request: Request) => Response;

export const app = Object.assign(new EventEmitter(), {
  setPath(_: string, path: string) {
    assert(!ready, 'paths must be set before ready');
    assert(existsSync(path), 'a path must name a folder that exists');
  },
  whenReady: () => new Promise(setImmediate).then(() => (ready = true)),
  quit: () => app.emit('will-quit', { preventDefault() {} }),
  exit(code: number) {
    console.log(JSON.stringify(seen));
    process.exit(code);
  },
});
export const dialog = { showErrorBox() {} };
export const Menu = { setApplicationMenu() {}, buildFromTemplate() {} };
export const protocol = {
  registerSchemesAsPrivileged: () => assert(!ready, 'schemes must be registered before ready'),
  handle(_: string, handler: typeof serve) {
    assert(ready, 'protocol.handle needs ready');
    serve = handler;
  },
};
export const session = {
  get defaultSession() {
    assert(ready, 'a session needs ready');
    return { setPermissionCheckHandler() {}, setPermissionRequestHandler() {} };
  },
};

/** Main's end delivers nothing until it is started, and can transfer nothing. */
export class MessageChannelMain {
  readonly #channel = new MessageChannel();
  readonly port2 = this.#channel.port2;
  readonly port1 = Object.assign(new EventEmitter(), {
    start: () => this.#channel.port1.on('message', (data) => this.port1.emit('message', { data })),
    close: () => this.#channel.port1.close(),
    postMessage: (message: unknown, transfer?: unknown) => {
      assert(!transfer, 'only ports can be transferred');
      this.#channel.port1.postMessage(message);
    },
  });
}

/** The first page crashes on reaching the world. The next loads an asset, and is sent Ctrl+C. */
function play(port: MessagePort, crash?: () => void) {
  port.on('message', ({ kind, views, outcome }) => {
    if (kind === 'views' && views.screen?.transit === 'off') {
      if (crash) return crash();
      port.postMessage({ name: 'load-asset', id: 1, request: { kind: 'landscape' } });
    }
    if (kind !== 'asset') return;
    seen.texels = outcome.asset.textures.texels.constructor.name;
    process.emit('SIGINT');
  });
}

export class BrowserWindow {
  readonly webContents = Object.assign(new EventEmitter(), {
    ipc: new EventEmitter(),
    setWindowOpenHandler() {},
    reload: () => this.loadURL(this.#url),
  });
  readonly #preload: string;
  #url: string;

  constructor({ webPreferences: { preload, ...preferences } }) {
    assert(ready, 'a window needs ready');
    this.#preload = readFileSync(preload, 'utf8');
    seen.preferences = preferences;
  }

  isDestroyed = () => false;

  async loadURL(url: string) {
    const crash = this.#url
      ? undefined
      : () => this.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
    this.#url = url;
    const page = serve(new Request(url));
    const [, script] = /src="([^"]+)"/.exec(await page.text());
    seen.policy = page.headers.get('Content-Security-Policy');
    seen.script = serve(new Request(new URL(script, url))).headers.get('Content-Type');
    seen.outside = serve(new Request(new URL('../package.json', url))).status;

    // A sandboxed preload has no Node, and can require nothing but electron.
    const ipcRenderer = Object.assign(new EventEmitter(), {
      send: (channel: string) => this.webContents.ipc.emit(channel, { senderFrame }),
    });
    const senderFrame = {
      url,
      postMessage: (channel: string, _: unknown, ports: unknown) =>
        ipcRenderer.emit(channel, { ports }),
    };
    const messages = new EventEmitter();
    const window = {
      addEventListener: (name: string, listener: () => void) => messages.on(name, listener),
      postMessage: (data: string, _?: string, ports?: MessagePort[]) =>
        messages.emit('message', { source: window, data, ports }),
    };
    const require = (name: string) => (assert.equal(name, 'electron'), { ipcRenderer });
    runInNewContext(this.#preload, { window, require });
    messages.on('message', ({ data, ports }) => data === PORT_GRANT && play(ports[0], crash));
    window.postMessage(PORT_REQUEST);
  }
}
