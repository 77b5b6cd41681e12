// A list that mentions some of the player's things. They stay in their packs all the while.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { nameOf, type Thing } from '../items/thing.ts';
import type { Goods } from './goods.ts';

/** A sentence that says why a thing can't be on the list, or nothing if it can. */
export type Objection = (good: Thing) => string | undefined;

export type ListCommand = Extract<PlayerCommand, { list: string }>;

export class ItemList {
  readonly #goods: Goods;
  readonly #objection: Objection;
  #guids = new Set<number>();

  constructor(goods: Goods, objection: Objection) {
    this.#goods = goods;
    this.#objection = objection;
  }

  get listed(): Thing[] {
    return [...this.#guids].flatMap((guid) => this.#goods.owned(guid) ?? []);
  }

  /** What else could be listed, leaving out what is worn. */
  get candidates(): Thing[] {
    return this.#goods.packed.filter((good) => !this.#guids.has(good.guid) && this.#suits(good));
  }

  /** Gives the reason if a thing could not be added. */
  edit(command: ListCommand): string | undefined {
    if (command.name === 'list-item') return this.#add(command.guid);
    if (command.name === 'unlist-item') this.#guids.delete(command.guid);
    else this.#guids.clear();
    return undefined;
  }

  /** A pack with things in it stands for those that suit. */
  #add(guid: number): string | undefined {
    const good = this.#goods.owned(guid);
    if (!good) return 'Only what you carry can go on the list.';
    const contents = this.#goods.contentsOf(guid);
    const suitable = (contents.length > 0 ? contents : [good]).filter((each) => this.#suits(each));
    for (const each of suitable) this.#guids.add(each.guid);
    if (suitable.length > 0) return undefined;
    return contents.length > 0
      ? `Nothing in the ${nameOf(good)} can go on the list.`
      : this.#objection(good);
  }

  /** What has left the player or ceased to suit is forgotten, so it is not listed on its return. */
  prune(): void {
    this.#guids = new Set(this.listed.flatMap((good) => (this.#suits(good) ? good.guid : [])));
  }

  #suits(good: Thing): boolean {
    return this.#objection(good) === undefined;
  }
}
