import { NO_ITEM_VIEWS, type ItemViews } from '../../../shared/ipc/views/items.ts';
import type { Character } from '../character/index.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import { handlingVerbs } from './handling.ts';
import { Inventory } from './inventory.ts';
import { Selector } from './selector.ts';
import { Things } from './things.ts';
import { Using } from './using.ts';

export class Items implements Domain<ItemViews> {
  readonly faculties: readonly Faculty[];
  readonly inventory: Inventory;
  readonly things: Things;
  readonly selector: Selector;
  readonly using: Using;

  constructor(context: Context, _character: Character) {
    const { world } = context;
    this.inventory = new Inventory(world.entities);
    this.things = new Things(world, this.inventory);
    this.selector = new Selector(context, this.things);
    this.using = new Using(context, this.selector);
    this.faculties = [this.inventory, this.selector, this.using, { verbs: handlingVerbs(context) }];
  }

  get views(): ItemViews {
    return { ...NO_ITEM_VIEWS, selection: this.selector.view };
  }
}
