// Runs on a practice server of its own, or on the server that ACDREAM_LIVE_SERVER names.

import { afterAll, beforeAll, describe } from 'vitest';
import { servePractice, type PracticeHost } from '../../main/hosts/runtime/practice-host.ts';
import { startRelay } from '../../main/net/relay/index.ts';
import { usePractice } from '../support/practice.ts';
import { liveSuite } from './suite.ts';

const { ACDREAM_LIVE_SERVER: given, ACDREAM_NET_DROP_PCT, ACDREAM_NET_DROP_SEED } = process.env;
const practice = usePractice();
const loss = (percent: string) => ({ ACDREAM_NET_DROP_PCT: percent, ACDREAM_NET_DROP_SEED });
const asked = loss(ACDREAM_NET_DROP_PCT ?? '0');

function useServer() {
  let host: PracticeHost | undefined;
  beforeAll(async () => {
    if (!given) host = await servePractice();
  });
  afterAll(() => host?.close());
  return () => given ?? host.address;
}

describe(`on ${given ?? 'the practice server'}`, { concurrent: true }, () => {
  describe('directly', () => liveSuite(practice, useServer(), asked, true));

  describe('losing 10% of datagrams', () => liveSuite(practice, useServer(), loss('10')));

  // A server that is given as a URL is already behind a relay.
  describe.skipIf(given?.includes('://'))('through the relay', () => {
    const server = useServer();
    let relay: Awaited<ReturnType<typeof startRelay>>;
    beforeAll(async () => {
      relay = await startRelay({ server: server(), port: 0 });
    });
    afterAll(() => relay?.close());
    liveSuite(practice, () => relay.url, asked);
  });
});
