import type { DatFinding } from '../../../../shared/ipc/views/launcher.ts';
import { diagnoseDats } from '../../launcher/dat-diagnosis.ts';
import { findDatFolders } from '../../launcher/dat-search.ts';
import { fault, ok, warning, type Verdict } from './verdict.ts';

const NAME_THE_FOLDER =
  "Give --dat-dir or ACDREAM_DAT_DIR the folder of an end-of-retail Asheron's Call, which has client_portal.dat, client_cell_1.dat and client_local_English.dat.";

function verdictOn({ state, text }: DatFinding): Verdict {
  switch (state) {
    case 'sound':
    case 'absent':
      return ok(text);
    case 'outdated':
      return warning(text, 'Use the files that your server names, which are mostly the last.');
    case 'missing':
      return fault(text, NAME_THE_FOLDER);
    case 'faulty':
      return fault(text, 'Replace it with a whole end-of-retail copy.');
  }
}

function checkFolder(typed: string): Verdict[] {
  const { dir, files, problem } = diagnoseDats(typed);
  // One sentence says it better than the same for each file.
  const nothingThere = files.every(({ state }) => state === 'missing' || state === 'absent');
  if (problem !== undefined && nothingThere) return [fault(problem, NAME_THE_FOLDER)];
  return [
    ok(`The DAT folder is ${dir}; "acdream dat check" reads it all.`),
    ...files.map(verdictOn),
  ];
}

/** The folder that is named, or else the launcher's, or else the first in a usual place. */
export function checkDats(named: string | undefined): Verdict[] {
  const dir = named || findDatFolders()[0];
  if (dir) return checkFolder(dir);
  const message = 'No DAT files were found. Servers need them, and the practice world does not.';
  return [warning(message, NAME_THE_FOLDER)];
}
