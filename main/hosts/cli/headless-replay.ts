// Replays a file with no window, and says whether it came out the same.

import { setImmediate as breathe } from 'node:timers/promises';
import { inspect } from 'node:util';
import { AssetService } from '../../../dat-cache/asset-service.ts';
import { UserError } from '../../../shared/errors.ts';
import { TICK_MS } from '../../../shared/ipc/receipts.ts';
import type { Report } from '../../game/outlets.ts';
import { resolveDatDir } from '../launcher/dat-search.ts';
import { Replay } from '../replay/replay.ts';
import { openTape } from '../replay/tape.ts';
import { hostContext } from '../runtime/context.ts';
import { Launch } from '../runtime/launch.ts';
import { practiceDats } from '../runtime/practice-host.ts';
import { untilInterrupted } from './interrupt.ts';
import { jsonLine, printLine } from './output.ts';
import { printReport } from './report-output.ts';
import type { ReplayChoice } from './window-options.ts';

/** Between which output is written, and Ctrl+C is heard. */
const SLICE_TICKS = 300;

interface Output {
  readonly json: boolean | undefined;
  readonly why: string | undefined;
}

async function play(replay: Replay, untilMs: number, json: boolean | undefined): Promise<void> {
  const interrupted = untilInterrupted().then(() => true);
  while (!replay.finished && replay.atMs < untilMs) {
    const reports: Report[] = [];
    const lastTick = replay.client.ticks + SLICE_TICKS;
    await replay.playUntil(
      untilMs,
      (output) => reports.push(...output.reports),
      () => replay.client.ticks >= lastTick,
    );
    for (const report of reports) await printReport(report, json);
    if (await Promise.race([interrupted, breathe(false)])) {
      throw new UserError('Interrupted, so the replay was not finished.');
    }
  }
}

function summary(
  { client, entities, identical, firstDifferingTick }: Replay,
  problems: string[],
  json = false,
) {
  const { ticks } = client;
  if (json) {
    return jsonLine({
      event: 'replayed',
      entities,
      identical,
      ticks,
      firstDifferingTick,
      problems,
    });
  }
  const verdict =
    identical === null
      ? 'A capture has no receipts to compare.'
      : `The receipts are ${identical ? 'identical to' : 'not the same as'} the recorded ones${identical && problems.length > 0 ? ', as far as it was played' : ''}.`;
  return `Replayed ${((ticks * TICK_MS) / 1000).toFixed(1)} s, ending with ${entities} entities. ${verdict}`;
}

export async function replayHeadless(choice: ReplayChoice, { json, why }: Output): Promise<void> {
  const tape = openTape(choice.file, choice.session);
  const launch = new Launch(hostContext());
  const { context, probes } = launch;
  await launch.during(async () => {
    const datDir =
      choice.datDir === undefined ? await practiceDats(context) : resolveDatDir(choice.datDir);
    const assets = await AssetService.open({ ...context, datDir });
    try {
      const problems: string[] = [];
      const onProblem = (problem: string) => {
        problems.push(problem);
        context.onNotice(problem);
      };
      const replay = new Replay(tape, { assets, probes, onProblem, viewless: true });
      await play(replay, choice.atMs ?? Infinity, json);
      for (const report of why === undefined ? [] : replay.explain(why)) {
        await printReport(report, json);
      }
      if (replay.failure) context.onNotice(inspect(replay.failure.error));
      if (replay.identical === false || replay.failure) process.exitCode = 1;
      await printLine(summary(replay, problems, json));
    } finally {
      await assets.close();
    }
  });
}
