// Runs on a practice server of its own, or on the server that ACDREAM_LIVE_SERVER names.

import { afterAll, beforeAll, describe, vi } from 'vitest';
import { AssetService } from '../../dat-cache/asset-service.ts';
import { servePractice, type PracticeHost } from '../../main/hosts/runtime/practice-host.ts';
import { startRelay } from '../../main/net/relay/index.ts';
import { usePractice } from '../support/practice.ts';
import { basics } from './basics.ts';
import { memory } from './memory.ts';
import { LONG, type Venue } from './party.ts';
import { shots } from './shots.ts';
import { absences, sightings } from './sightings.ts';
import { lifestones, portals } from './transits.ts';

const { ACDREAM_LIVE_SERVER: given, ACDREAM_NET_DROP_PCT, ACDREAM_NET_DROP_SEED } = process.env;
const { ACDREAM_LIVE_CONSOLE: consolePath } = process.env;
const practice = usePractice();
const loss = (percent: string) => ({ ACDREAM_NET_DROP_PCT: percent, ACDREAM_NET_DROP_SEED });
const asked = loss(ACDREAM_NET_DROP_PCT ?? '0');

// Nearly all of the time is spent waiting, so every party plays at once.
vi.setConfig({ maxConcurrency: 16 });

// One set of bake threads does for all of the players, who would otherwise start two each.
beforeAll(async () => {
  const assets = await AssetService.open({ ...practice.context(), datDir: practice.datDir });
  vi.spyOn(AssetService, 'open').mockResolvedValue(assets);
  vi.spyOn(assets, 'close').mockResolvedValue();
  return () => {
    vi.restoreAllMocks();
    return assets.close();
  };
});

function useServer() {
  let host: PracticeHost | undefined;
  beforeAll(async () => {
    if (!given) host = await servePractice();
  });
  afterAll(() => host?.close());
  return () => given ?? host.address;
}

function beyondBasics(venue: Venue) {
  for (const checks of [sightings, absences, portals, lifestones, shots]) {
    describe(checks.name, () => checks(venue));
  }
}

describe(`on ${given ?? 'the practice server'}`, { concurrent: true }, () => {
  describe('directly', () => {
    const venue = { practice, server: useServer(), env: asked };
    describe('basics', () => basics(venue, true));
    beyondBasics(venue);
    describe.runIf(given && consolePath)('memory', () => memory(venue, consolePath));
  });

  describe('losing 10% of datagrams', () => {
    const venue = { practice, server: useServer(), env: loss('10') };
    describe('basics', () => basics(venue));
    if (LONG) beyondBasics(venue);
  });

  // A server that is given as a URL is already behind a relay.
  describe.skipIf(given?.includes('://'))('through the relay', () => {
    const server = useServer();
    let relay: Awaited<ReturnType<typeof startRelay>>;
    beforeAll(async () => {
      relay = await startRelay({ server: server(), port: 0 });
    });
    afterAll(() => relay?.close());
    basics({ practice, server: () => relay.url, env: asked });
  });
});
