import type { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import { serveToBrowser } from '../browser/browser-host.ts';
import { hostContext } from '../runtime/context.ts';
import { GameWindow } from '../window/game-window.ts';
import { loadPageFiles } from '../window/page-files.ts';
import type { Install } from './install.ts';
import { serveUntilInterrupted } from './interrupt.ts';
import { notice, printLine } from './output.ts';
import { withPlayOptions, type PlayOptions } from './window-options.ts';

async function runInBrowser(options: PlayOptions, install: Install): Promise<void> {
  const files = await loadPageFiles(await install.pageDir());
  const game = new GameWindow(hostContext(), options);
  const host = await serveToBrowser(game, files);
  const close = () => game.close().finally(() => host.close());
  await serveUntilInterrupted({ close }, async () => {
    notice('Open this address in a browser to play. Ctrl+C here logs off and stops.');
    await printLine(host.url);
    await install.browse(host.url);
  });
}

export function addWindowAction(program: Command, install: Install): void {
  withPlayOptions(program)
    .option('--browser', 'serve the window to a browser instead of opening Electron')
    .allowExcessArguments()
    .action(async (options: PlayOptions & { browser?: boolean }) => {
      const [stray] = program.args;
      if (stray !== undefined)
        throw new UserError(`"${stray}" is not a command; --help lists them.`);
      const shell = options.browser
        ? ({ kind: 'unavailable', why: 'You chose --browser' } as const)
        : await install.runShell();
      if (shell.kind === 'closed') return;
      notice(`${shell.why}, so the window is served on this computer's loopback address.`);
      await runInBrowser(options, install);
    });
}
