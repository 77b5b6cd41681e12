// Recordings of clients on virtual time, and their replays, through real files.

import { join } from 'node:path';
import { Recorder } from '../../main/hosts/recording/recorder.ts';
import { Secrets } from '../../main/hosts/recording/secrets.ts';
import { Replay } from '../../main/hosts/replay/replay.ts';
import { openTape } from '../../main/hosts/replay/tape.ts';
import { versions } from '../../main/hosts/store/versions.ts';
import { seededRandom } from './network.ts';
import { Observer } from './observer.ts';
import type { Practice } from './practice.ts';
import type { Rig, Seat, Server } from './rig.ts';
import { tempDir } from './temp.ts';

export const PASSWORD = 'open sesame';

/** Connects a client whose every step is recorded, as a session's is. */
export function connectRecorded(rig: Rig, name: string, options = {}) {
  const seat: Seat = rig.connect(name, { password: PASSWORD });
  const { iterations, character } = rig.planFor(name);
  const path = join(tempDir(), `${name}.acrec`);
  const notices: string[] = [];
  const secrets = new Secrets(PASSWORD, (line) => seat.client.play?.effectOf(line));
  const recorder = new Recorder({
    path,
    header: {
      versions: versions(),
      startedAt: '',
      startMs: rig.nowMs,
      dats: rig.practice.identities,
      plan: { iterations, character },
    },
    secrets,
    onNotice: (text) => notices.push(text),
    ...options,
  });
  for (const [event, nowMs] of seat.journal) recorder.record(event, nowMs, []);
  const step = seat.client.step.bind(seat.client);
  seat.client.step = (event, nowMs) => {
    if (event.type === 'command' && event.command.name === 'chat')
      secrets.learn(event.command.text);
    const output = step(event, nowMs);
    recorder.record(event, nowMs, output.batches);
    return output;
  };
  return { seat, recorder, path, notices };
}

/** The same server, behind a network that loses a share of datagrams each way. */
export function lossy(server: Server, share: number): Server {
  const random = seededRandom(7);
  return {
    receive: (datagram, nowMs) => random() >= share && server.receive(datagram, nowMs),
    tick: (nowMs) => server.tick(nowMs).filter(() => random() >= share),
  };
}

export async function replayFile(
  path: string,
  { load, identities }: Pick<Practice, 'load' | 'identities'>,
  probes?,
) {
  const [observer, problems] = [new Observer(), [] as string[]];
  const replay = new Replay(openTape(path), {
    assets: { identities, load: async (request) => load(request) as never },
    probes,
    onProblem: (problem) => problems.push(problem),
  });
  await replay.playUntil(Infinity, (output) => observer.take(output));
  return { replay, observer, problems };
}
