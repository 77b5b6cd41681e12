import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Probes } from '../../../../main/client/probes.ts';
import { Replay } from '../../../../main/hosts/replay/replay.ts';
import { lengthMsOf, openTape } from '../../../../main/hosts/replay/tape.ts';
import { PracticeServer } from '../../../../main/practice/server/practice-server.ts';
import { SPAWN } from '../../../../main/practice/world/content.ts';
import { hex } from '../../../../shared/hex.ts';
import { playerDescription } from '../../../support/plain-sheet.ts';
import { usePractice } from '../../../support/practice.ts';
import { actorAt, fromSpawn, PuppetServer } from '../../../support/puppet-server.ts';
import { connectRecorded, lossy, replayFile } from '../../../support/recording.ts';
import { endpointOptions, Rig, type Seat } from '../../../support/rig.ts';

const practice = usePractice();
const teleloc = ({ cell, origin }) => `@teleloc ${hex(cell)} ${origin.join(' ')}`;

function shortWalk(prepare: (seat: Seat) => void = () => {}) {
  const rig = new Rig(practice);
  const ann = connectRecorded(rig, 'Ann');
  prepare(ann.seat);
  rig.until(() => ann.seat.client.idle);
  ann.seat.type('/run 2', '/jump', '/wait 1');
  ann.recorder.close();
  return ann;
}

test('ten minutes of two-client play with teleports and 10% loss replay identically', async () => {
  const rig = new Rig(practice, lossy(new PracticeServer(endpointOptions()), 0.1));
  const players = ['Ann', 'Bob'].map((name) => connectRecorded(rig, name));
  const [ann, bob] = players.map(({ seat }) => seat);
  rig.until(() => ann.client.idle && bob.client.idle);
  const places = [fromSpawn([0, -700, 0]), fromSpawn([-800, -900, 0]), SPAWN];
  for (let round = 0; rig.nowMs < 600_000; round++) {
    bob.steer({ forward: 1, turn: round % 2 ? 1 : -1 });
    ann.type(`/face ${round * 70}`, '/run 4', '/jump', `round ${round}`);
    bob.steer();
    for (const seat of [ann, bob]) seat.type(teleloc(places[round % places.length]), '/wait 8');
  }

  for (const { seat, recorder, path } of players) {
    recorder.close();
    const tunnels = seat.reports.filter(
      ({ event, state }) => event === 'transit' && state === 'tunnel',
    );
    expect(tunnels.length).toBeGreaterThan(10);
    expect(seat.client.stats.resendRequests).toBeGreaterThan(20);
    expect(seat.trailOf((seat === ann ? bob : ann).guid).length).toBeGreaterThan(300);

    const { replay, observer, problems } = await replayFile(path, practice);
    expect(problems).toEqual([]);
    expect(replay.identical).toBe(true);
    expect(JSON.stringify(observer.receipts) === JSON.stringify(seat.receipts)).toBe(true);
    expect(observer.reports).toEqual(seat.reports);
    expect(observer.views).toEqual(seat.views);
  }
});

test('with an un-hide lost, /why names the Hidden bit and its message, live and in a replay', async () => {
  const rig = new Rig(practice, new PuppetServer());
  const { seat, recorder, path } = connectRecorded(rig, 'Ann');
  const [player, other] = [
    actorAt(0x50000001, SPAWN, 1),
    actorAt(0x50000002, fromSpawn([3, 0, 0])),
  ];
  rig.until(() => rig.server.connected);
  rig.server.say(playerDescription(player.name), {
    name: 'PlayerCreate',
    fields: { guid: player.guid },
  });
  rig.server.say(player.creation(), other.creation(), other.setPortalSpace(false));
  rig.until(() => seat.client.idle && seat.shown.has(other.guid));
  rig.server.say(other.setPortalSpace(true));
  other.setPortalSpace(false);
  rig.run(2);
  recorder.close();

  seat.type(`/why ${other.name}`);
  const live = seat.reports.findLast(({ event }) => event === 'why');
  expect(live).toMatchObject({
    guid: other.guid,
    drawn: false,
    reason: expect.stringMatching(/Hidden.*SetState/),
  });

  const lines: string[] = [];
  const probes = new Probes((line) => lines.push(line));
  probes.command(`visgate ${hex(other.guid)}`);
  const { replay } = await replayFile(path, practice, probes);
  expect(replay.identical).toBe(true);
  expect(replay.explain(hex(other.guid))).toMatchObject([{ drawn: false, reason: live.reason }]);
  expect(lines.findLast((line) => line.startsWith('[vis-state]'))).toMatch(/guid=0x50000002/);
});

