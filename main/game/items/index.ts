import type { ItemViews } from '../../../shared/ipc/views/items.ts';
import type { Character } from '../character/index.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import { handlingVerbs } from './handling.ts';
import { Selector } from './selector.ts';
import { Using } from './using.ts';

export class Items implements Domain<ItemViews> {
  readonly faculties: readonly Faculty[];
  readonly selector: Selector;

  readonly character: Character;

  constructor(context: Context, character: Character) {
    this.character = character;
    this.selector = new Selector(context.world);
    const using = new Using(context, this.selector);
    this.faculties = [this.selector, using, { verbs: handlingVerbs(context) }];
  }

  get views(): ItemViews {
    return { selection: this.selector.view };
  }
}
