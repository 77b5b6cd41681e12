import { spawn, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Set-up that cannot go on. Its message says what to do about it. */
export class SetupError extends Error {}

/** @param {string} text */
export function say(text) {
  process.stderr.write(`${text}\n`);
}

/**
 * Runs one step of set-up. Standard input and output belong to the command that follows it, so the
 * step gets neither, and what it printed is returned for the case that it failed.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runStep(command, args, options = {}) {
  const result = spawnSync(command, args, {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: 64 * 1024 * 1024,
    ...options,
  });
  const output = `${result.stdout ?? ''}${result.stderr ?? ''}${result.error?.message ?? ''}`;
  return { ok: result.status === 0, output: output.trim() };
}

/**
 * Runs the npm that started us. On Windows, `npm` itself is a batch file and needs a shell.
 * @param {string[]} args
 */
export function runNpm(args, cwd = ROOT) {
  const all = [...args, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js')
    ? runStep(process.execPath, [script, ...all], { cwd })
    : runStep('npm', all, { cwd, shell: process.platform === 'win32' });
}

/**
 * Replaces `folder` with an environment that has this package. It needs micromamba.
 * @param {string} folder
 * @param {string} spec
 */
export function fetchFromCondaForge(folder, spec) {
  rmSync(folder, { recursive: true, force: true });
  return runStep('micromamba', [
    ...['create', '--yes', '--quiet', '--prefix', folder],
    ...['--override-channels', '--channel', 'conda-forge', spec],
  ]);
}

/**
 * Runs a program on our own terminal, passes on requests to stop, and gives its exit code.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function runAttached(command, args, options = {}) {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  /** @type {NodeJS.Signals[]} */
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  // On Windows the console tells the child itself, and `kill` would end it before it logs off.
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => process.platform === 'win32' || child.kill(signal);
  for (const signal of signals) process.on(signal, forward);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`Can't run ${command}: ${error.message}`)));
    child.on('exit', (code, signal) => {
      for (const name of signals) process.off(name, forward);
      resolve(code ?? 128 + constants.signals[signal ?? 'SIGTERM']);
    });
  });
}
