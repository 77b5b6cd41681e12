import type { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import type { Install } from './install.ts';
import { notice } from './output.ts';
import { withPlayOptions, type WindowOptions } from './window-options.ts';

type Options = WindowOptions & { readonly browser?: boolean | undefined };

export async function openWindow(options: Options, install: Install): Promise<void> {
  const shell = options.browser
    ? ({ kind: 'unavailable', why: 'You chose --browser' } as const)
    : await install.runShell();
  if (shell.kind === 'closed') return;
  notice(`${shell.why}, so the window is served on this computer's loopback address.`);
  await (await import('./browser-window.ts')).runInBrowser(options, install);
}

export function addWindowAction(program: Command, install: Install): void {
  withPlayOptions(program)
    .option('--browser', 'serve the window to a browser instead of opening Electron')
    .allowExcessArguments()
    .action(async (options: Options) => {
      const [stray] = program.args;
      if (stray !== undefined)
        throw new UserError(`"${stray}" is not a command; --help lists them.`);
      await openWindow(options, install);
    });
}
