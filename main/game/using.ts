// Using a thing in the world, such as a door. The server walks us to it, and says when it is done.

import type { ClientMessage } from '../protocol/index.ts';
import type { Entity } from '../world/entity.ts';
import { presentationOf } from '../world/presentation.ts';
import type { World } from '../world/world.ts';
import { isCalled } from './names.ts';
import { nearest, type Neighbour } from './nearby.ts';
import { Patience } from './patience.ts';

const NOT_USABLE = 0x1;
const AT_HAND_M = 4;
/** ACE says nothing when it has no such object, or gives up walking us there. */
const PATIENCE_MS = 30_000;

export class Using extends Patience {
  readonly #world: World;
  readonly #send: (message: ClientMessage) => void;

  constructor(world: World, send: (message: ClientMessage) => void) {
    super(PATIENCE_MS);
    this.#world = world;
    this.#send = send;
  }

  /** An entity, the nearest of a name, or with neither, whatever is at hand. Says if there was one. */
  begin(wanted: Entity | string | undefined): boolean {
    const suits = ({ entity, distanceM }: Neighbour) => {
      if (!presentationOf(entity, this.#world.entities).present) return false;
      if (typeof wanted === 'string') return isCalled(entity, wanted);
      return distanceM <= AT_HAND_M && !((entity.weenie.usable ?? NOT_USABLE) & NOT_USABLE);
    };
    const target = typeof wanted === 'object' ? wanted : nearest(this.#world, suits)[0];
    if (!target) return false;
    this.#send({ name: 'Use', fields: { guid: target.guid } });
    this.wait();
    return true;
  }
}
