// Chromium as the stand-in's renderer. The built preload runs in a world of its own, as it does in
// Electron, and the built page has only what main's protocol handler gives it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'cbor-x';
import type { Page } from 'playwright-core';
import { ROOT } from '../../../scripts/setup/processes.js';
import { PAGE_URL } from '../../../shared/ipc/port.ts';
import { spareTheDriver } from '../sparing.ts';
import { viewOf } from '../view.ts';
import type { App } from './app.ts';

/** Chromium can't be taught a scheme, so this one stands for ours. It never reaches the network. */
const SHOWN_URL = 'https://app.test/';
const WORLD = 'preload';
const CBOR_SOURCE = readFileSync(join(ROOT, 'node_modules/cbor-x/dist/index-no-eval.min.js'));

/** It runs in the preload's world, which has no Node and can require nothing but electron. */
function sandbox(preload: (require: (name: string) => object) => void) {
  const { CBOR, toTest } = globalThis;
  const listeners = new Map();
  const channels = new Map();
  const out = (...call) => toTest(CBOR.encode(call).toBase64());
  // Main posts before it hands the other end over.
  const channelOf = (id: number) => {
    if (!channels.has(id)) channels.set(id, new MessageChannel());
    return channels.get(id);
  };
  const heard = {
    ipc(name: string, id: number) {
      const { port1, port2 } = channelOf(id);
      port1.onmessage = ({ data }) => out('post', id, data);
      listeners.get(name)?.({ ports: [port2] });
    },
    message: (id: number, data: unknown) => channelOf(id).port1.postMessage(data),
  };
  globalThis.fromTest = (text: string) => {
    const [event, ...args] = CBOR.decode(Uint8Array.fromBase64(text));
    heard[event](...args);
  };
  const ipcRenderer = {
    on: (channel: string, listener: () => void) => listeners.set(channel, listener),
    send: (channel: string) => out('send', channel, location.href),
  };
  try {
    preload((name) => {
      if (name === 'electron') return { ipcRenderer };
      throw new Error(`module not found: ${name}`);
    });
  } catch (error) {
    out('failPreload', error.message);
  }
}

async function connect(app: App, page: Page): Promise<void> {
  const [, preload] = await app.until('window');
  const tools = await page.context().newCDPSession(page);
  let contextId: number;
  tools.on('Runtime.bindingCalled', ({ payload, executionContextId }) => {
    contextId = executionContextId;
    const [name, ...args] = decode(Buffer.from(payload, 'base64'));
    if (name === 'send') args[1] = args[1].replace(SHOWN_URL, PAGE_URL);
    app.cause(name, ...args);
  });
  for (const event of ['ipc', 'message']) {
    app.events.on(event, (...args) => {
      const expression = `fromTest('${encode([event, ...args]).toString('base64')}')`;
      // A page that has gone hears nothing.
      tools.send('Runtime.evaluate', { contextId, expression }).catch(() => {});
    });
  }
  await tools.send('Page.enable');
  await tools.send('Runtime.enable');
  await tools.send('Runtime.addBinding', { name: 'toTest', executionContextName: WORLD });
  await tools.send('Page.addScriptToEvaluateOnNewDocument', {
    worldName: WORLD,
    source: `${CBOR_SOURCE}\n;(${sandbox})((require) => {${preload}\n});`,
  });
}

/** Shows the nth page that the app loads. */
export async function render(app: App, page: Page, nth = 1) {
  const [url] = (await app.until('load', nth)) as [string];
  await connect(app, page);
  await page.route(`${SHOWN_URL}**`, async (route) => {
    const asked = route.request().url().replace(SHOWN_URL, PAGE_URL);
    const file = await app.ask('fetch', asked).catch(() => undefined);
    await (file ? route.fulfill({ ...file, body: Buffer.from(file.body) }) : route.abort());
  });
  page.on('console', (line) => app.cause('log', line.type(), line.text()));
  page.on('pageerror', ({ message }) => app.cause('log', 'error', `Uncaught ${message}`));
  const view = viewOf(page);
  await page.addInitScript(spareTheDriver);
  await page.goto(url.replace(PAGE_URL, SHOWN_URL));
  return view;
}
