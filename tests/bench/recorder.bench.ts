// One client's events in a town full of running, jumping, talking players are kept. They are then
// stepped through a fresh client with and without the recorder, and the file is replayed.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { AssetService } from '../../dat-cache/asset-service.ts';
import { Client } from '../../main/client/client.ts';
import { Recorder } from '../../main/hosts/recording/recorder.ts';
import { Secrets } from '../../main/hosts/recording/secrets.ts';
import { Replay } from '../../main/hosts/replay/replay.ts';
import { openTape } from '../../main/hosts/replay/tape.ts';
import { versions } from '../../main/hosts/store/versions.ts';
import { withPractice } from '../support/baking.ts';
import { seededRandom } from '../support/network.ts';
import { Rig } from '../support/rig.ts';
import { median } from './median.ts';

const PLAYERS = 30;
const PLAY_S = 40;
const ROUNDS = 5;

function busyTown(practice) {
  const rig = new Rig(practice);
  const seats = Array.from({ length: PLAYERS }, (_, index) => rig.connect(`Player ${index}`));
  rig.until(() => seats.every(({ client }) => client.idle));
  const random = seededRandom(3);
  for (let second = 0; second < PLAY_S; second++) {
    for (const seat of seats) {
      // Mostly in circles, which keeps everyone in town.
      const turn = random() < 0.3 ? 0 : random() < 0.8 ? 1 : -1;
      if (random() < 0.7) seat.steer({ forward: Number(random() < 0.85), turn });
      if (random() < 0.05) seat.command({ name: 'chat', text: '/jump' });
      if (random() < 0.03) seat.command({ name: 'chat', text: `Selling a sword for ${random()}` });
      seat.receipts.length = 0;
    }
    rig.run(1);
  }
  // A session's clock is in whole milliseconds.
  const journal = seats[0].journal.map(([event, nowMs]) => [event, Math.ceil(nowMs)] as const);
  return {
    journal,
    plan: rig.planFor('Player 0'),
    seconds: rig.nowMs / 1000,
    client: seats[0].client,
  };
}

export const measure = () =>
  withPractice(async (practice) => {
    const { home, datDir, library } = practice;
    const { journal, plan, seconds, client } = busyTown(practice);
    const path = join(home, 'town.acrec');
    const { iterations, character } = plan;
    const header = {
      versions: versions(),
      startedAt: '',
      startMs: 0,
      dats: library.identities(),
      plan: { iterations, character },
    };

    /** Both runs read the clock as often, so that its own cost cancels out. */
    const run = (recorder?: Recorder) => {
      const fresh = new Client(plan, 0);
      let [stepMs, afterMs] = [0, 0];
      for (const [event, nowMs] of journal) {
        const startMs = performance.now();
        const { batches } = fresh.step(event, nowMs);
        const steppedMs = performance.now();
        recorder?.record(event, nowMs, batches);
        afterMs += performance.now() - steppedMs;
        stepMs += steppedMs - startMs;
      }
      recorder?.close();
      return { stepMs, afterMs };
    };
    const rounds = Array.from({ length: ROUNDS }, () => ({
      plain: run(),
      recorded: run(
        new Recorder({
          path,
          header,
          secrets: new Secrets(plan.password),
          onNotice: console.error,
        }),
      ),
    }));

    const assets = await AssetService.open({ datDir, cacheDir: home, onNotice: console.error });
    // The first round bakes the assets, which the median leaves out.
    const replays = [];
    while (replays.length < ROUNDS) {
      const before = process.threadCpuUsage();
      const options = { assets, onProblem: console.error, viewless: true };
      const replay = new Replay(openTape(path), options);
      await replay.playUntil(Infinity, () => {});
      const { user, system } = process.threadCpuUsage(before);
      replays.push({ cpuS: (user + system) / 1e6, identical: replay.identical });
    }
    await assets.close();

    const total = ({ stepMs, afterMs }) => stepMs + afterMs;
    return {
      players: PLAYERS,
      entities: client.stats.entities,
      datagramsPerS: client.stats.datagramsReceived / seconds,
      unrecordedMsPerS: median(rounds.map(({ plain }) => total(plain))) / seconds,
      recordedMsPerS: median(rounds.map(({ recorded }) => total(recorded))) / seconds,
      recorderPct: median(
        rounds.map(
          ({ plain, recorded }) => (100 * (recorded.afterMs - plain.afterMs)) / plain.stepMs,
        ),
      ),
      mbPerHour: (statSync(path).size / 1e6 / seconds) * 3600,
      replayTimesRealTime: seconds / median(replays.map(({ cpuS }) => cpuS)),
      replayIdentical: Number(replays.every(({ identical }) => identical)),
    };
  });
