import type { ClientPlan } from '../../main/client/client.ts';
import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import { Player } from './player.ts';
import type { Rig, Seat } from './rig.ts';

/** Time passes for the whole rig while any of its players waits. */
export class VirtualPlayer extends Player {
  readonly seat: Seat;
  readonly #rig: Rig;

  constructor(rig: Rig, account: string, plan: Partial<ClientPlan> = {}) {
    super();
    this.#rig = rig;
    this.seat = rig.connect(account, plan);
    this.views = this.seat.views;
    this.seat.onOutput = (output) => this.take(output);
    this.prefer({ quickPortals: true });
  }

  get client() {
    return this.seat.client;
  }

  protected get nowMs() {
    return this.#rig.nowMs;
  }

  command(command: PlayerCommand) {
    this.seat.command(command);
  }

  prefer(preferences: { quickPortals: boolean }) {
    this.seat.prefer({ viewDistance: 1, ...preferences });
  }

  unplug() {
    this.seat.unplugged = true;
  }

  protected async next() {
    this.#rig.tick();
  }
}
