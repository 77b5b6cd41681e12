import { Command, Option } from 'commander';

/** Where to play, as the window and `headless` both take it. */
export interface PlayOptions {
  readonly practice?: boolean;
  readonly server?: string;
  readonly account?: string;
  readonly datDir?: string;
}

export function withPlayOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--practice', 'play the practice world, which needs no game files').conflicts(
        'server',
      ),
    )
    .option('--server <address>', 'host[:port], or a ws:// or wss:// address')
    .option('--account <name>', 'the account to log in to')
    .addOption(
      new Option('--dat-dir <folder>', 'the folder of your DAT files').env('ACDREAM_DAT_DIR'),
    );
}

/** Electron's arguments also hold the app's path and Chromium's own switches. */
export function parseWindowOptions(args: readonly string[]): PlayOptions {
  return withPlayOptions(new Command())
    .allowUnknownOption()
    .allowExcessArguments()
    .parse(args, { from: 'user' })
    .opts<PlayOptions>();
}
