import type { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import { hostContext } from '../runtime/context.ts';
import { printBugReport, withErrorEvent } from './report-output.ts';

async function save(wanted: string | undefined, json: boolean | undefined): Promise<void> {
  const [{ Launches }, { SettingsStore }, { saveBugReport }] = await Promise.all([
    import('../store/launches.ts'),
    import('../store/settings-store.ts'),
    import('../store/bug-report.ts'),
  ]);
  const { dataDir, onNotice } = hostContext();
  const launches = new Launches(dataDir);
  const ids = launches.withFiles();
  const launch =
    wanted ?? ids.findLast((id) => launches.filesOf(id, 'recordings').length > 0) ?? ids.at(-1);
  if (launch === undefined || !ids.includes(launch)) {
    throw new UserError(
      `${dataDir} has no recording or log${wanted ? ` of the run ${wanted}` : ''}.`,
    );
  }
  const settings = new SettingsStore(dataDir, {}, onNotice).current;
  await printBugReport(await saveBugReport(dataDir, launch, { settings }), json);
}

export function addBugReportCommand(program: Command): void {
  program
    .command('bugreport')
    .description('save a bug report of an earlier run')
    .argument('[run]', 'as a crash notice names it; by default, the last that was recorded')
    .option('--json', 'print one JSON object a line')
    .action((run: string | undefined, { json }: { json?: boolean }) =>
      withErrorEvent(json, () => save(run, json)),
    );
}
