// Runs before every test file, each of which has a process of its own. Only this folder's tests
// may see a developer's DATs.

import { expect } from 'vitest';

if (!/[\\/]tests[\\/]own-dats[\\/]/.test(expect.getState().testPath)) {
  delete process.env.ACDREAM_DAT_DIR;
}
