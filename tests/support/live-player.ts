// A whole client on real sockets and real time, for tests to play.

import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Session, type SessionPlan } from '../../main/hosts/runtime/session.ts';
import type { HostContext } from '../../main/hosts/runtime/context.ts';
import { presentationOf } from '../../main/world/presentation.ts';
import { formatPosition } from '../../shared/space/coordinates.ts';
import type { Position } from '../../shared/space/position.ts';
import { trafficIn } from './replay.ts';
import { Witness } from './witness.ts';

/** A server keeps its accounts, so each run makes its own. */
export const freshName = (start: string) =>
  start + Array.from({ length: 8 }, () => String.fromCharCode(randomInt(97, 123))).join('');

export class LivePlayer extends Witness {
  session: Session;
  #capturePath: string | undefined;
  #waiters: (() => void)[] = [];

  static async join(plan: SessionPlan, context: HostContext) {
    const player = new LivePlayer();
    player.#capturePath = plan.capturePath;
    player.session = await Session.open(plan, context, (output) => {
      player.take(output);
      for (const wake of player.#waiters.splice(0)) wake();
    });
    try {
      player.prefer({ quickPortals: true });
      await player.until(() => player.session.client.idle && player.positionOf());
    } catch (error) {
      await player.session.close();
      throw error;
    }
    return player;
  }

  get name() {
    return this.views.whereabouts.name;
  }

  prefer(preferences: { quickPortals: boolean }) {
    this.session.prefer({ viewDistance: 1, ...preferences });
  }

  /** Fails at once if the client has a problem to show, and otherwise only as a limit on a hang. */
  async until(done: () => unknown, limitS = 60, awaited = () => String(done)) {
    const deadlineMs = performance.now() + limitS * 1000;
    while (!done()) {
      if (this.problem) throw new Error(this.problem);
      if (performance.now() > deadlineMs) throw new Error(`Still waiting for ${awaited()}`);
      await new Promise<void>((resolve) => this.#waiters.push(resolve));
    }
  }

  comesTo(read: () => unknown, wanted: unknown) {
    const awaited = () => `${JSON.stringify(wanted)}, with ${JSON.stringify(read())}`;
    return this.until(() => isDeepStrictEqual(read(), wanted), undefined, awaited);
  }

  async type(...lines: string[]) {
    for (const text of lines) {
      this.session.command({ name: 'chat', text });
      await this.until(() => this.session.client.idle);
    }
  }

  steer(keys = {}) {
    this.session.command({ name: 'steer', forward: 0, sidestep: 0, turn: 0, walk: false, ...keys });
  }

  async teleport(place: Position) {
    await this.type(`@teleloc ${formatPosition(place)}`);
    await this.until(() => this.isNear(place) && this.session.client.idle);
  }

  sees(other: LivePlayer) {
    return this.until(() => this.isNear(other.positionOf(), other.guid, 0.25));
  }

  /** Every way in which another player is present to this one. */
  sighting(other: LivePlayer) {
    const { guid } = other;
    const { entities } = this.session.client.world;
    const entity = entities.get(guid);
    return {
      drawn: this.shown.has(guid),
      inPlace: this.isNear(other.positionOf(), guid, 0.25),
      onRadar: this.views.radar?.blips.some((blip) => blip.guid === guid),
      selectable: this.shown.get(guid)?.selectable,
      solid: entity && presentationOf(entity, entities).solid,
      holding: this.heldBy(guid)
        .map(({ name }) => name)
        .sort(),
    };
  }

  /** All that it has sent and been sent, if its plan asked for a capture. */
  traffic() {
    return trafficIn(this.#capturePath);
  }

  async stats() {
    await this.type('/stats');
    return this.reports.findLast((report) => report.event === 'stats').stats;
  }
}
