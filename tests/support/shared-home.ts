// One player's folder for the whole run, so that the practice DATs are generated only once.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    home: string;
  }
}

export function setup(project: TestProject) {
  const home = mkdtempSync(join(tmpdir(), 'acdream-home-'));
  project.provide('home', home);
  return () => rmSync(home, { recursive: true, force: true });
}
