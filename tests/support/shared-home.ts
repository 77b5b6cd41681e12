// One player's folder for the whole run, so that the practice DATs are generated only once.
// ACDREAM_TEST_CACHE names a folder that keeps them, and the baked assets, between runs.

import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    home: string;
  }
}

export function setup(project: TestProject) {
  const home = mkdtempSync(join(tmpdir(), 'acdream-home-'));
  const kept = process.env.ACDREAM_TEST_CACHE;
  if (kept) {
    mkdirSync(kept, { recursive: true });
    symlinkSync(resolve(kept), join(home, 'cache'), 'junction');
  }
  project.provide('home', home);
  return () => rmSync(home, { recursive: true, force: true });
}
