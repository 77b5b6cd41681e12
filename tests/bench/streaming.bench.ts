// A whole client runs across 20 landblocks, with real bake threads and an empty cache. Then all
// that it loaded is loaded again, with and without the cache.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'cbor-x';
import { AssetService } from '../../dat-cache/asset-service.ts';
import { Client } from '../../main/client/client.ts';
import type { ClientEvent } from '../../main/client/events.ts';
import type { AssetArrival } from '../../main/game/outlets.ts';
import { PracticeServer } from '../../main/practice/server/practice-server.ts';
import { ensurePracticeDats } from '../../main/practice/world/index.ts';
import { assetKey, type AssetRequest } from '../../shared/assets/index.ts';
import { TICK_MS } from '../../shared/ipc/receipts.ts';
import { landblockOf } from '../../shared/space/position.ts';
import { endpointOptions } from '../support/rig.ts';
import { median } from './median.ts';
import { Runner } from './runner.ts';
import { busySpells } from './stalls.ts';
import { viewLoader } from './view-loader.ts';

const LANDBLOCKS = 20;
/** The page also wants these nearest landblocks' rooms, and their solids for its camera. */
const NEARBY = 9;
const MAX_TICKS = 100_000;
const ROUNDS = 5;
const PEER = { address: '127.0.0.1', port: 1 };

async function run(assets: AssetService) {
  const server = new PracticeServer(endpointOptions());
  const character = { name: 'Runner', create: true };
  const client = new Client(
    { account: 'a', password: 'p', iterations: assets.iterations, character },
    0,
  );
  const view = viewLoader(assets, encode);
  const collision = new Map<string, AssetRequest>();
  const loads = [view.load({ kind: 'landscape' })];
  let nowMs = 0;

  const step = (event: ClientEvent) => {
    const { datagrams, assetRequests, views, batches } = client.step(event, nowMs);
    batches.forEach((batch) => encode(batch));
    for (const datagram of datagrams) server.receive({ ...datagram, peer: PEER }, nowMs);
    for (const landblock of views.landblocks ?? [])
      loads.push(view.load({ kind: 'landblock', landblock }));
    for (const landblock of views.landblocks?.slice(0, NEARBY) ?? []) {
      loads.push(
        view.load({ kind: 'collision', landblock }),
        view.load({ kind: 'rooms', landblock }),
      );
    }
    for (const request of assetRequests) {
      collision.set(assetKey(request), request);
      const arrive = (outcome) =>
        step({ type: 'asset', arrival: { kind: request.kind, request, outcome } as AssetArrival });
      loads.push(assets.load(request).then(arrive));
    }
  };
  const tick = () => {
    nowMs += TICK_MS;
    if (nowMs > MAX_TICKS * TICK_MS) throw new Error('The runner got lost.');
    for (const { bytes } of server.tick(nowMs)) step({ type: 'datagram', bytes });
    step({ type: 'tick', linkDrops: 0 });
  };

  // The first view is loaded behind the curtain, before there is anything to stall.
  while (!client.idle) {
    tick();
    while (loads.length > 0) await Promise.all(loads.splice(0));
  }

  const [runner, crossed] = [new Runner(), new Set<number>()];
  const running = await busySpells(() => {
    const { position } = client.world.player.placed.body;
    crossed.add(landblockOf(position.cell));
    const lines = client.idle ? [`/face ${runner.nextHeading(position)}`, '/run 1'] : [];
    for (const text of lines) step({ type: 'command', command: { name: 'chat', text } });
    tick();
    return crossed.size <= LANDBLOCKS;
  });
  await Promise.all(loads);

  let ticks = running.length;
  const standing = await busySpells(() => (tick(), --ticks > 0));
  return { running, standing, requests: [...new Map([...collision, ...view.asked]).values()] };
}

/** Leaves out the starting of the threads, which is the same with or without a cache. */
async function loadMs(assets: AssetService, requests: AssetRequest[]) {
  await Promise.all([0, 1, 2, 3].map((landblock) => assets.load({ kind: 'collision', landblock })));
  const startMs = performance.now();
  await Promise.all(requests.map((request) => assets.load(request)));
  return performance.now() - startMs;
}

export async function measure() {
  const home = mkdtempSync(join(tmpdir(), 'acdream-bench-'));
  try {
    const datDir = await ensurePracticeDats(home, () => {});
    const withAssets = async <T>(cache: string, work: (assets: AssetService) => Promise<T>) => {
      const assets = await AssetService.open({
        datDir,
        cacheDir: join(home, cache),
        onNotice: console.error,
      });
      return work(assets).finally(() => assets.close());
    };
    const { running, standing, requests } = await withAssets('run', run);
    const [cold, warm] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const times of [cold, warm]) {
        times.push(await withAssets(`round-${round}`, (assets) => loadMs(assets, requests)));
      }
    }
    return {
      landblocks: LANDBLOCKS,
      ticks: running.length,
      assets: requests.length,
      longestStallMs: running.at(-1),
      p999StallMs: running[Math.floor(running.length * 0.999)],
      standingLongestStallMs: standing.at(-1),
      coldLoadMs: median(cold),
      warmLoadMs: median(warm),
      warmSpeedup: median(cold) / median(warm),
    };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
