import { join } from 'node:path';
import { FILE_NAMES, generatePracticeDats } from './generate.ts';
import { keepFiles } from './store.ts';
import { GENERATOR_VERSION, WORLD_SEED } from './version.ts';

export { generatePracticeDats };

/** The folder of practice DATs under `cacheDir`. Progress is reported only if they must be built. */
export function ensurePracticeDats(
  cacheDir: string,
  onProgress: (fraction: number) => void,
): Promise<string> {
  return keepFiles(join(cacheDir, 'practice-dats'), {
    version: GENERATOR_VERSION,
    seed: WORLD_SEED,
    fileNames: FILE_NAMES,
    write: (dir) => generatePracticeDats(dir, onProgress),
  });
}
