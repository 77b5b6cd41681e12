// Starts the built bundles on the stand-in for Electron, and is the world around them.

import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { cpSync, mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import { ROOT } from '../../../scripts/setup/processes.js';
import { PAGE_URL, PORT_REQUEST } from '../../../shared/ipc/port.ts';
import { INHERITED } from '../../support/cli.ts';
import { eventually } from '../../support/loopback.ts';
import type { machine } from './stand-in/rules.ts';

const MACHINE: typeof machine = {
  platform: process.platform,
  keyring: 'open',
  workArea: { width: 1920, height: 1040 },
  packaged: true,
};

let installed: string | undefined;

/** As the packages lay it out, but with a folder for the archive. */
function install(): string {
  const resources = mkdtempSync(join(inject('home'), 'resources-'));
  const copy = (part: string, to: string) =>
    cpSync(join(ROOT, 'dist', part), join(resources, to, 'dist', part), { recursive: true });
  for (const part of ['main', 'preload', 'renderer']) copy(part, 'app.asar');
  copy('main', 'app.asar.unpacked');
  symlinkSync(join(ROOT, 'node_modules'), join(resources, 'node_modules'), 'junction');
  return join(resources, 'app.asar/dist/main/electron.mjs');
}

interface Options extends Partial<typeof machine> {
  readonly env?: Record<string, string>;
}

export function startApp(args: string[], home: string, { env, ...differences }: Options = {}) {
  const child = fork(
    join(import.meta.dirname, 'stand-in/binary.ts'),
    [(installed ??= install()), ...args],
    {
      ...{ serialization: 'advanced', silent: true, execArgv: [], cwd: home },
      env: {
        ...{ ...INHERITED, ...env, ACDREAM_HOME: home, HOME: home, APPDATA: home },
        STAND_IN_MACHINE: JSON.stringify({ ...MACHINE, ...differences }),
      },
    },
  );
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ ...output, code }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    expect((await ended).stderr).not.toContain("Electron's rule");
  });

  const events = new EventEmitter();
  const history = new Map<string, unknown[][]>();
  const told = (event: string) => history.get(event) ?? [];
  child.on('message', ({ event, args }: { event: string; args: unknown[] }) => {
    if (!/^(message|answer)/.test(event)) history.set(event, [...told(event), args]);
    events.emit(event, ...args);
  });
  const unlessEnded = <Value>(work: Promise<Value>) =>
    Promise.race([work, ended.then(({ stderr }) => Promise.reject(new Error(`Ended: ${stderr}`)))]);
  let lastId = 0;
  /** It is lost if the app has ended. */
  const cause = (name: string, ...args: unknown[]) =>
    void child.send({ id: ++lastId, name, args }, () => {});

  return {
    ended,
    events,
    told,
    cause,
    /** The arguments of the nth such event, once it has come. */
    async until(event: string, nth = 1) {
      while (told(event).length < nth) await unlessEnded(once(events, event));
      return told(event)[nth - 1];
    },
    async ask(name: string, ...args: unknown[]) {
      cause(name, ...args);
      return (await unlessEnded(once(events, `answer ${lastId}`)))[0];
    },
  };
}

export type App = ReturnType<typeof startApp>;

/** Is the nth page that the app loads, and draws nothing. */
export async function blankPage(app: App, nth = 1) {
  await app.until('load', nth);
  const [views, chat] = [{} as Record<string, never>, [] as string[]];
  const granted = app.told('ipc').length + 1;
  app.events.on('message', (_, message) => {
    Object.assign(views, message.views);
    chat.push(...(message.lines ?? []).map(({ text }) => text));
  });
  app.cause('send', PORT_REQUEST, PAGE_URL);
  const [, port] = await app.until('ipc', granted);
  const send = (command: object) => app.cause('post', port, command);
  const reaches = (kind: string) => eventually(() => views.screen?.kind === kind);
  return { views, chat, send, reaches };
}
