// Electron's package comes without its binary, and importing the package would start a download.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from './dependencies.js';
import { contentsOf, once } from './once.js';
import { IS_CHECKOUT, TOOLS } from './places.js';
import { ROOT, runStep, say, SetupError } from './processes.js';
import { MANIFEST } from './sources.js';

const VERSION = MANIFEST.devDependencies.electron;
const HOLDER = IS_CHECKOUT ? ROOT : join(TOOLS, 'electron');
const PACKAGE = join(HOLDER, 'node_modules', 'electron');
const DOWNLOAD_LIMIT_S = 180;

export function hasDisplay() {
  return process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The binary, if it has been downloaded. */
export function findElectron() {
  const name = contentsOf(join(PACKAGE, 'path.txt'))?.trim();
  const version = contentsOf(join(PACKAGE, 'dist', 'version'))?.trim();
  if (!name || version?.replace(/^v/, '') !== VERSION) return undefined;
  const binary = join(PACKAGE, 'dist', name);
  return existsSync(binary) ? binary : undefined;
}

/** Runs the package's `install-electron` command. */
function download() {
  const startMs = performance.now();
  const { output } = runStep(process.execPath, [join(PACKAGE, 'install.js')], {
    timeout: DOWNLOAD_LIMIT_S * 1000,
  });
  if (findElectron()) return;
  const late = performance.now() - startMs >= DOWNLOAD_LIMIT_S * 1000;
  throw new SetupError(
    late ? 'it took too long' : (/^\w*Error: (.*)/m.exec(output)?.[1] ?? output),
  );
}

/**
 * Downloads it if need be. `why` is a sentence without its full stop.
 * @param {string} [wayOut] What the player can do instead of waiting.
 * @returns {Promise<{ binary: string } | { why: string }>}
 */
export async function obtainElectron(wayOut = '') {
  let cause = 'its binary is missing';
  try {
    if (!findElectron()) {
      say(`Downloading Electron ${VERSION}, for at most ${DOWNLOAD_LIMIT_S} s. ${wayOut}`.trim());
      if (!IS_CHECKOUT) {
        const install = () => installPackages(HOLDER, { electron: VERSION });
        await once(join(HOLDER, '.stamp'), VERSION, install);
      }
      download();
    }
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    cause = error.message.split('\n', 1).join('');
  }
  const binary = findElectron();
  return binary ? { binary } : { why: `Electron could not be downloaded (${cause})` };
}

/**
 * An inherited ELECTRON_RUN_AS_NODE would start plain Node instead of the shell.
 * @returns {Record<string, string>}
 */
export function electronEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value === undefined || name === 'ELECTRON_RUN_AS_NODE' ? [] : [[name, value]],
    ),
  );
}

/** The app's folder, and the switch without which Chromium refuses to run as root. */
export function electronArguments(app = ROOT) {
  return process.getuid?.() === 0 ? [app, '--no-sandbox'] : [app];
}
