import { Option, type Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import type { Install } from './install.ts';
import { notice, printLine } from './output.ts';
import { RETAIL_HELP } from './retail-flags.ts';
import { withPlayOptions, type WindowOptions } from './window-options.ts';

type Options = WindowOptions & { readonly browser?: boolean | undefined };

export async function openWindow(options: Options, install: Install): Promise<void> {
  const shell = options.browser
    ? ({ kind: 'unavailable', why: 'You chose --browser' } as const)
    : await install.runShell(options);
  if (shell.kind === 'closed') return;
  if (options.smokeTest && !options.browser) {
    process.exitCode = 1;
    return printLine(
      `Smoke test failed. ${shell.why}. With --browser, it tests a browser instead.`,
    );
  }
  notice(`${shell.why}, so the window is served on this computer's loopback address.`);
  await (await import('./browser-window.ts')).runInBrowser(options, install);
}

export function addWindowAction(program: Command, install: Install): void {
  withPlayOptions(program)
    .option('--browser', 'serve the window to a browser instead of opening Electron')
    .addOption(
      new Option('--smoke-test', 'draw the practice world, and exit with a verdict').conflicts(
        'server',
      ),
    )
    .option('--screenshot <file>', "where the smoke test's picture goes")
    .addOption(new Option('--log-in <password>').hideHelp())
    .helpOption('--help')
    .addHelpText('after', `\n${RETAIL_HELP}`)
    .allowExcessArguments()
    .action(async (options: Options) => {
      const [stray] = program.args;
      if (stray !== undefined)
        throw new UserError(`"${stray}" is not a command; --help lists them.`);
      if (options.screenshot !== undefined && !options.smokeTest)
        throw new UserError('--screenshot goes with --smoke-test.');
      await openWindow(options, install);
    });
}
