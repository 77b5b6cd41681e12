// How many of each spell component the player has, and how many they want to have.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { ComponentStock } from '../../../shared/ipc/views/fighting.ts';
import { sameName } from '../../../shared/same-name.ts';
import { MAX_WANTED } from '../../../shared/spellbook.ts';
import type { ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import type { Inventory } from '../items/inventory.ts';
import { countOf } from '../items/thing.ts';
import type { Spellbook } from './spellbook.ts';

/** Puts amounts, by weenie, in the open shop's basket. Gives those not sold, or nothing with no shop. */
export type FillBasket = (amounts: ReadonlyMap<number, number>) => readonly number[] | undefined;

export class Components implements Faculty {
  readonly verbs: readonly Verb[] = [
    {
      names: ['components', 'comps'],
      does: 'Lists the spell components that you carry or want.',
      run: () => this.#list(),
    },
    {
      names: ['want'],
      takes: 'NUMBER COMPONENT',
      does: 'Sets how many of a component /fillcomps brings you up to.',
      run: (rest) => this.#wantNamed(rest.trim()),
    },
    {
      names: ['fillcomps'],
      takes: '[clear]',
      does: "Puts the components that you lack in the open shop's basket.",
      run: (rest) => this.#fillOrClear(rest.trim().toLowerCase()),
    },
  ];
  readonly #context: Context;
  readonly #book: Spellbook;
  readonly #inventory: Inventory;
  readonly #fillBasket: FillBasket;
  /** By weenie. */
  #wanted = new Map<number, number>();
  readonly #stocks = new Cached(() => this.#count());

  constructor(context: Context, book: Spellbook, inventory: Inventory, fillBasket: FillBasket) {
    this.#context = context;
    this.#book = book;
    this.#inventory = inventory;
    this.#fillBasket = fillBasket;
    inventory.onChange(() => this.#stocks.expire());
  }

  get view(): readonly ComponentStock[] {
    return this.#stocks.value;
  }

  takeAsset(): void {
    this.#stocks.expire();
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name !== 'PlayerDescription') return false;
    const amounts = Object.entries(fields.options.desiredComponents ?? {});
    this.#wanted = new Map(amounts.map(([wcid, amount]) => [Number(wcid), Math.max(0, amount)]));
    this.#stocks.expire();
    return true;
  }

  command(command: PlayerCommand): void {
    if (command.name === 'want-component') this.#want(command.wcid, command.amount);
    else if (command.name === 'fill-components') this.#fill();
  }

  get #kinds() {
    return [...this.#book.craft.components.values()].filter(({ wcid }) => wcid !== 0);
  }

  #nameOf(wcid: number): string {
    return this.#kinds.find((kind) => kind.wcid === wcid)?.name ?? '';
  }

  #count(): ComponentStock[] {
    const carried = new Map<number, number>();
    for (const thing of this.#inventory.owned) {
      carried.set(thing.weenie.wcid, (carried.get(thing.weenie.wcid) ?? 0) + countOf(thing));
    }
    return this.#kinds
      .map(({ wcid }) => ({
        wcid,
        carried: carried.get(wcid) ?? 0,
        wanted: this.#wanted.get(wcid) ?? 0,
      }))
      .filter((stock) => stock.carried + stock.wanted > 0);
  }

  #tell(text: string): void {
    this.#context.say({ channel: 'system', text });
  }

  #want(wcid: number, amount: number): void {
    this.#wanted.set(wcid, amount);
    this.#stocks.expire();
    this.#context.send({ name: 'SetDesiredComponentLevel', fields: { wcid, amount } });
  }

  #wantNamed(text: string): void {
    const [, digits, name = ''] = /^(\d+)\s+(.+)$/s.exec(text) ?? [];
    const [amount, kind] = [Number(digits), this.#kinds.find((each) => sameName(each.name, name))];
    if (!(amount <= MAX_WANTED)) {
      return this.#context.complain(`/want takes a number up to ${MAX_WANTED}, and a component.`);
    }
    if (!kind) return this.#context.complain(`There is no component called ${name}.`);
    this.#want(kind.wcid, amount);
    this.#tell(`You want ${amount} of ${kind.name}.`);
  }

  #list(): void {
    const entries = this.view.map(
      ({ wcid, carried, wanted }) =>
        `${this.#nameOf(wcid)} ${carried}${wanted ? ` of ${wanted}` : ''}`,
    );
    this.#tell(`Components: ${entries.join(', ') || 'none'}.`);
  }

  #fillOrClear(word: string): void {
    if (word === '') return this.#fill();
    if (word !== 'clear') return this.#context.complain('/fillcomps takes nothing, or clear.');
    for (const { wcid, wanted } of this.view) if (wanted > 0) this.#want(wcid, 0);
    this.#tell('You now want no components.');
  }

  #fill(): void {
    const short = this.view.filter(({ carried, wanted }) => carried < wanted);
    if (short.length === 0) {
      return this.#tell('You have all the components that you want. Set amounts with /want.');
    }
    const unsold = this.#fillBasket(
      new Map(short.map((each) => [each.wcid, each.wanted - each.carried])),
    );
    if (!unsold) return this.#context.complain('Open a shop that sells components first.');
    if (unsold.length < short.length) this.#tell('What you lack is in the basket.');
    if (unsold.length > 0) {
      this.#tell(`This shop has no ${unsold.map((wcid) => this.#nameOf(wcid)).join(', ')}.`);
    }
  }
}
