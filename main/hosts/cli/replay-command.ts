import type { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import type { Install } from './install.ts';
import { withErrorEvent } from './report-output.ts';
import { openWindow } from './window-command.ts';
import { replayChoice, withReplayOptions, type ReplayFlags } from './window-options.ts';

interface Options extends ReplayFlags {
  readonly browser?: boolean;
  readonly headless?: boolean;
  readonly json?: boolean;
  readonly why?: string;
}

export function addReplayCommand(program: Command, install: Install): void {
  withReplayOptions(program.command('replay'))
    .argument('<file>', "an .acrec recording, a bug report's zip, a pcap or a pcapng")
    .description('replay a recording, a bug report or a packet capture')
    .option('--browser', 'serve the window to a browser instead of opening Electron')
    .option('--headless', 'replay with no window, as fast as it goes')
    .option('--json', 'print one JSON object a line; implies --headless')
    .option('--why <name or guid>', 'explain one entity at the end; implies --headless')
    .action(async (file: string, options: Options) => {
      const { browser, headless, json, why } = options;
      const replay = replayChoice(file, options);
      if (!headless && !json && why === undefined) {
        // A file that can't be replayed is refused here, before any window opens.
        (await import('../replay/tape.ts')).openTape(file, replay.session);
        return openWindow({ replay, browser }, install);
      }
      await withErrorEvent(json, async () => {
        if (browser) throw new UserError('--browser opens a window, so it cannot be headless too.');
        await (await import('./headless-replay.ts')).replayHeadless(replay, { json, why });
      });
    });
}
