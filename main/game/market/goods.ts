// What shops, trades and salvage need to know of things, and tell each other about them.

import type { ItemView } from '../../../shared/ipc/views/items.ts';
import type { Entities } from '../../world/entities.ts';
import type { Items } from '../items/index.ts';
import { labelOf, nameOf, type Thing } from '../items/thing.ts';

export class Goods {
  /** The open shop's. */
  wares: readonly Thing[] = [];
  readonly #items: Items;
  readonly #entities: Entities;
  readonly #listeners: (() => void)[] = [];
  /** One from a partner's side pack is in nothing that we know of, so the world soon forgets it. */
  readonly #offered = new Map<number, Thing>();
  #table = { own: new Set<number>(), theirs: new Set<number>() };

  constructor(items: Items, entities: Entities) {
    this.#items = items;
    this.#entities = entities;
    items.inventory.onChange(() => this.#changed());
    items.things.lend(() => [
      ...this.wares,
      ...[...this.#table.theirs].flatMap((guid) => this.described(guid) ?? []),
    ]);
  }

  /** All that the player has, but for what they wear. */
  get packed(): Thing[] {
    return this.#items.inventory.owned.filter((good) => this.isPacked(good));
  }

  isPacked({ guid }: Thing): boolean {
    const { inventory } = this.#items;
    return inventory.owns(guid) && !inventory.wears(guid);
  }

  described(guid: number): Thing | undefined {
    return this.#entities.get(guid) ?? this.#offered.get(guid);
  }

  owned(guid: number): Thing | undefined {
    return this.#items.inventory.owns(guid) ? this.described(guid) : undefined;
  }

  contentsOf(guid: number): readonly Thing[] {
    return this.#items.inventory.pack(guid)?.items ?? [];
  }

  count(wcid: number): number {
    return this.#items.inventory.count(wcid);
  }

  /** With an amount, it is labelled as that many. */
  viewOf(thing: Thing, amount?: number): ItemView {
    return { ...this.#items.things.viewOf(thing), label: labelOf(thing, amount) };
  }

  /** What is on each side of the trading table. */
  reserve(own: Set<number>, theirs: Set<number>): void {
    this.#table = { own, theirs };
    for (const guid of this.#offered.keys()) if (!theirs.has(guid)) this.#offered.delete(guid);
    for (const guid of theirs) this.keep(guid);
    this.#changed();
  }

  /** Holds on to its description for as long as the partner offers it. */
  keep(guid: number): void {
    const thing = this.#entities.get(guid);
    if (thing && this.#table.theirs.has(guid)) this.#offered.set(guid, thing);
  }

  objectionToParting(thing: Thing): string | undefined {
    const { own } = this.#table;
    const isOffered = own.has(thing.guid) || own.has(thing.weenie.container ?? 0);
    return isOffered ? `The ${nameOf(thing)} is on offer in a trade.` : undefined;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  #changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
