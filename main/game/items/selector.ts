// What the player has selected. It lasts only while the entity can be selected.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { Selection } from '../../../shared/ipc/views/items.ts';
import { DESCRIPTION_FLAG } from '../../protocol/index.ts';
import type { Entity } from '../../world/entity.ts';
import { presentationOf } from '../../world/presentation.ts';
import type { World } from '../../world/world.ts';
import { distanceTo, nearest } from '../nearby.ts';
import { radarRangeM } from '../radar.ts';

type Search = Extract<PlayerCommand, { name: 'select-by' }>;

const KINDS: Readonly<Record<Search['kind'], (entity: Entity, onRadar: boolean) => boolean>> = {
  any: (_, onRadar) => onRadar,
  monster: ({ role, weenie }) =>
    role === 'creature' && (weenie.descriptionFlags & DESCRIPTION_FLAG.attackable) !== 0,
  player: ({ role }) => role === 'player',
  item: ({ role }) => role === 'object',
};

export class Selector {
  readonly #world: World;
  #selected: Entity | undefined;
  #previous: Entity | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  get selected(): Entity | undefined {
    return this.#selected;
  }

  get view(): Selection | null {
    const entity = this.#selected;
    if (!entity) return null;
    const distanceM = Math.round(distanceTo(entity, this.#world));
    const colour = this.#world.company.colourOf(entity);
    return { guid: entity.guid, name: entity.weenie.name, colour, distanceM };
  }

  command(command: PlayerCommand): void {
    if (command.name === 'select') this.select(command.guid);
    else if (command.name === 'select-by') this.search(command);
    else if (command.name === 'reselect') this.reselect();
  }

  select(guid: number | null): void {
    const entity = guid === null ? undefined : this.#world.entities.get(guid);
    if (guid === null || this.#canSelect(entity)) this.#take(entity);
  }

  reselect(): void {
    if (this.#canSelect(this.#previous)) this.#take(this.#previous);
  }

  /** It looks as far as the radar does, and goes round from the furthest to the nearest. */
  search({ kind, step }: Search): void {
    const { entities, player } = this.#world;
    const rangeM = radarRangeM(player?.placed?.body.position.cell ?? 0);
    const found = nearest(this.#world, ({ entity, distanceM }) => {
      const { selectable, onRadar } = presentationOf(entity, entities);
      return distanceM < rangeM && selectable && KINDS[kind](entity, onRadar);
    });
    const at = this.#selected ? found.indexOf(this.#selected) : -1;
    const index = { nearest: 0, next: (at + 1) % found.length, previous: Math.max(at, 0) - 1 }[
      step
    ];
    this.#take(found.at(index) ?? this.#selected);
  }

  tick(): void {
    const astray = this.#world.transit.state === 'tunnel';
    if (astray || !this.#canSelect(this.#selected)) this.#take(undefined);
  }

  #canSelect(entity: Entity | undefined): boolean {
    const { entities } = this.#world;
    if (!entity || entities.get(entity.guid) !== entity) return false;
    return presentationOf(entity, entities).selectable;
  }

  #take(entity: Entity | undefined): void {
    if (entity !== this.#selected) this.#previous = this.#selected ?? this.#previous;
    this.#selected = entity;
  }
}
