// Puts the practice server on loopback UDP.

import { randomInt, randomUUID } from 'node:crypto';
import { bindPortPair } from '../../net/links/index.ts';
import { PracticeServer } from '../../practice/server/practice-server.ts';
import { FINE_MORNING_S } from '../../practice/world/sky/clock.ts';
import { ensurePracticeDats } from '../../practice/world/index.ts';
import { progressMeter } from '../cli/output.ts';
import type { HostContext } from './context.ts';
import type { SessionPlan } from './session.ts';
import { startTicker } from './ticker.ts';

export const PREPARING_PRACTICE = 'Making the practice world';

/** Their folder. If they have to be made, that shows on standard error. */
export function practiceDats(
  { cacheDir }: HostContext,
  onProgress?: (fraction: number) => void,
): Promise<string> {
  const meter = progressMeter(PREPARING_PRACTICE);
  return ensurePracticeDats(cacheDir, (fraction) => {
    onProgress?.(fraction);
    meter(fraction);
  });
}

export interface PracticeHost {
  readonly address: string;
  close(): Promise<void>;
}

/** Port 0 takes any free pair of ports. */
export async function servePractice(port = 0): Promise<PracticeHost> {
  const server = new PracticeServer({
    randomU32: () => randomInt(2 ** 32),
    epochS: FINE_MORNING_S - performance.now() / 1000,
  });
  const ports = await bindPortPair((datagram) => server.receive(datagram, performance.now()), port);
  const stop = startTicker(performance.now(), (nowMs) => {
    for (const datagram of server.tick(nowMs)) ports.send(datagram);
  });
  return {
    address: `127.0.0.1:${ports.port}`,
    close() {
      stop();
      return ports.close();
    },
  };
}

/** How the player of an embedded server logs in to it. */
export function practicePlan({ address }: PracticeHost, datDir: string, name = 'Wanderer') {
  const character = { name, create: true };
  return {
    server: address,
    account: 'practice',
    password: randomUUID(),
    datDir,
    character,
  } satisfies SessionPlan;
}
