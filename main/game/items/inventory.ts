// What the player has, and what is in the container that they have open. All of it is derived from
// the entities' descriptions, so it is whatever the server last said.

import type { ServerMessage } from '../../protocol/index.ts';
import type { Entities } from '../../world/entities.ts';
import type { Entity } from '../../world/entity.ts';
import type { Faculty } from '../faculty.ts';
import { locationOf } from './places.ts';
import { Slots } from './slots.ts';
import { countOf, takesPackSlot } from './thing.ts';

export interface Pack {
  readonly container: Entity;
  readonly items: readonly Entity[];
  readonly packs: readonly Entity[];
}

/** A bearer, and all that it holds or carries. */
interface Load {
  /** The bearer's own comes first. */
  readonly packs: readonly Pack[];
  readonly worn: readonly Entity[];
  readonly byGuid: ReadonlyMap<number, Entity>;
}

const PACK_SLOTS_PROPERTY = 7;
const NO_LOAD: Load = { packs: [], worn: [], byGuid: new Map() };

/** Any of these can change a description, or who bears what it describes. */
function subjectOf({ name, fields }: ServerMessage): number | undefined {
  if (name === 'ParentEvent') return fields.child;
  return 'guid' in fields ? fields.guid : undefined;
}

/** An augmentation does that. */
function addsPackSlot({ name, fields }: ServerMessage): boolean {
  return name === 'PrivateUpdatePropertyInt' && fields.property === PACK_SLOTS_PROPERTY;
}

export class Inventory implements Faculty {
  readonly #entities: Entities;
  readonly #slots: Slots;
  readonly #listeners: (() => void)[] = [];
  #opened: Entity | undefined;
  #shown: number | undefined;
  #own = NO_LOAD;
  #stored = NO_LOAD;

  constructor(entities: Entities) {
    this.#entities = entities;
    this.#slots = new Slots(entities);
  }

  /** The main pack, which is the player, and then each side pack and focus. */
  get packs(): readonly Pack[] {
    return this.#own.packs;
  }

  /** The one that the player is looking into. */
  get shown(): Pack | undefined {
    return this.packs.find(({ container }) => container.guid === this.#shown) ?? this.packs[0];
  }

  get worn(): readonly Entity[] {
    return this.#own.worn;
  }

  /** In the order of the packs and their slots, and then what is worn. */
  get owned(): Entity[] {
    return [...this.#own.byGuid.values()];
  }

  /** The container on the ground that is open. */
  get opened(): Entity | undefined {
    return this.#opened;
  }

  /** That container, and then each pack in it. */
  get storedPacks(): readonly Pack[] {
    return this.#stored.packs;
  }

  get stored(): Entity[] {
    return [...this.#stored.byGuid.values()];
  }

  /** Whether the open container holds more than has been described yet. */
  get awaitsContents(): boolean {
    return this.storedPacks.some(
      ({ container, items, packs }) =>
        items.length + packs.length < this.#slots.listedIn(container.guid),
    );
  }

  owns(guid: number): boolean {
    return this.#own.byGuid.has(guid);
  }

  stores(guid: number): boolean {
    return this.#stored.byGuid.has(guid);
  }

  wears(guid: number): boolean {
    return this.worn.some((entity) => entity.guid === guid);
  }

  /** What is wielded at any of these `EQUIP` bits. */
  wieldedAt(locations: number): Entity | undefined {
    return this.worn.find((entity) => locationOf(entity) & locations);
  }

  /** Over all the stacks that the player has. */
  count(wcid: number): number {
    const alike = this.owned.filter(({ weenie }) => weenie.wcid === wcid);
    return alike.reduce((sum, entity) => sum + countOf(entity), 0);
  }

  /** One of the player's, or of the open container's. */
  pack(guid: number): Pack | undefined {
    return [...this.packs, ...this.storedPacks].find(({ container }) => container.guid === guid);
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  show(pack: number): void {
    this.#shown = pack;
  }

  open(container: Entity | undefined): void {
    this.#opened = container;
    this.#derive();
  }

  receive(message: ServerMessage): boolean {
    this.#slots.receive(message);
    const guid = subjectOf(message);
    if (addsPackSlot(message) || (guid !== undefined && this.#concerns(guid, message))) {
      this.#derive();
    }
    return false;
  }

  #concerns(guid: number, { name }: ServerMessage): boolean {
    const roots = [this.#entities.playerGuid, this.#opened?.guid ?? -1];
    if (roots.includes(guid)) return /^(CreateObject|UpdateObject|ViewContents)$/.test(name);
    const entity = this.#entities.get(guid);
    const borne = entity && roots.some((root) => this.#entities.isBorneBy(entity, root));
    return borne || this.owns(guid) || this.stores(guid);
  }

  /** What is here now is worked out at once, since the next message is judged against it. */
  #derive(): void {
    this.#own = this.#loadOf(this.#entities.player);
    this.#stored = this.#loadOf(this.#opened);
    for (const listener of this.#listeners) listener();
  }

  #loadOf(bearer: Entity | undefined): Load {
    if (!bearer) return NO_LOAD;
    const borne = this.#entities.borneBy(bearer.guid);
    // A thing is still in hand for a moment after the server has said that it is in a pack.
    const all = [...borne, ...borne.flatMap(({ guid }) => this.#entities.borneBy(guid))];
    const packOf = (container: Entity): Pack => {
      const inside = all.filter(({ weenie }) => weenie.container === container.guid);
      const contents = this.#slots.arrange(container.guid, inside);
      const apart = (entity: Entity) => container === bearer && takesPackSlot(entity);
      return {
        container,
        items: contents.filter((entity) => !apart(entity)),
        packs: contents.filter(apart),
      };
    };
    const main = packOf(bearer);
    const side = main.packs.map(packOf);
    const worn = borne.filter(({ weenie }) => !weenie.container && weenie.wielder === bearer.guid);
    const inOrder = [
      ...main.items,
      ...side.flatMap(({ container, items }) => [container, ...items]),
      ...worn,
    ];
    return {
      packs: [main, ...side],
      worn,
      byGuid: new Map(inOrder.map((entity) => [entity.guid, entity])),
    };
  }
}
