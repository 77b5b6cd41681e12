// Finds or installs what shows the window, and builds what it shows. It never downloads Electron.

import type { TestProject } from 'vitest/node';
import { ensureBrowser } from '../../scripts/setup/browser.ts';
import { findElectron, hasDisplay } from '../../scripts/setup/electron-binary.js';
import { runStep, SetupError } from '../../scripts/setup/processes.js';

declare module 'vitest' {
  interface ProvidedContext {
    /** With a `problem`, the window tests fail with it and the other tests still run. */
    shell: { electron?: string; browser?: string; problem?: string };
  }
}

function findShell() {
  const electron = hasDisplay() ? findElectron() : undefined;
  try {
    return electron ? { electron } : { browser: ensureBrowser() };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { problem: error.message };
  }
}

export function setup(project: TestProject) {
  // In a process of its own, since vitest's NODE_ENV would make it a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  const build = runStep(process.execPath, ['scripts/bootstrap.js', 'build'], { env });
  project.provide('shell', build.ok ? findShell() : { problem: build.output });
}
