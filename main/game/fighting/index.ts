import { NO_FIGHTING_VIEWS, type FightingViews } from '../../../shared/ipc/views/fighting.ts';
import type { Character } from '../character/index.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import type { Items } from '../items/index.ts';

export class Fighting implements Domain<FightingViews> {
  readonly faculties: readonly Faculty[] = [];
  readonly views = NO_FIGHTING_VIEWS;
  readonly given;

  constructor(context: Context, character: Character, items: Items) {
    this.given = { context, character, items };
  }
}
