// The players of one run of checks, which take their steps in order.

import { join } from 'node:path';
import { afterAll, expect, test, type TestFunction } from 'vitest';
import { freshName, LivePlayer } from '../support/live-player.ts';
import type { Practice } from '../support/practice.ts';
import type { Traffic } from '../support/replay.ts';

const { ACDREAM_LIVE_SERVER, ACDREAM_LIVE_LONG } = process.env;

/** Whether there is time for the whole of each check. */
export const LONG = Boolean(ACDREAM_LIVE_SERVER ?? ACDREAM_LIVE_LONG);

export const step = (title: string, body: TestFunction, timeout?: number) =>
  test(title, { concurrent: false, timeout }, body);

/**
 * A `>` for each time that the server sent us into portal space, and a `<` for each LoginComplete.
 * ACE may send one who uses a portal twice over: for the use, and for touching it.
 */
export function handshakes(traffic: Traffic) {
  const marks = { PlayerCreate: '>', PlayerTeleport: '>', LoginComplete: '<' };
  return traffic.map(({ name }) => marks[name] ?? '').join('');
}

export interface Venue {
  readonly practice: Practice;
  readonly server: () => string;
  readonly env: Record<string, string>;
}

export function useParty({ practice, server, env }: Venue) {
  const players: LivePlayer[] = [];
  afterAll(() => Promise.all(players.map((player) => player.session.close())));
  return {
    players,

    async join(name: string, password = `${name} password`) {
      const plan = {
        server: server(),
        account: name,
        password,
        datDir: practice.datDir,
        character: { name, create: true },
        capturePath: join(practice.home, `${freshName(name)}.pcap`),
      };
      const player = await LivePlayer.join(plan, practice.context(env));
      players.push(player);
      return player;
    },

    /** The last step of every run. */
    endCleanly() {
      step(
        'every message was understood, and each arrival was told to the server once',
        async () => {
          for (const player of players) {
            const stats = await player.stats();
            expect(stats).toMatchObject({ unknownMessages: 0, malformedMessages: 0 });
            expect(stats.droppedDatagrams > 0).toBe(Number(env.ACDREAM_NET_DROP_PCT ?? 0) > 0);
            expect(player.reports.filter(({ event }) => event === 'error')).toEqual([]);
            expect(handshakes(player.traffic())).toMatch(/^(>+<)+$/);
          }
        },
      );
    },
  };
}
