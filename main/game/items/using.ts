// Using a thing in the world, such as a door. The server walks us to it, and says when it is done.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { ServerMessage } from '../../protocol/index.ts';
import type { Entity } from '../../world/entity.ts';
import { presentationOf } from '../../world/presentation.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import { isCalled } from '../names.ts';
import { nearest, type Neighbour } from '../nearby.ts';
import { Patience } from '../patience.ts';
import type { Selector } from './selector.ts';
import type { Thing } from './thing.ts';

/** Another side's claim on a use or a gift. Each says whether it has dealt with it. */
export interface Diversion {
  use?(thing: Thing): boolean;
  give?(thing: Thing, receiver: Thing): boolean;
}

const NOT_USABLE = 0x1;
const AT_HAND_M = 4;
/** ACE says nothing when it has no such object, or gives up walking us there. */
const PATIENCE_MS = 30_000;

export class Using extends Patience implements Faculty {
  readonly verbs: readonly Verb[] = [
    { names: ['use'], takes: 'NAME', does: 'Uses a thing.', run: (name) => this.#use(name) },
  ];
  readonly #context: Context;
  readonly #selector: Selector;
  readonly #diversions: Diversion[] = [];

  constructor(context: Context, selector: Selector) {
    super(PATIENCE_MS);
    this.#context = context;
    this.#selector = selector;
  }

  divert(diversion: Diversion): void {
    this.#diversions.push(diversion);
  }

  receive({ name }: ServerMessage): boolean {
    if (name !== 'UseDone') return false;
    this.finish();
    this.#context.catchUp();
    return true;
  }

  command({ name }: PlayerCommand): void {
    if (name === 'use') this.#use(this.#selector.selected);
  }

  /** An entity, the nearest of a name, or with neither, whatever is at hand. */
  #use(wanted: Entity | string | undefined): void {
    const context = this.#context;
    const { world } = context;
    if (wanted === '') return context.complain('/use takes a name or a guid.');
    if (world.transit.state !== 'off')
      return context.complain("You can't do that in portal space.");
    const suits = ({ entity, distanceM }: Neighbour) => {
      if (!presentationOf(entity, world.entities).present) return false;
      if (typeof wanted === 'string') return isCalled(entity, wanted);
      return distanceM <= AT_HAND_M && !((entity.weenie.usable ?? NOT_USABLE) & NOT_USABLE);
    };
    const target = typeof wanted === 'object' ? wanted : nearest(world, suits)[0];
    if (!target) {
      return context.complain(
        typeof wanted === 'string'
          ? `There is nothing called ${wanted} here.`
          : 'There is nothing at hand to use.',
      );
    }
    if (this.#diversions.some((diversion) => diversion.use?.(target))) return;
    context.send({ name: 'Use', fields: { guid: target.guid } });
    this.wait();
  }
}
