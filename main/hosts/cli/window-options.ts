import { Option, type Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import { PROBE_HELP } from '../../client/probes.ts';
import type { SettingsChanges } from '../store/settings-store.ts';
import { wholeNumber } from './whole-number.ts';

/** Where to play, as the window and `headless` both take it. */
export interface PlayOptions {
  readonly practice?: boolean;
  readonly server?: string;
  readonly account?: string;
  readonly datDir?: string;
  readonly quickPortals?: boolean;
  /** False with `--no-record`. */
  readonly record?: boolean;
}

export interface ReplayFlags {
  readonly datDir?: string | undefined;
  readonly session?: number | undefined;
  readonly at?: number;
}

export interface ReplayChoice extends Omit<ReplayFlags, 'at'> {
  readonly file: string;
  /** Where to stop. */
  readonly atMs?: number | undefined;
}

export interface WindowOptions extends PlayOptions {
  readonly replay?: ReplayChoice;
  /** From the retail flags, which log straight in. It is the password, or empty for a saved one. */
  readonly logIn?: string;
  readonly smokeTest?: boolean;
  readonly screenshot?: string;
}

export function settingsFrom({ quickPortals, record }: PlayOptions): SettingsChanges {
  return { quickPortals, recording: record === false ? false : undefined };
}

export function replayChoice(file: string, { datDir, session, at }: ReplayFlags): ReplayChoice {
  return { file, datDir, session, atMs: at === undefined ? undefined : at * 1000 };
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
    )
    .option('--quick-portals', 'leave portal space as soon as the world is ready')
    .option('--no-record', 'run without the flight recorder')
    .addHelpText('after', `\n${PROBE_HELP}`);
}

function seconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new UserError(`--at must be a number of seconds, such as 12.5, not "${text}".`);
}

export function withReplayOptions(command: Command): Command {
  return command
    .option('--dat-dir <folder>', "the folder of the DAT files; by default, the practice world's")
    .option('--at <seconds>', 'stop this far in', seconds)
    .option(
      '--session <number>',
      "which of a capture's sessions to play",
      wholeNumber('--session', 1, 2 ** 31),
    )
    .addHelpText('after', `\n${PROBE_HELP}`);
}
