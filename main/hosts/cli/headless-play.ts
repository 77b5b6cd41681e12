// Sets up `acdream headless`: where it plays, and the launch that it belongs to.

import { messageOf, UserError } from '../../../shared/errors.ts';
import type { Report } from '../../game/outlets.ts';
import { hostContext } from '../runtime/context.ts';
import { Launch } from '../runtime/launch.ts';
import { practiceDats, practicePlan, servePractice } from '../runtime/practice-host.ts';
import type { SessionPlan } from '../runtime/session.ts';
import { describeCrash } from '../store/bug-report-text.ts';
import { playScript } from './headless-player.ts';
import { printBugReport, printReport } from './report-output.ts';
import { settingsFrom, type PlayOptions } from './window-options.ts';

export interface HeadlessOptions extends PlayOptions {
  readonly character?: string;
  readonly create?: boolean;
  readonly capture?: string;
  readonly json?: boolean;
}

function serverPlan({
  server,
  account,
  character,
  datDir,
  create = false,
}: HeadlessOptions): SessionPlan {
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

export async function playHeadless(options: HeadlessOptions): Promise<void> {
  const plan = options.practice ? undefined : serverPlan(options);
  const launch = new Launch(hostContext(), settingsFrom(options));
  const tell = (report: Report): Promise<void> => {
    if (report.event === 'error') process.exitCode = 1;
    if (report.event !== 'bug-report') return printReport(report, options.json);
    return launch.saveBugReport().then(
      (path) => printBugReport(path, options.json),
      (error: unknown) => tell({ event: 'error', message: messageOf(error) }),
    );
  };
  const run = (plan: SessionPlan) =>
    playScript({ ...plan, capturePath: options.capture }, launch, tell);
  await launch.during(async () => {
    const crashed = launch.claimCrash();
    if (crashed) launch.context.onNotice(describeCrash(crashed));
    if (plan) return run(plan);
    const datDir = await practiceDats(launch.context);
    const host = await servePractice();
    await run(practicePlan(host, datDir, options.character)).finally(() => host.close());
  });
}
