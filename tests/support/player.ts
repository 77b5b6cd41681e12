// A whole client for tests to play, on real time or virtual.

import { isDeepStrictEqual } from 'node:util';
import type { Client } from '../../main/client/client.ts';
import { presentationOf } from '../../main/world/presentation.ts';
import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import { formatPosition } from '../../shared/space/coordinates.ts';
import type { Position } from '../../shared/space/position.ts';
import { Witness } from './witness.ts';

export abstract class Player extends Witness {
  abstract get client(): Client;

  protected abstract get nowMs(): number;

  abstract command(command: PlayerCommand): void;

  abstract prefer(preferences: { quickPortals: boolean }): void;

  /** The connection goes dead, with no goodbye. */
  abstract unplug(): void;

  /** Settles once more has happened. */
  protected abstract next(): Promise<void>;

  get name() {
    return this.views.whereabouts.name;
  }

  /** Fails at once if the connection has ended, and otherwise only as a limit on a hang. */
  async until<Found>(done: () => Found, limitS = 60, awaited = () => String(done)) {
    const deadlineMs = this.nowMs + limitS * 1000;
    for (;;) {
      const found = done();
      if (found) return found;
      if (this.problem && this.views.screen.kind !== 'characters') throw new Error(this.problem);
      if (this.nowMs > deadlineMs) {
        throw new Error(
          `Still waiting for ${awaited()}, after: ${[...this.chat.slice(-4), this.problem].join(' | ')}`,
        );
      }
      await this.next();
    }
  }

  comesTo(read: () => unknown, wanted: unknown) {
    const awaited = () => `${JSON.stringify(wanted)}, with ${JSON.stringify(read())}`;
    return this.until(() => isDeepStrictEqual(read(), wanted), undefined, awaited);
  }

  /** Gives each command, and waits for it to finish. */
  async do(...commands: PlayerCommand[]) {
    for (const command of commands) {
      this.command(command);
      await this.until(() => this.client.idle);
    }
  }

  type(...lines: string[]) {
    return this.do(...lines.map((text) => ({ name: 'chat', text }) as const));
  }

  hears(words: RegExp) {
    const heard = () => this.chat.findLast((line) => words.test(line));
    return this.until(heard, undefined, () => String(words));
  }

  steer(keys = {}) {
    this.command({ name: 'steer', forward: 0, sidestep: 0, turn: 0, walk: false, ...keys });
  }

  async teleport(place: Position) {
    await this.type(`@teleloc ${formatPosition(place)}`);
    await this.until(() => this.isNear(place) && this.client.idle);
  }

  sees(other: Player) {
    const places = () => JSON.stringify([other.positionOf(), this.positionOf(other.guid)]);
    const near = () => this.isNear(other.positionOf(), other.guid, 0.25);
    return this.until(near, undefined, () => `one to be drawn where they are: ${places()}`);
  }

  /** Every way in which another player is present to this one. */
  sighting(other: Player) {
    const { guid } = other;
    const { entities } = this.client.world;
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

  async stats() {
    await this.type('/stats');
    return this.reports.findLast((report) => report.event === 'stats').stats;
  }
}
