import { openBrowser, runCli } from '../../main/hosts/cli/index.ts';
import { installFor } from '../setup/install.js';

export function run(args: readonly string[]): Promise<void> {
  // npm moves to the project's root, but paths in the arguments are meant from where it was typed.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  return runCli(args, installFor(args, openBrowser));
}
