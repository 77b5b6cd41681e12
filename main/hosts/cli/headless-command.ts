import type { Command } from 'commander';
import type { HeadlessOptions } from './headless-play.ts';
import { withErrorEvent } from './report-output.ts';
import { withPlayOptions } from './window-options.ts';

export function addHeadlessCommand(program: Command): void {
  withPlayOptions(program.command('headless'))
    .summary('play with no window, from a script')
    .description(
      'Play with no window. Each line of standard input is chat or a command, and /help lists those. It needs --practice, or else --server, --account, --character, --dat-dir and the password in ACDREAM_PASSWORD.',
    )
    .option('--character <name>', 'who to play; made for you on an account that has nobody')
    .option('--create', 'make the character if the account lacks it')
    .option('--capture <file>', 'record the traffic, less passwords, as a pcap')
    .option('--json', 'print one JSON object a line')
    .action((options: HeadlessOptions) =>
      withErrorEvent(options.json, async () => {
        await (await import('./headless-play.ts')).playHeadless(options);
      }),
    );
}
