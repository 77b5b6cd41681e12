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
    const { inventory } = this.#items;
    return inventory.owned.filter(({ guid }) => !inventory.wears(guid));
  }

  described(guid: number): Thing | undefined {
    return this.#entities.get(guid);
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
    this.#changed();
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
