import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

const ENTRY = join(import.meta.dirname, '../../main/hosts/cli/entry.ts');

export const spawnCli = (args: string[]) => spawn(process.execPath, [ENTRY, ...args]);

/** Runs the real command line to its end. */
export async function runCli(...args: string[]) {
  const child = spawnCli(args);
  child.stdin.end();
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}

export const jsonLines = (stdout: string) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
