import { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import { addCaptureCommand } from './capture/command.ts';
import { addDatCommand } from './dat/command.ts';
import { notice } from './output.ts';
import { addRelayCommand } from './relay/command.ts';

function buildProgram(): Command {
  const program = new Command('acdream').enablePositionalOptions();
  addDatCommand(program);
  addCaptureCommand(program);
  addRelayCommand(program);
  return program;
}

export async function runCli(args: readonly string[]): Promise<void> {
  // A reader such as `head` that has seen enough is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  try {
    await buildProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    notice(error.message);
    process.exitCode = 1;
  }
}
