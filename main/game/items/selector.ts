// What the player has selected. It lasts only while the thing can be selected.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { Selection } from '../../../shared/ipc/views/items.ts';
import { DESCRIPTION_FLAG, type ServerMessage } from '../../protocol/index.ts';
import type { Entity } from '../../world/entity.ts';
import { presentationOf } from '../../world/presentation.ts';
import type { Context, Faculty } from '../faculty.ts';
import { distanceTo, nearest } from '../nearby.ts';
import { radarRangeM } from '../radar.ts';
import { countOf, isCreature, labelOf, type Thing } from './thing.ts';
import type { Things } from './things.ts';

type Search = Extract<PlayerCommand, { name: 'select-by' }>;

const KINDS: Readonly<Record<Search['kind'], (entity: Entity, onRadar: boolean) => boolean>> = {
  any: (_, onRadar) => onRadar,
  monster: ({ role, weenie }) =>
    role === 'creature' && (weenie.descriptionFlags & DESCRIPTION_FLAG.attackable) !== 0,
  player: ({ role }) => role === 'player',
  item: ({ role }) => role === 'object',
};

interface Choice {
  readonly guid: number;
  /** A creature's. Another that is created under its guid is not selected. */
  readonly incarnation: number | undefined;
  amount?: number | undefined;
  mana?: number;
}

export class Selector implements Faculty {
  /** While it is set, what is pointed at goes to it in place of being selected. */
  diversion: ((guid: number | null) => void) | undefined;
  readonly #context: Context;
  readonly #things: Things;
  #choice: Choice | undefined;
  #previous: Choice | undefined;

  constructor(context: Context, things: Things) {
    this.#context = context;
    this.#things = things;
  }

  /** It may be only described, such as a vendor's ware. */
  get thing(): Thing | undefined {
    return this.#choice && this.#things.get(this.#choice.guid);
  }

  /** In the world, in a container or in the player's possession. */
  get selected(): Entity | undefined {
    return this.#choice && this.#context.world.entities.get(this.#choice.guid);
  }

  get view(): Selection | null {
    const { thing, selected: entity } = this;
    if (!thing) return null;
    const { world } = this.#context;
    const about = entity && this.#things.standingOf(thing) === 'about';
    return {
      guid: thing.guid,
      name: labelOf(thing),
      colour: entity ? world.company.colourOf(entity) : 'white',
      distanceM: about ? Math.round(distanceTo(entity, world)) : null,
      item: this.#things.viewOf(thing),
      amount: this.amountOf(thing),
      mana: this.#choice?.mana ?? null,
    };
  }

  /** How many of a stack the player has chosen, which is all of one that is not selected. */
  amountOf(thing: Thing): number {
    const chosen = thing.guid === this.#choice?.guid ? this.#choice.amount : undefined;
    return Math.min(chosen ?? Infinity, countOf(thing));
  }

  /** The same, for one move, after which the whole stack is chosen again. */
  takeAmount(thing: Thing): number {
    const amount = this.amountOf(thing);
    if (thing.guid === this.#choice?.guid) this.#choice.amount = undefined;
    return amount;
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name !== 'QueryItemManaResponse') return false;
    const sound = fields.success && fields.fraction >= 0 && fields.fraction <= 1;
    if (sound && fields.guid === this.#choice?.guid) this.#choice.mana = fields.fraction;
    return true;
  }

  command(command: PlayerCommand): void {
    if (command.name === 'select') {
      if (this.diversion) this.diversion(command.guid);
      else this.select(command.guid);
    } else if (command.name === 'select-by') this.#search(command);
    else if (command.name === 'reselect') this.#reselect();
    else if (command.name === 'choose-amount' && this.#choice) this.#choice.amount = command.amount;
  }

  select(guid: number | null): void {
    if (guid === null) return this.#take(undefined);
    const thing = this.#things.get(guid);
    if (!thing || guid === this.#choice?.guid) return;
    const entity = isCreature(thing) ? this.#context.world.entities.get(guid) : undefined;
    const choice = { guid, incarnation: entity?.incarnation };
    if (!this.#holds(choice)) return;
    this.#take(choice);
    const owned = ['packed', 'worn'].includes(this.#things.standingOf(thing));
    if (owned && thing.weenie.uiEffects) {
      this.#context.send({ name: 'QueryItemMana', fields: { guid } });
    }
  }

  tick(): void {
    const astray = this.#context.world.transit.state === 'tunnel';
    if (this.#choice && (astray || !this.#holds(this.#choice))) this.#take(undefined);
  }

  #reselect(): void {
    if (this.#previous && this.#holds(this.#previous)) this.select(this.#previous.guid);
  }

  /** It looks as far as the radar does, and goes round from the furthest to the nearest. */
  #search({ kind, step }: Search): void {
    const { world } = this.#context;
    const rangeM = radarRangeM(world.player?.placed?.body.position.cell ?? 0);
    const found = nearest(world, ({ entity, distanceM }) => {
      const { selectable, onRadar } = presentationOf(entity, world.entities);
      return distanceM < rangeM && selectable && KINDS[kind](entity, onRadar);
    });
    const at = found.findIndex(({ guid }) => guid === this.#choice?.guid);
    const steps = { nearest: 0, next: (at + 1) % found.length, previous: Math.max(at, 0) - 1 };
    const next = found.at(steps[step]);
    if (next) this.select(next.guid);
  }

  #holds({ guid, incarnation }: Choice): boolean {
    const { entities } = this.#context.world;
    const [thing, entity] = [this.#things.get(guid), entities.get(guid)];
    if (!thing || (incarnation !== undefined && incarnation !== entity?.incarnation)) return false;
    const inWorld = ['about', 'self'].includes(this.#things.standingOf(thing));
    return !inWorld || (entity !== undefined && presentationOf(entity, entities).selectable);
  }

  #take(choice: Choice | undefined): void {
    this.#previous = this.#choice ?? this.#previous;
    this.#choice = choice;
  }
}
