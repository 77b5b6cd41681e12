// A whole client on real sockets and real time, for tests to play.

import { randomInt } from 'node:crypto';
import { Session, type SessionPlan } from '../../main/hosts/runtime/session.ts';
import type { HostContext } from '../../main/hosts/runtime/context.ts';
import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import { Player } from './player.ts';
import { trafficIn } from './replay.ts';

/** A server keeps its accounts, so each run makes its own. */
export const freshName = (start: string) =>
  start + Array.from({ length: 8 }, () => String.fromCharCode(randomInt(97, 123))).join('');

export class LivePlayer extends Player {
  session: Session;
  #capturePath: string | undefined;
  #waiters: (() => void)[] = [];

  static async connect(plan: SessionPlan, context: HostContext) {
    const player = new LivePlayer();
    player.#capturePath = plan.capturePath;
    player.session = await Session.open(plan, context, (output) => {
      player.take(output);
      for (const wake of player.#waiters.splice(0)) wake();
    });
    player.prefer({ quickPortals: true });
    return player;
  }

  static async join(plan: SessionPlan, context: HostContext) {
    const player = await LivePlayer.connect(plan, context);
    try {
      await player.until(() => player.client.idle && player.positionOf());
    } catch (error) {
      await player.session.close();
      throw error;
    }
    return player;
  }

  get client() {
    return this.session.client;
  }

  protected get nowMs() {
    return performance.now();
  }

  command(command: PlayerCommand) {
    this.session.command(command);
  }

  prefer(preferences: { quickPortals: boolean }) {
    this.session.prefer({ viewDistance: 1, ...preferences });
  }

  /** The client stops stepping, so that the server hears no more of it. */
  unplug() {
    const { client } = this;
    const silence = client.step({ type: 'tick', linkDrops: 0 }, this.nowMs);
    client.step = () => ({ ...silence, datagrams: [], parting: [], batches: [], reports: [] });
  }

  protected next() {
    return new Promise<void>((resolve) => this.#waiters.push(resolve));
  }

  /** All that it has sent and been sent, if its plan asked for a capture. */
  traffic() {
    return trafficIn(this.#capturePath);
  }
}
