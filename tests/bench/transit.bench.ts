// Round trips by teleport in a real window, to see that the last leaves no more behind than the
// tenth. Main runs in this process, and the practice server in another, so that its heap and time
// are not counted. ACDREAM_BENCH_TRIPS shortens it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { chromium } from 'playwright-core';
import { bake } from '../../dat-cache/bake/bake.ts';
import { RecordSource } from '../../dat-cache/bake/record-source.ts';
import { DatLibrary } from '../../dat-cache/dat-library.ts';
import { serveToBrowser } from '../../main/hosts/browser/browser-host.ts';
import { hostContext } from '../../main/hosts/runtime/context.ts';
import { GameWindow } from '../../main/hosts/window/game-window.ts';
import { loadPageFiles } from '../../main/hosts/window/page-files.ts';
import { PLACES } from '../../main/practice/world/content.ts';
import { ensureBrowser } from '../../scripts/setup/browser.ts';
import { ensurePage } from '../../scripts/setup/bundling.js';
import { SetupError } from '../../scripts/setup/processes.js';
import { formatPosition } from '../../shared/space/coordinates.ts';
import { census, DESTINATIONS, makeRoundTrips, TRIP_VIEWPORT } from '../e2e/round-trips.ts';
import { BROWSER_SWITCHES, viewOf, type View } from '../e2e/view.ts';
import { landmarks } from '../live/places.ts';
import { LivePlayer } from '../support/live-player.ts';
import type { Practice } from '../support/practice.ts';
import { median } from './median.ts';

const FIRST_CENSUS = 10;
/** Long enough for the client to forget what it saw on the last trip. */
const SETTLING_MS = 42_000;
const SAMPLING_MS = 20_000;
const HEADLESS_ROUNDS = 5;

interface Server {
  address: string;
  datDir: string;
}

async function serve() {
  const bootstrap = join(import.meta.dirname, '../../scripts/bootstrap.js');
  const args = [bootstrap, 'start', 'practice', 'serve', '--port', '0', '--json'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'close');
  for await (const line of createInterface(child.stdout)) {
    const stop = () => (child.kill('SIGINT'), ended);
    return { ...(JSON.parse(line) as Server), stop };
  }
  throw new SetupError('The practice server did not start.');
}

function findMeadow(datDir: string) {
  const library = DatLibrary.open(datDir);
  try {
    const load = (request) => ({ ok: true, asset: bake(new RecordSource(library), request) });
    return landmarks({ load } as Practice).farMeadow(0);
  } finally {
    library.close();
  }
}

/** The middle cost of a drawn frame in the page, and the processor time of main's thread. */
async function costs({ page }: View) {
  const [startMs, before] = [performance.now(), process.threadCpuUsage()];
  const framesMs = await page.evaluate(async (forMs) => {
    const byFrame = new Map<number, number>();
    for (const untilMs = performance.now() + forMs; performance.now() < untilMs;) {
      await new Promise(requestAnimationFrame);
      const { framesDrawn, frameMs } = window.sceneStats();
      byFrame.set(framesDrawn, frameMs);
    }
    return [...byFrame.values()];
  }, SAMPLING_MS);
  const { user, system } = process.threadCpuUsage(before);
  const ticks = ((performance.now() - startMs) / 1000) * 30;
  // The page's clock has steps of 0.1 ms, so this is a mean, of the middle half.
  const middle = framesMs.sort((a, b) => a - b).slice(framesMs.length / 4, -framesMs.length / 4);
  return {
    pageFrameMs: middle.reduce((sum, ms) => sum + ms, 0) / middle.length,
    mainTickMs: (user + system) / 1000 / ticks,
  };
}

async function heaps({ page }: View) {
  setFlagsFromString('--expose-gc');
  const inspector = await page.context().newCDPSession(page);
  // Buffers are freed some time after the collection that finds them dead.
  for (let round = 0; round < 3; round++) {
    runInNewContext('gc')();
    await inspector.send('HeapProfiler.collectGarbage');
    await sleep(200);
  }
  const { usedSize, backingStorageSize } = await inspector.send('Runtime.getHeapUsage');
  await inspector.detach();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return {
    pageHeapMb: (usedSize + backingStorageSize) / 1e6,
    mainHeapMb: (heapUsed + arrayBuffers) / 1e6,
  };
}

