// The command line as `npm start` runs it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

const BOOTSTRAP = join(import.meta.dirname, '../../scripts/bootstrap.js');

/** Stopped when the running test ends. */
export function start(args: string[], env: Record<string, string>) {
  const child = spawn(process.execPath, [BOOTSTRAP, 'start', ...args], {
    env: { ...process.env, ACDREAM_DAT_DIR: undefined, ACDREAM_NET_DROP_PCT: undefined, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([code]) => ({ ...output, code }));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const stop = () => {
    child.kill('SIGINT');
    return ended;
  };
  onTestFinished(async () => void (await stop()));
  return {
    ended,
    stop,
    finish(input: string | Uint8Array = '') {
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
