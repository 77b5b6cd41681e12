// How the command line comes by a window, in a checkout and in an installed package.

import { ensurePage, ensureShell } from './bundling.js';
import {
  electronArguments,
  electronEnvironment,
  findElectron,
  hasDisplay,
  obtainElectron,
} from './electron-binary.js';
import { runAttached, SetupError } from './processes.js';

/** @import { Install, ShellOutcome } from '../../main/hosts/cli/install.ts' */

/** The exit code by which the shell says that it started, and has reported its own failure. */
const SHELL_FAILED = 1;
const ASKED_TO_STOP = [129, 130, 143];

/**
 * @param {readonly string[]} args
 * @returns {Promise<ShellOutcome>}
 */
async function runElectron(args) {
  if (!hasDisplay()) return { kind: 'unavailable', why: 'There is no display for Electron' };
  const electron = await obtainElectron('--browser skips this.');
  if ('why' in electron) return { kind: 'unavailable', why: electron.why };
  // On Windows, Electron quits if anything follows what looks like a URL, unless `--` came first.
  const all = [...electronArguments(await ensureShell()), '--', ...args];
  try {
    const code = await runAttached(electron.binary, all, { env: electronEnvironment() });
    // Anything else is Chromium giving up, as it does on a Linux that forbids its sandbox.
    if (code > SHELL_FAILED && !ASKED_TO_STOP.includes(code)) {
      return { kind: 'unavailable', why: `Electron stopped with code ${code}` };
    }
    process.exitCode = code;
    return { kind: 'closed' };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { kind: 'unavailable', why: error.message };
  }
}

/**
 * @param {readonly string[]} args
 * @param {(url: string) => Promise<void>} openBrowser
 * @returns {Install}
 */
export function installFor(args, openBrowser) {
  return {
    pageDir: ensurePage,
    runShell: () => runElectron(args),
    shellState: () => (hasDisplay() ? (findElectron() ? 'ready' : 'not-downloaded') : 'no-display'),
    browse: (url) => (hasDisplay() ? openBrowser(url) : Promise.resolve()),
  };
}