async function takeStock(view: View) {
  // The hour and the weather change what a frame costs.
  await view.say('@sky 12 fair');
  await sleep(SETTLING_MS);
  const sizes = { ...(await costs(view)), ...(await heaps(view)) };
  return { counts: await census(view), sizes };
}

async function travel(view: View, { address, datDir }: Server, trips: number) {
  await view.chooseQuickPortals({ nearSighted: true });
  await view.logIn(address, datDir);
  await view.createCharacter('Rowan');
  await view.inWorld();
  const meadow = findMeadow(datDir);
  await makeRoundTrips(view, FIRST_CENSUS, meadow);
  const early = await takeStock(view);
  const startMs = performance.now();
  await makeRoundTrips(view, trips - FIRST_CENSUS, meadow);
  const roundTripMs = (performance.now() - startMs) / (trips - FIRST_CENSUS + 1);
  const late = await takeStock(view);

  const figures: Record<string, number> = { trips, roundTripMs };
  for (const kind of ['counts', 'sizes'] as const) {
    for (const [name, first] of Object.entries(early[kind])) {
      const last = late[kind][name];
      Object.assign(figures, { [`${name}At10`]: first, [`${name}AtEnd`]: last });
      if (kind === 'sizes') figures[`${name.slice(0, -2)}GrowthPct`] = (last / first - 1) * 100;
    }
  }
  return { ...figures, pageErrors: view.complaints.length };
}

async function inWindow(server: Server, trips: number) {
  const files = await loadPageFiles(await ensurePage());
  await using open = new AsyncDisposableStack();
  const game = open.adopt(new GameWindow(hostContext(), {}), (each) => each.close());
  const host = open.adopt(await serveToBrowser(game, files), (each) => each.close());
  const options = { executablePath: ensureBrowser(), args: BROWSER_SWITCHES };
  const browser = open.use(await chromium.launch(options));
  const view = viewOf(await browser.newPage({ viewport: TRIP_VIEWPORT }));
  await view.page.goto(host.url);
  return await travel(view, server, trips);
}

/** From typing the teleport to having control. The window's trips have warmed the cache. */
async function headless({ address, datDir }: Server) {
  const character = { name: 'Linnet', create: true };
  const plan = { server: address, account: 'headless', password: 'p', datDir, character };
  const player = await LivePlayer.join(plan, hostContext());
  const timesMs: number[] = [];
  try {
    player.session.prefer({ quickPortals: true, viewDistance: 1 });
    for (let round = 0; round < HEADLESS_ROUNDS; round++) {
      for (const place of DESTINATIONS.flatMap((each) => [PLACES.hub, each])) {
        const [startMs, heard] = [performance.now(), player.reports.length];
        player.session.command({ name: 'chat', text: `@teleloc ${formatPosition(place)}` });
        await player.until(() =>
          player.reports
            .slice(heard)
            .some((each) => each.event === 'transit' && each.state === 'off'),
        );
        timesMs.push(performance.now() - startMs);
        await player.until(() => player.session.client.idle);
      }
    }
  } finally {
    await player.session.close();
  }
  return { teleportToControlMs: median(timesMs), longestTeleportToControlMs: Math.max(...timesMs) };
}

export async function measure() {
  const trips = Number(process.env.ACDREAM_BENCH_TRIPS ?? 200);
  if (!Number.isInteger(trips) || trips <= FIRST_CENSUS) {
    throw new SetupError(`ACDREAM_BENCH_TRIPS must be a whole number above ${FIRST_CENSUS}.`);
  }
  await using open = new AsyncDisposableStack();
  const home = (process.env.ACDREAM_HOME = mkdtempSync(join(tmpdir(), 'acdream-bench-')));
  open.defer(() => rmSync(home, { recursive: true, force: true }));
  const server = open.adopt(await serve(), async (each) => void (await each.stop()));
  return { ...(await inWindow(server, trips)), ...(await headless(server)) };
}
