// Plays a script from standard input: each line when the last has finished, then a log-out.

import { UserError } from '../../../shared/errors.ts';
import type { Screen } from '../../../shared/ipc/views.ts';
import type { Report } from '../../game/outlets.ts';
import type { Launch } from '../runtime/launch.ts';
import { Session, type SessionPlan } from '../runtime/session.ts';
import { untilInterrupted } from './interrupt.ts';
import { scriptLines } from './script-lines.ts';

function problemOn(screen: Screen | undefined): string | undefined {
  if (screen?.kind === 'dropped') return `${screen.problem} Run the command again to reconnect.`;
  return screen && 'problem' in screen ? screen.problem : undefined;
}

export async function playScript(
  plan: SessionPlan,
  launch: Launch,
  onReport: (report: Report) => Promise<void>,
): Promise<void> {
  const finished = Promise.withResolvers<undefined>();
  let stepped = Promise.withResolvers<undefined>();
  /** In turn, since a bug report takes time to save. */
  let reporting = Promise.resolve();
  const session = await Session.open(plan, { ...launch.context, launch }, ({ views, reports }) => {
    for (const report of reports) {
      reporting = reporting
        .then(() => onReport(report))
        .then(() => {
          if (report.event === 'logged-out') finished.resolve(undefined);
        }, finished.reject);
    }
    const problem = problemOn(views.screen);
    if (problem) finished.reject(new UserError(problem));
    stepped.resolve(undefined);
    stepped = Promise.withResolvers();
  });

  session.prefer(launch.settings.current);

  const untilIdle = async () => {
    await reporting;
    while (!session.client.idle) await stepped.promise;
  };
  const feed = async () => {
    for await (const text of scriptLines(process.stdin)) {
      await untilIdle();
      session.command({ name: 'chat', text });
    }
    await untilIdle();
    session.command({ name: 'log-out' });
  };

  feed().catch(finished.reject);
  const interrupted = untilInterrupted().then(() => {
    throw new UserError('Interrupted, so the script was not finished.');
  });
  try {
    await Promise.race([finished.promise, interrupted]);
  } finally {
    process.stdin.destroy();
    await session.close();
    await reporting;
  }
}
