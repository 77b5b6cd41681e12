// The command line as `npm start` runs it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

export const BOOTSTRAP = join(import.meta.dirname, '../../scripts/bootstrap.js');

/** The developer's own settings must not reach the command. */
export const INHERITED = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(ACDREAM_|INIT_CWD$)/.test(name)),
);

/** On Windows, `stop` ends a command outright, since only a console can send Ctrl+C. */
export const CAN_INTERRUPT = process.platform !== 'win32';

function launch(args: string[], env: Record<string, string>) {
  const child = spawn(process.execPath, [BOOTSTRAP, 'start', ...args], {
    env: { ...INHERITED, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => {});
  return { child, ended: once(child, 'close').then(([code]) => ({ ...output, code })) };
}

/** Runs a command to its end, as if typed in the folder `cwd`. */
export function acdream(args: string[], cwd?: string) {
  const { child, ended } = launch(args, { INIT_CWD: cwd });
  child.stdin.end();
  return ended;
}

/** Starts a command that is stopped when the running test ends. */
export function start(args: string[], env: Record<string, string> = {}) {
  const { child, ended } = launch(args, env);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const stop = () => {
    child.kill('SIGINT');
    return ended;
  };
  onTestFinished(async () => void (await stop()));
  return {
    ended,
    stop,
    /** As a crash does. */
    kill() {
      child.kill('SIGKILL');
      return ended;
    },
    type: (text: string) => void child.stdin.write(text),
    /** As `head` does when it has seen enough. */
    stopReading: () => [child.stdout, child.stderr].forEach((stream) => stream.destroy()),
    finish(input = '') {
      child.stdin.end(input);
      return ended;
    },
    async nextLine() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`The command ended: ${(await ended).stderr}`);
      return value;
    },
  };
}

export const jsonLines = (stdout: string) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
