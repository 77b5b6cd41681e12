import { Option, type Command } from 'commander';
import type { Install } from '../install.ts';
import type { DoctorOptions } from './report.ts';

export function addDoctorCommand(program: Command, install: Install): void {
  program
    .command('doctor')
    .summary('check this install, and say what to do about each fault')
    .description(
      'Check the runtime, the window, your DAT files, the cache and data folders and perhaps a server, and say what to do about each fault. It changes nothing, and exits with 1 if there is a fault.',
    )
    .option('--server <address>', 'also see that this server answers, without logging in')
    .addOption(
      new Option('--dat-dir <folder>', 'the DAT folder; by default, any that can be found').env(
        'ACDREAM_DAT_DIR',
      ),
    )
    .option('--json', 'print one JSON object a line')
    .action(async (options: DoctorOptions) => {
      await (await import('./report.ts')).reportOnInstall(options, install);
    });
}
