import type { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import { ensurePracticeDats } from '../../practice/world/index.ts';
import { hostContext } from '../runtime/context.ts';
import { practicePlan, PREPARING_PRACTICE, servePractice } from '../runtime/practice-host.ts';
import type { SessionPlan } from '../runtime/session.ts';
import { playScript } from './headless-player.ts';
import { progressMeter } from './output.ts';
import { printReport } from './report-output.ts';
import { withPlayOptions, type PlayOptions } from './window-options.ts';

interface Options extends PlayOptions {
  readonly character?: string;
  readonly create?: boolean;
  readonly capture?: string;
  readonly json?: boolean;
}

function serverPlan({ server, account, character, datDir, create = false }: Options): SessionPlan {
  const password = process.env.ACDREAM_PASSWORD;
  if (server && account && character && datDir && password) {
    return { server, account, password, datDir, character: { name: character, create } };
  }
  if (!server) throw new UserError('Say where to play: --practice, or --server ADDRESS.');
  const missing = Object.entries({
    '--account': account,
    '--character': character,
    '--dat-dir': datDir,
    'the password in ACDREAM_PASSWORD': password,
  }).flatMap(([name, value]) => (value ? [] : name));
  throw new UserError(
    `Playing on a server also needs ${new Intl.ListFormat('en-GB').format(missing)}.`,
  );
}

async function play(options: Options): Promise<void> {
  const context = hostContext();
  const run = (plan: SessionPlan) =>
    playScript({ ...plan, capturePath: options.capture }, context, (report) => {
      if (report.event === 'error') process.exitCode = 1;
      return printReport(report, options.json);
    });
  if (!options.practice) return run(serverPlan(options));

  const datDir = await ensurePracticeDats(context.cacheDir, progressMeter(PREPARING_PRACTICE));
  const host = await servePractice();
  await run(practicePlan(host, datDir, options.character)).finally(() => host.close());
}

export function addHeadlessCommand(program: Command): void {
  withPlayOptions(program.command('headless'))
    .description('play with no window, taking chat lines and commands from standard input')
    .option('--character <name>', 'who to play; made for you on an account that has nobody')
    .option('--create', 'make the character if the account lacks it')
    .option('--capture <file>', 'record the traffic, less the password, as a pcap')
    .option('--json', 'print one JSON object a line')
    .action(async (options: Options) => {
      try {
        await play(options);
      } catch (error) {
        if (options.json && error instanceof UserError) {
          // The failure stands even when nobody is left to read of it.
          await printReport({ event: 'error', message: error.message }, true).catch(
            () => undefined,
          );
        }
        throw error;
      }
    });
}
