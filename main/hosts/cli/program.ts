import { Command, CommanderError } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import { versions } from '../store/versions.ts';
import { addBugReportCommand } from './bug-report-command.ts';
import { addCaptureCommand } from './capture/command.ts';
import { addDatCommand } from './dat/command.ts';
import { addDoctorCommand } from './doctor/command.ts';
import { addHeadlessCommand } from './headless-command.ts';
import type { Install } from './install.ts';
import { notice, ReaderGone } from './output.ts';
import { addPracticeCommand } from './practice-command.ts';
import { addRelayCommand } from './relay/command.ts';
import { addReplayCommand } from './replay-command.ts';
import { fromRetailFlags } from './retail-flags.ts';
import { addWindowAction } from './window-command.ts';

const EXAMPLES = `
Examples:
  acdream --practice                  play the practice world, which needs no game files
  acdream doctor --server HOST:PORT   see why a login fails
  acdream help headless               say more about one command`;

/** Without the window's action, commander names a mistyped command and suggests the nearest. */
export function buildProgram(install: Install, opensWindow = true): Command {
  const program = new Command('acdream')
    .description("A client for Asheron's Call. With no command, it opens the window.")
    .version(versions().acdream, '--version', 'print the version')
    .helpCommand(true)
    // In Electron, `process.exit` returns.
    .exitOverride()
    .enablePositionalOptions();
  addHeadlessCommand(program);
  addReplayCommand(program, install);
  addDoctorCommand(program, install);
  addBugReportCommand(program);
  addPracticeCommand(program);
  addDatCommand(program);
  addCaptureCommand(program);
  addRelayCommand(program);
  // Last, since a command inherits the settings that the program has when it is added.
  if (opensWindow) addWindowAction(program, install);
  return program.addHelpText('after', EXAMPLES);
}

export async function runCli(args: readonly string[], install: Install): Promise<void> {
  // A write that fails tells its own caller, which may have a player to log off before we exit.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  try {
    const namesCommand = /^(?!-|help$)/.test(args[0] ?? '-');
    await buildProgram(install, !namesCommand).parseAsync(fromRetailFlags(args), { from: 'user' });
  } catch (error) {
    if (error instanceof ReaderGone) return;
    if (error instanceof UserError) notice(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
  }
}
