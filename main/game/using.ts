// Using a thing in the world, such as a door. The server walks us to it, and says when it is done.

import { TICK_MS } from '../../shared/ipc/receipts.ts';
import { length } from '../../shared/space/frame.ts';
import { displacement } from '../../shared/space/position.ts';
import type { ClientMessage } from '../protocol/index.ts';
import type { Entity } from '../world/entity.ts';
import type { World } from '../world/world.ts';
import { isCalled } from './names.ts';

const NOT_USABLE = 0x1;
const AT_HAND_M = 4;
/** ACE says nothing when it has no such object, or gives up walking us there. */
const PATIENCE_MS = 30_000;

export class Using {
  readonly #world: World;
  readonly #send: (message: ClientMessage) => void;
  #patienceMs = 0;

  constructor(world: World, send: (message: ClientMessage) => void) {
    this.#world = world;
    this.#send = send;
  }

  get busy(): boolean {
    return this.#patienceMs > 0;
  }

  /** The nearest thing of that name, or with none, whatever is at hand. Says if there was one. */
  begin(name: string | undefined): boolean {
    const here = this.#world.player?.placed?.body.position;
    const suits = (entity: Entity, distanceM: number) =>
      name === undefined
        ? distanceM <= AT_HAND_M && !((entity.weenie.usable ?? NOT_USABLE) & NOT_USABLE)
        : isCalled(entity, name);
    const [nearest] = [...this.#world.entities.all()]
      .flatMap((entity) => {
        if (!here || !entity.placed || entity === this.#world.player) return [];
        const distanceM = length(displacement(here, entity.placed.body.position));
        return suits(entity, distanceM) ? { guid: entity.guid, distanceM } : [];
      })
      .sort((a, b) => a.distanceM - b.distanceM);
    if (!nearest) return false;
    this.#send({ name: 'Use', fields: { guid: nearest.guid } });
    this.#patienceMs = PATIENCE_MS;
    return true;
  }

  finish(): void {
    this.#patienceMs = 0;
  }

  tick(): void {
    this.#patienceMs = Math.max(0, this.#patienceMs - TICK_MS);
  }
}
