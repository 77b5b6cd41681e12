// Says of each of a folder's DAT files whether it will do, from its header alone.

import { DatError } from '../../../dat-cache/container/dat-error.ts';
import { openOptionalDat, openRequiredDat } from '../../../dat-cache/container/dat-folder.ts';
import { DAT_KINDS } from '../../../dat-cache/container/layout.ts';
import { UserError } from '../../../shared/errors.ts';
import type { DatDiagnosis, DatFinding } from '../../../shared/ipc/views/launcher.ts';
import type { DatKind } from '../../../shared/records/kinds.ts';
import { namesIn } from '../store/files.ts';
import { resolveDatDir } from './dat-search.ts';

/** Of the last retail patch, which is what servers ask for unless they say otherwise. */
const LAST_ITERATIONS = { portal: 2072, cell: 982, language: 994, highres: 497 } as const;

function examine(dir: string, kind: DatKind): DatFinding {
  const name = DAT_KINDS[kind].fileName;
  try {
    const file = (kind === 'highres' ? openOptionalDat : openRequiredDat)(dir, kind);
    if (!file) return { name, state: 'absent', text: `${name} is optional: it sharpens textures.` };
    try {
      const [{ total }, last] = [file.iteration, LAST_ITERATIONS[kind]];
      if (total >= last) return { name, state: 'sound', text: `${name} is at iteration ${total}.` };
      const text = `${name} is at iteration ${total}, not the last retail patch's ${last}, so most servers will refuse it.`;
      return { name, state: 'outdated', text };
    } finally {
      file.close();
    }
  } catch (error) {
    if (!(error instanceof DatError)) throw error;
    return { name, state: error.problem === 'missing' ? 'missing' : 'faulty', text: error.message };
  }
}

function sumUp(dir: string, files: readonly DatFinding[]): string | undefined {
  const missing = files.filter(({ state }) => state === 'missing');
  const faulty = files.find(({ state }) => state === 'faulty');
  if (faulty || missing.length < 2 || namesIn(dir).length === 0)
    return (faulty ?? missing[0])?.text;
  const names = new Intl.ListFormat('en-GB').format(missing.map(({ name }) => name));
  return `${names} are missing from ${dir}.`;
}

/** `typed` is as for `resolveDatDir`. It never throws for anything that is wrong with the files. */
export function diagnoseDats(typed: string): DatDiagnosis {
  try {
    const dir = resolveDatDir(typed);
    const files = (Object.keys(DAT_KINDS) as DatKind[]).map((kind) => examine(dir, kind));
    return { dir, files, problem: sumUp(dir, files) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { dir: typed, files: [], problem: error.message };
  }
}