test('on other DATs, they and the first tick that differs are named, and the replay goes on', async () => {
  const { path, seat } = shortWalk();
  const identities = { ...practice.identities, 'client_cell_1.dat': 'another' };
  const load = (request) =>
    request.kind === 'motion' ? ({ ok: false, reason: 'absent' } as const) : practice.load(request);
  const { replay, problems } = await replayFile(path, { identities, load });
  const tick = replay.firstDifferingTick;
  expect(problems).toEqual([
    expect.stringMatching(
      /^The DATs don't match the recording's: client_cell_1.dat \([^)]*here: another\)\.$/,
    ),
    expect.stringContaining(`at tick ${tick},`),
  ]);
  expect(replay).toMatchObject({ identical: false, client: { ticks: seat.client.ticks } });

  const assets = { identities, load: async (request) => load(request) as never };
  const upToThen = new Replay(openTape(path), { assets, onProblem() {} });
  await upToThen.playUntil(
    Infinity,
    () => {},
    () => upToThen.client.ticks === tick - 1,
  );
  expect(upToThen.identical).toBe(true);
  upToThen.close();
});

test('an asset that failed for the player fails in the replay too', async () => {
  const { path } = shortWalk((seat) => {
    seat.load = (request) =>
      request.kind === 'motion'
        ? { ok: false, reason: 'the disk hiccuped' }
        : practice.load(request);
  });
  expect((await replayFile(path, practice)).replay.identical).toBe(true);
});

test('a recorded crash ends its replay, which can still be asked why', async () => {
  const { path, seat } = shortWalk();
  const ticks = seat.client.ticks;
  const failingAt = async (tick: number) => {
    const problems: string[] = [];
    const tape = openTape(path);
    const replay = new Replay(tape, {
      assets: { identities: practice.identities, load: async (request) => practice.load(request) },
      onProblem: (problem) => problems.push(problem),
    });
    const step = replay.client.step.bind(replay.client);
    let stepsLeft = tape.entries().toArray().length;
    replay.client.step = (event, nowMs) => {
      if (--stepsLeft === 0 || replay.client.ticks === tick) throw new Error('a bug');
      return step(event, nowMs);
    };
    await replay.playUntil(Infinity, () => {});
    expect(problems[0]).toMatch(/^The client failed at tick \d+: a bug/);
    expect(replay.explain('Ann')).toMatchObject([{ event: 'why' }]);
    return replay;
  };
  expect(await failingAt(Infinity)).toMatchObject({ finished: true, identical: true });
  // The recorded client lived through this one.
  expect(await failingAt(ticks - 9)).toMatchObject({ finished: true, identical: false });
});

// The practice world and the rules move on, so its receipts need not be the same.
test('a version 1 recording still plays to its end', async () => {
  const path = join(import.meta.dirname, 'version-1.acrec');
  const { observer, replay } = await replayFile(path, practice);
  expect(replay.atMs).toBe(lengthMsOf(openTape(path)));
  expect(observer.chat).toContain('You say, "recorded in version 1"');
  expect(observer.reports).toContainEqual(expect.objectContaining({ event: 'entered-world' }));
  expect(observer.reports.at(-1)).toEqual({ event: 'logged-out' });
});

test('a capture of ACE plays, and its player goes where the server says', async () => {
  const path = join(import.meta.dirname, '../../../fixtures/ace-sessions/first-visit.pcap');
  const { observer, replay, problems } = await replayFile(path, practice);
  const player = observer.reports.find(({ event }) => event === 'entered-world').guid;
  expect(problems).toEqual([]);
  expect(replay.identical).toBeNull();
  expect(
    new Set(observer.trailOf(player).map(({ origin }) => Math.round(origin[1]))).size,
  ).toBeGreaterThan(5);
});
