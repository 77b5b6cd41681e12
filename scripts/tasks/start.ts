import type { Install, ShellOutcome } from '../../main/hosts/cli/install.ts';
import { runCli } from '../../main/hosts/cli/program.ts';
import { ensurePage, ensureShell } from '../setup/bundles.ts';
import {
  downloadElectron,
  electronArguments,
  electronEnvironment,
  findElectron,
  hasDisplay,
} from '../setup/electron.ts';
import { runAttached, say } from '../setup/processes.js';

/** The exit code by which the shell says that it started, and has reported its own failure. */
const SHELL_FAILED = 1;
const ASKED_TO_STOP = [129, 130, 143];

async function runElectron(args: readonly string[]): Promise<ShellOutcome> {
  if (!hasDisplay()) return { kind: 'unavailable', why: 'There is no display for Electron' };
  const binary = findElectron() ?? downloadElectron();
  if (!binary) return { kind: 'unavailable', why: 'Electron could not be downloaded' };
  await ensureShell();
  const code = await runAttached(binary, [...electronArguments(), ...args], {
    env: electronEnvironment(),
  });
  // Anything else is Chromium giving up, as it does on a Linux that forbids its sandbox.
  if (code > SHELL_FAILED && !ASKED_TO_STOP.includes(code)) {
    return { kind: 'unavailable', why: `Electron stopped with code ${code}` };
  }
  process.exitCode = code;
  return { kind: 'closed' };
}

async function browse(url: string): Promise<void> {
  if (!hasDisplay() || !process.stdout.isTTY) return;
  const { default: open } = await import('open');
  await open(url).catch(() => say('No browser would open.'));
}

export function run(args: readonly string[]): Promise<void> {
  // npm moves to the project's root, but paths in the arguments are meant from where it was typed.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  const checkout: Install = { pageDir: ensurePage, runShell: () => runElectron(args), browse };
  return runCli(args, checkout);
}
