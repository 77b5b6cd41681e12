import { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import { addBugReportCommand } from './bug-report-command.ts';
import { addCaptureCommand } from './capture/command.ts';
import { addDatCommand } from './dat/command.ts';
import { addHeadlessCommand } from './headless-command.ts';
import type { Install } from './install.ts';
import { notice, ReaderGone } from './output.ts';
import { addPracticeCommand } from './practice-command.ts';
import { addRelayCommand } from './relay/command.ts';
import { addReplayCommand } from './replay-command.ts';
import { addWindowAction } from './window-command.ts';

function buildProgram(install: Install): Command {
  const program = new Command('acdream')
    .description("A client for Asheron's Call. With no command, it opens the window.")
    .enablePositionalOptions();
  addHeadlessCommand(program);
  addReplayCommand(program, install);
  addBugReportCommand(program);
  addPracticeCommand(program);
  addDatCommand(program);
  addCaptureCommand(program);
  addRelayCommand(program);
  // Last, since a command inherits the settings that the program has when it is added.
  addWindowAction(program, install);
  return program;
}

export async function runCli(args: readonly string[], install: Install): Promise<void> {
  // A write that fails tells its own caller, which may have a player to log off before we exit.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  try {
    await buildProgram(install).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof ReaderGone) return;
    if (!(error instanceof UserError)) throw error;
    notice(error.message);
    process.exitCode = 1;
  }
}
