import { UserError } from '../../../../shared/errors.ts';
import { hostContext } from '../../runtime/context.ts';
import type { Install } from '../install.ts';
import { jsonLine, printable, printLine } from '../output.ts';
import { checkDats } from './dats.ts';
import { checkCache, checkData } from './folders.ts';
import { checkRuntime, checkWindow } from './runtime.ts';
import { checkServer } from './server.ts';
import type { Verdict } from './verdict.ts';

export interface DoctorOptions {
  readonly server?: string;
  readonly datDir?: string;
  readonly json?: boolean;
}

const COLUMN = 9;

function describe(check: string, verdict: Verdict): string {
  const line = `${verdict.status.padEnd(COLUMN)}${check.padEnd(COLUMN)}${verdict.message}`;
  return 'remedy' in verdict ? `${line}\n${' '.repeat(2 * COLUMN)}To do: ${verdict.remedy}` : line;
}

function counted(count: number, noun: string): string {
  return `${count === 0 ? 'no' : count} ${noun}${count === 1 ? '' : 's'}`;
}

export async function reportOnInstall(options: DoctorOptions, install: Install): Promise<void> {
  const { server, datDir, json } = options;
  const { cacheDir, dataDir } = hostContext();
  const checks: Record<string, () => Verdict[] | Promise<Verdict[]>> = {
    runtime: checkRuntime,
    window: () => checkWindow(install),
    dats: () => checkDats(datDir),
    cache: () => checkCache(cacheDir),
    data: () => checkData(dataDir),
    server: () => (server === undefined ? [] : checkServer(server)),
  };
  const tally = { ok: 0, warning: 0, fault: 0 };
  for (const [check, run] of Object.entries(checks)) {
    for (const verdict of await run()) {
      tally[verdict.status]++;
      await printLine(json ? jsonLine({ check, ...verdict }) : printable(describe(check, verdict)));
    }
  }
  const { ok, warning: warnings, fault: faults } = tally;
  const sentence = `Found ${counted(faults, 'fault')} and ${counted(warnings, 'warning')}.`;
  if (json) await printLine(jsonLine({ summary: { ok, warnings, faults } }));
  if (faults > 0) throw new UserError(sentence);
  if (!json) await printLine(sentence);
}
