// The window, as main sees it. Its renderer is the test's.

import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { cancellable, needsReady, outside, rule, strict, tell } from './rules.ts';
import { handlersOf } from './session.ts';

export const windows = new EventEmitter();

const PREFERENCES = ['session', 'preload', 'sandbox', 'contextIsolation', 'spellcheck'];
const ports: Port[] = [];

/** It holds back what comes until it is started. */
class Port extends EventEmitter {
  readonly id = ports.push(this) - 1;
  #held: unknown[] | undefined = [];

  receive(data: unknown): void {
    if (this.#held) this.#held.push(data);
    else this.emit('message', { data, ports: [] });
  }

  start(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    setImmediate(() => held.forEach((data) => this.receive(data)));
  }

  postMessage(message: unknown, transfer: unknown[] = []): void {
    rule(transfer.length === 0, 'main can transfer nothing but ports');
    tell('message', this.id, message);
  }

  close(): void {
    tell('port-closed', this.id);
  }
}

export class MessageChannelMain {
  readonly port1 = new Port();
  readonly port2 = { peer: this.port1.id };
}

outside.post = (id: number, data: unknown) => ports[id].receive(data);
const dropPorts = () => ports.forEach((port) => (port.emit('close'), port.removeAllListeners()));

function contentsOf(preferences) {
  const handlers = handlersOf.get(preferences.session);
  rule(handlers, "a window must have the session that handles the page's scheme");
  rule(!handlers.spellChecks, 'the spell checker downloads a dictionary');
  const contents = Object.assign(new EventEmitter(), {
    ipc: new EventEmitter(),
    setWindowOpenHandler: (handler: () => object) => void (outside.openWindow = handler),
    capturePage: async () => ({ toPNG: () => Buffer.from('the whole window') }),
  });
  const prevented = (name: string, details: object, ...args: unknown[]) => {
    const event = cancellable(details);
    contents.emit(name, event, ...args);
    return event.defaultPrevented;
  };
  Object.assign(outside, {
    openWindow: () => ({ action: 'allow' }),
    navigate: (url: string) =>
      !prevented('will-frame-navigate', { url }) && !prevented('will-navigate', { url }),
    /** Says whether the page gets the key. */
    press: (input: object) => !prevented('before-input-event', {}, { type: 'keyDown', ...input }),
    log: (level: string, message: string) => contents.emit('console-message', { level, message }),
    failPreload: (message: string) =>
      contents.emit('preload-error', {}, preferences.preload, new Error(message)),
    permit: async (permission: string) =>
      handlers.check(contents, permission) ||
      new Promise((answer) => handlers.request(contents, permission, answer)),
    async fetch(url: string) {
      const response = await handlers.schemes.get(url.split(':')[0])?.(new Request(url));
      const { status, headers } = response;
      return { status, headers: Object.fromEntries(headers), body: await response.bytes() };
    },
    /** From a frame at `url`, or with none from one that has since gone. */
    send(channel: string, url?: string) {
      const postMessage = (answer: string, _: unknown, given: { peer: number }[]) =>
        tell('ipc', answer, ...given.map(({ peer }) => peer));
      contents.ipc.emit(channel, { senderFrame: url ? { url, postMessage } : null });
    },
  });
  return contents;
}

export class BrowserWindow extends EventEmitter {
  readonly #contents: ReturnType<typeof contentsOf>;
  #destroyed = false;
  #fullScreen = false;
  #inCrash = false;

  constructor({ webPreferences: preferences, ...options }) {
    super();
    needsReady('a window');
    const unknown = Object.keys(preferences).filter((name) => !PREFERENCES.includes(name));
    rule(unknown.length === 0, `webPreferences.${unknown[0]} is unknown to the stand-in`);
    rule(preferences.sandbox && preferences.contextIsolation, 'the page must be confined');
    rule(preferences.preload.endsWith('.cjs'), 'a sandboxed preload is one CommonJS file');
    rule(options.name || !options.windowStatePersistence, "a window's state is kept by its name");
    this.#contents = contentsOf(preferences);
    windows.once('close-all', () => this.#destroy());
    Object.assign(outside, {
      closeWindow: () => this.#destroy(),
      endSession: () => this.emit('session-end', { reasons: ['shutdown'] }),
      isFullScreen: () => this.#fullScreen,
      crash: () => this.#crash(),
    });
    tell('window', options, readFileSync(preferences.preload, 'utf8'));
  }

  get webContents() {
    return this.#whileAlive(strict('webContents', this.#contents));
  }

  isDestroyed = () => this.#destroyed;
  isFullScreen = () => this.#whileAlive(this.#fullScreen);
  setFullScreen = (on: boolean) => void (this.#fullScreen = this.#whileAlive(on));
  close = () => this.#whileAlive(setImmediate(() => this.#destroy()));

  async loadURL(url: string) {
    rule(!this.#inCrash, 'navigating inside render-process-gone can crash main');
    tell('load', this.#whileAlive(url));
  }

  #whileAlive<Value>(value: Value): Value {
    if (this.#destroyed) throw new TypeError('Object has been destroyed');
    return value;
  }

  #crash(): void {
    dropPorts();
    this.#inCrash = true;
    this.#contents.emit('render-process-gone', {}, { reason: 'crashed', exitCode: 11 });
    this.#inCrash = false;
  }

  #destroy(): void {
    if (this.#destroyed) return;
    this.#destroyed = true;
    dropPorts();
    this.emit('closed');
    windows.emit('all-closed');
  }
}
