// The whole step, from datagrams to receipts, for a crowd that never stops. Each member runs in a
// circle of its own, and the server gives its true position once a second.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Session } from 'node:inspector/promises';
import { Client } from '../../main/client/client.ts';
import { TICK_MS } from '../../shared/ipc/receipts.ts';
import { RADIANS_PER_DEGREE } from '../../shared/space/frame.ts';
import { Footing } from '../support/footing.ts';
import { seededRandom } from '../support/network.ts';
import { playerDescription } from '../support/plain-sheet.ts';
import { ALIVE, Prop } from '../support/prop.ts';
import { PuppetServer } from '../support/puppet-server.ts';
import { Rig } from '../support/rig.ts';
import { withPractice } from '../support/baking.ts';

/** The middle of the landblock south of the town, in metres from the town's corner. */
const CENTRE = [96, -96];
/** At this density, 500 fill a square of 170 m, and 5,000 nearly the whole collision window. */
const SPACING_M = 7.6;
const CROWD = 500;
const RUN_MPS = 4;
const TURN_DEG_PER_S = 86;
const WARM_UP_S = 3;
const MEASURED_S = 5;
const ROUNDS = 3;

class Runner {
  readonly prop: Prop;
  readonly #land: Footing;
  readonly #middle: number[];
  readonly #phaseDeg: number;

  constructor(index: number, side: number, land: Footing, random: () => number) {
    const along = [index % side, Math.floor(index / side)];
    this.#middle = along.map((n, axis) => CENTRE[axis] + (n - side / 2 + random() / 2) * SPACING_M);
    this.#phaseDeg = random() * 360;
    this.#land = land;
    this.prop = new Prop(index % 2 ? 'monster' : 'player', 0x80000001 + index, this.at(0));
  }

  /** The server knows nothing of trees or other runners, so many have to go round or catch up. */
  at(timeS: number) {
    const headingDeg = this.#phaseDeg + timeS * TURN_DEG_PER_S;
    const radiusM = RUN_MPS / (TURN_DEG_PER_S * RADIANS_PER_DEGREE);
    const angle = headingDeg * RADIANS_PER_DEGREE;
    const [east, north] = this.#middle;
    return this.#land.ground(
      east - radiusM * Math.cos(angle),
      north + radiusM * Math.sin(angle),
      headingDeg,
    );
  }
}

/** Plays it once, and gives the events that the client took, with where each second begins. */
function record(practice, count: number) {
  const land = new Footing(practice);
  const rig = new Rig(practice, new PuppetServer());
  const { server } = rig;
  const seat = rig.connect('Watcher');
  const me = new Prop('player', 0x50000001, land.clear(CENTRE[0], CENTRE[1]));
  rig.until(() => server.connected);
  server.say(playerDescription('Watcher'), { name: 'PlayerCreate', fields: { guid: me.guid } });
  server.say(me.create({ state: ALIVE }));
  rig.until(() => seat.client.idle);

  const random = seededRandom(1);
  const side = Math.ceil(Math.sqrt(count));
  const runners = Array.from(
    { length: count },
    (_, index) => new Runner(index, side, land, random),
  );
  for (const { prop } of runners) server.say(prop.create(), prop.run(1, 1));
  let warm = 0;
  for (let tick = 0; tick < (WARM_UP_S + MEASURED_S) * 30; tick++) {
    if (tick === WARM_UP_S * 30) warm = seat.journal.length;
    for (let index = tick % 30; index < count; index += 30) {
      server.say(runners[index].prop.moveTo(runners[index].at((tick * TICK_MS) / 1000)));
    }
    rig.tick();
    seat.receipts.length = seat.cues.length = 0;
  }
  const settled = seat.client.world.entities.all().filter(({ placed }) => placed?.settled);
  if ([...settled].length < count * 0.99) throw new Error('The crowd is not all on loaded land.');
  return { plan: rig.planFor('Watcher'), journal: seat.journal, warm, count };
}

/** A new client takes the same events, so that nothing but its own step is measured. */
async function replay({ plan, journal, warm, count }, around) {
  const client = new Client(plan, 0);
  for (const [event, nowMs] of journal.slice(0, warm)) client.step(event, nowMs);
  const measured = journal.slice(warm);
  let receipts = 0;
  const figure = await around(() => {
    for (const [event, nowMs] of measured) {
      for (const batch of client.step(event, nowMs).batches) receipts += batch.receipts.length;
    }
  });
  return { figure, movingShare: receipts / (count * MEASURED_S * 30) };
}

/** The whole process's, so the collector's other threads count too. */
function cpuMs(work: () => void) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function allocatedBytes(work: () => void) {
  const session = new Session();
  session.connect();
  const collected = {
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  };
  await session.post('HeapProfiler.startSampling', { samplingInterval: 65_536, ...collected });
  work();
  const { profile } = await session.post('HeapProfiler.stopSampling');
  session.disconnect();
  const sizeOf = ({ selfSize, children }) =>
    children.reduce((sum, child) => sum + sizeOf(child), selfSize);
  return sizeOf(profile.head);
}

async function measureCrowd(practice, count: number) {
  const recording = record(practice, count);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await replay(recording, cpuMs));
  const { figure, movingShare } = rounds.sort((a, b) => a.figure - b.figure)[ROUNDS >> 1];
  const bytes = count === CROWD ? (await replay(recording, allocatedBytes)).figure : undefined;
  const ticks = MEASURED_S * 30;
  return { tickMs: figure / ticks, bytesPerTick: bytes / ticks, movingShare };
}

/** Each size has a heap of its own, so that neither pays for the other's garbage. */
async function inOwnProcess(count: number) {
  const [figures] = await once(fork(import.meta.filename, [String(count)]), 'message');
  return figures;
}

export async function measure() {
  const crowd = await inOwnProcess(CROWD);
  const horde = await inOwnProcess(10 * CROWD);
  return {
    timesRealTime: TICK_MS / crowd.tickMs,
    tenfoldCostRatio: horde.tickMs / crowd.tickMs,
    ...crowd,
    tenfoldTickMs: horde.tickMs,
    tenfoldMovingShare: horde.movingShare,
  };
}

if (import.meta.main) {
  const figures = await withPractice((practice) => measureCrowd(practice, Number(process.argv[2])));
  process.send(figures, () => process.disconnect());
}
