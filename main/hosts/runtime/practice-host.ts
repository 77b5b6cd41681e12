// Puts the practice server on loopback UDP.

import { randomInt, randomUUID } from 'node:crypto';
import { bindPortPair } from '../../net/links/index.ts';
import { PracticeServer } from '../../practice/server/practice-server.ts';
import { Roster, type Passkey } from '../../practice/server/roster.ts';
import { FINE_MORNING_S } from '../../practice/world/sky/clock.ts';
import { ensurePracticeDats } from '../../practice/world/index.ts';
import { progressMeter } from '../cli/output.ts';
import { PracticeCharacters } from '../store/practice-characters.ts';
import type { HostContext } from './context.ts';
import type { SessionPlan } from './session.ts';
import { startTicker } from './ticker.ts';

export const PREPARING_PRACTICE = 'Making the practice world';

const OWN_ACCOUNT = 'practice';
const READY_MADE_NAME = 'Wanderer';
/** A crash loses no more than this. */
const SAVE_EVERY_MS = 2000;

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
  readonly roster: Roster;
  /** How the player who runs the server logs in to it. */
  readonly passkey: Passkey;
  close(): Promise<void>;
}

interface Keeping extends Pick<HostContext, 'dataDir' | 'onNotice'> {
  /** Whether the passkey alone opens its account, whatever password that has in the file. */
  readonly embedded?: boolean;
}

/** Port 0 takes any free pair of ports. Characters are saved only if it is told where. */
export async function servePractice(port = 0, keeping?: Keeping): Promise<PracticeHost> {
  const passkey = { account: OWN_ACCOUNT, password: randomUUID() };
  const store =
    keeping &&
    new PracticeCharacters(
      keeping.dataDir,
      keeping.onNotice,
      keeping.embedded ? passkey : undefined,
    );
  const roster = store?.roster ?? new Roster();
  const server = new PracticeServer({
    roster,
    randomU32: () => randomInt(2 ** 32),
    epochS: FINE_MORNING_S - performance.now() / 1000,
    unixEpochS: performance.timeOrigin / 1000,
  });
  const ports = await bindPortPair((datagram) => server.receive(datagram, performance.now()), port);
  const stop = startTicker(performance.now(), (nowMs) => {
    for (const datagram of server.tick(nowMs)) ports.send(datagram);
  });
  const save = () => store?.sync((guid) => server.isPlaying(guid));
  const saving = store && setInterval(() => void save(), SAVE_EVERY_MS);
  return {
    address: `127.0.0.1:${ports.port}`,
    roster,
    passkey,
    async close() {
      stop();
      clearInterval(saving);
      // The last tick hears of a log-off that came since the one before.
      server.tick(performance.now());
      await Promise.all([save(), ports.close()]);
    },
  };
}

/** The window's own server, whose characters are saved. */
export function serveOwnPractice({ dataDir, onNotice }: HostContext): Promise<PracticeHost> {
  return servePractice(0, { dataDir, onNotice, embedded: true });
}

/** Into an embedded server, as far as its list of characters. */
export function practiceLobbyPlan({ address, passkey }: PracticeHost, datDir: string): SessionPlan {
  return { server: address, ...passkey, datDir };
}

/** Straight in: as `name`, or else the character last played, or else a ready-made one. */
export function practicePlan(host: PracticeHost, datDir: string, name?: string): SessionPlan {
  const { roster, passkey } = host;
  const last = roster.characters
    .filter(({ account }) => account === passkey.account)
    .sort((a, b) => b.playedAtS - a.playedAtS)[0];
  const character = { name: name ?? last?.name ?? roster.freeName(READY_MADE_NAME), create: true };
  return { ...practiceLobbyPlan(host, datDir), character };
}
