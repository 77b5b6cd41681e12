// Electron's package comes without its binary, and importing the package would start a download.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runStep, say } from './processes.js';

const PACKAGE = join(ROOT, 'node_modules', 'electron');
const DOWNLOAD_LIMIT_S = 180;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The binary, if it has been downloaded. */
export function findElectron(): string | undefined {
  const pointer = join(PACKAGE, 'path.txt');
  if (!existsSync(pointer)) return undefined;
  const binary = join(PACKAGE, 'dist', readFileSync(pointer, 'utf8').trim());
  return existsSync(binary) ? binary : undefined;
}

/** Runs the package's `install-electron` command. */
export function downloadElectron(): string | undefined {
  say(`Downloading Electron, for at most ${DOWNLOAD_LIMIT_S} s. --browser skips this.`);
  runStep(process.execPath, [join(PACKAGE, 'install.js')], { timeout: DOWNLOAD_LIMIT_S * 1000 });
  return findElectron();
}

/** An inherited ELECTRON_RUN_AS_NODE would start plain Node instead of the shell. */
export function electronEnvironment(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value === undefined || name === 'ELECTRON_RUN_AS_NODE' ? [] : [[name, value]],
    ),
  );
}

/** The app's folder, and the switch without which Chromium refuses to run as root. */
export function electronArguments(): string[] {
  return process.getuid?.() === 0 ? [ROOT, '--no-sandbox'] : [ROOT];
}
