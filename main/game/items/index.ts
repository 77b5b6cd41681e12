import type { ItemViews, Packs, PackView } from '../../../shared/ipc/views/items.ts';
import { Cached } from '../cached.ts';
import type { Character } from '../character/index.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import { Examining } from './examining.ts';
import { handling } from './handling.ts';
import { Inventory, type Pack } from './inventory.ts';
import { Looting } from './looting.ts';
import { Moves } from './moves.ts';
import type { Parts } from './parts.ts';
import { locationOf, placesAt } from './places.ts';
import { Reading } from './reading.ts';
import { Requests } from './requests.ts';
import { Selector } from './selector.ts';
import { Shortcuts } from './shortcuts.ts';
import { Things } from './things.ts';
import { Using } from './using.ts';
import { itemVerbs } from './verbs.ts';

export class Items implements Domain<ItemViews>, Parts {
  readonly faculties: readonly Faculty[];
  readonly inventory: Inventory;
  readonly things: Things;
  readonly selector: Selector;
  readonly requests: Requests;
  readonly moves: Moves;
  readonly using: Using;
  readonly #sheet: Character['sheet'];
  readonly #examining: Examining;
  readonly #reading: Reading;
  readonly #shortcuts: Shortcuts;
  readonly #holdings = new Cached(() => {
    const { packs, worn, storedPacks } = this.inventory;
    const equipment = worn.flatMap((thing) =>
      placesAt(locationOf(thing)).map((place) => [place, this.things.viewOf(thing)] as const),
    );
    return {
      packs: this.#viewOf(packs),
      equipment: Object.fromEntries(equipment),
      container: this.#viewOf(storedPacks),
    };
  });

  constructor(context: Context, character: Character) {
    const { world } = context;
    this.#sheet = character.sheet;
    this.inventory = new Inventory(world.entities);
    this.things = new Things(world, this.inventory);
    this.selector = new Selector(context, this.things);
    this.requests = new Requests(context);
    this.moves = new Moves(this.inventory, this.things, this.requests, character.options);
    this.using = new Using(context, this);
    this.#examining = new Examining(context, this);
    this.#reading = new Reading(context, this);
    this.#shortcuts = new Shortcuts(context, this);
    this.inventory.onChange(() => this.#holdings.expire());
    this.faculties = [
      ...[this.inventory, this.selector, this.requests, this.using, handling(context, this)],
      ...[{ verbs: itemVerbs(context, this) }, new Looting(context, this)],
      ...[this.#examining, this.#reading, this.#shortcuts],
    ];
  }

  get views(): ItemViews {
    return {
      ...this.#holdings.value,
      likeness: this.inventory.packs[0]?.container.appearance ?? null,
      shownPack: this.inventory.shown?.container.guid ?? 0,
      coins: this.#sheet.int('coins'),
      cooldowns: this.#sheet.enchantments.cooldowns,
      selection: this.selector.view,
      underWay: this.requests.underWay,
      aim: this.using.view,
      appraisal: this.#examining.view,
      book: this.#reading.view,
      shortcuts: this.#shortcuts.view,
    };
  }

  #viewOf([main, ...side]: readonly Pack[]): Packs | null {
    if (!main) return null;
    const packView = ({ container, items }: Pack): PackView => ({
      item: this.things.viewOf(container),
      capacity: container.weenie.itemCapacity ?? 0,
      items: items.map((item) => this.things.viewOf(item)),
    });
    const sideCapacity = main.container.weenie.containerCapacity ?? 0;
    return { main: packView(main), side: side.map(packView), sideCapacity };
  }
}
