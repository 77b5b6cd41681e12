// The checker of GitHub's workflows, which is no npm package.

import { join } from 'node:path';
import { once } from './once.js';
import { TOOLS } from './places.js';
import { fetchFromCondaForge, runStep, SetupError } from './processes.js';

const FOLDER = join(TOOLS, 'actionlint');

/** The one on the path, or else conda-forge's where there is a micromamba to fetch it. */
export async function findActionlint(): Promise<string | undefined> {
  if (runStep('actionlint', ['--version']).ok) return 'actionlint';
  try {
    await once(join(FOLDER, '.stamp'), 'actionlint', () => {
      const { ok, output } = fetchFromCondaForge(FOLDER, 'actionlint');
      if (!ok) throw new SetupError(output);
    });
    return join(FOLDER, 'bin', 'actionlint');
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return undefined;
  }
}
