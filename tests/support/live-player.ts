// A whole client on real sockets and real time, for tests to play.

import { Session, type SessionPlan } from '../../main/hosts/runtime/session.ts';
import type { HostContext } from '../../main/hosts/runtime/context.ts';
import { Observer } from './observer.ts';

export class LivePlayer extends Observer {
  session: Session;
  #waiters: (() => void)[] = [];

  static async join(plan: SessionPlan, context: HostContext) {
    const player = new LivePlayer();
    player.session = await Session.open(plan, context, (output) => {
      player.take(output);
      for (const wake of player.#waiters.splice(0)) wake();
    });
    try {
      await player.until(() => player.session.client.idle && player.positionOf());
    } catch (error) {
      await player.session.close();
      throw error;
    }
    return player;
  }

  /** Fails at once if the client has a problem to show, and otherwise only as a limit on a hang. */
  async until(done: () => unknown, limitS = 60) {
    const deadlineMs = performance.now() + limitS * 1000;
    while (!done()) {
      if (this.problem) throw new Error(this.problem);
      if (performance.now() > deadlineMs) throw new Error(`Still waiting for ${done}`);
      await new Promise<void>((resolve) => this.#waiters.push(resolve));
    }
  }

  async type(...lines: string[]) {
    for (const text of lines) {
      this.session.command({ name: 'chat', text });
      await this.until(() => this.session.client.idle);
    }
  }

  async stats() {
    await this.type('/stats');
    return this.reports.findLast((report) => report.event === 'stats').stats;
  }
}
