// The Chromium that window tests drive where there is no Electron.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runStep, say, SetupError } from './processes.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'];

function onPath(command: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

function findBrowser(): string | undefined {
  const windowsFolders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
    (name) => process.env[name] ?? [],
  );
  return [
    ...COMMANDS.flatMap(onPath),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...windowsFolders.flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]),
  ].find(existsSync);
}

function installChromium(): string | undefined {
  if (process.getuid?.() !== 0 || !onPath('apt-get').some(existsSync)) return undefined;
  say("Installing Debian's chromium for the window tests.");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runStep('apt-get', ['update'], { env });
  const packages = ['chromium', 'fonts-dejavu-core'];
  const install = runStep('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], {
    env,
  });
  if (!install.ok) say(install.output);
  return findBrowser();
}

export function ensureBrowser(): string {
  const chosen = process.env.ACDREAM_TEST_BROWSER;
  if (chosen && !existsSync(chosen)) {
    throw new SetupError(`ACDREAM_TEST_BROWSER names ${chosen}, which does not exist.`);
  }
  const browser = chosen || (findBrowser() ?? installChromium());
  if (browser) return browser;
  throw new SetupError(
    'The window tests need Chromium, Chrome or Edge: install one (on Debian, `sudo apt-get install chromium`), or set ACDREAM_TEST_BROWSER to its path.',
  );
}
