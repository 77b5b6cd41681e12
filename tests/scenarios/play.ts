// A scenario that is played on the practice server in virtual time, or in real time on the server
// that ACDREAM_LIVE_SERVER names. So it may use only what both servers have.

import { expect, onTestFinished, test } from 'vitest';
import type { ClientPlan } from '../../main/client/client.ts';
import { freshName, LivePlayer } from '../support/live-player.ts';
import type { Player } from '../support/player.ts';
import { usePractice, type Practice } from '../support/practice.ts';
import { Rig } from '../support/rig.ts';
import { VirtualPlayer } from '../support/virtual-player.ts';

const { ACDREAM_LIVE_SERVER: liveServer } = process.env;
const LIVE_LIMIT_MS = 600_000;

type Connect = (account: string, character: ClientPlan['character']) => Promise<Player>;

export interface Table {
  readonly practice: Practice;
  /** A name that no earlier run has left on the server. */
  nameLike(start: string): string;
  /** As a new character, or as the one who has that name already, standing in the world. */
  join(name: string): Promise<Player>;
  /** As far as the list of characters. */
  logIn(account: string): Promise<Player>;
}

function virtually(practice: Practice): Connect {
  const rig = new Rig(practice);
  return async (account, character) => new VirtualPlayer(rig, account, { character });
}

function live(practice: Practice): Connect {
  return async (account, character) => {
    const plan = { server: liveServer, account, password: 'secret', datDir: practice.datDir };
    const player = await LivePlayer.connect({ ...plan, character }, practice.context(process.env));
    onTestFinished(() => player.session.close());
    return player;
  };
}

/** Gives the way to declare scenarios. */
export function usePlay() {
  const practice = usePractice();
  return (title: string, scenario: (table: Table) => Promise<void>) =>
    test(title, liveServer ? { timeout: LIVE_LIMIT_MS } : {}, async () => {
      const connect = (liveServer ? live : virtually)(practice);
      const players: Player[] = [];
      const seat = async (player: Player, ready: () => unknown) => {
        players.push(player);
        await player.until(ready);
        return player;
      };
      await scenario({
        practice,
        nameLike: liveServer ? freshName : (start) => start,
        async join(name) {
          const player = await connect(name, { name, create: true });
          return seat(player, () => player.client.idle && player.positionOf());
        },
        async logIn(account) {
          const player = await connect(account, undefined);
          return seat(player, () => player.views.screen.kind === 'characters');
        },
      });
      for (const { client } of players) {
        expect(client.stats).toMatchObject({ unknownMessages: 0, malformedMessages: 0 });
      }
    });
}
