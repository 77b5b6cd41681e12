import { NO_MARKET_VIEWS, type MarketViews } from '../../../shared/ipc/views/market.ts';
import type { Character } from '../character/index.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import type { Items } from '../items/index.ts';

export class Market implements Domain<MarketViews> {
  readonly faculties: readonly Faculty[] = [];
  readonly views = NO_MARKET_VIEWS;
  readonly given;

  constructor(context: Context, character: Character, items: Items) {
    this.given = { context, character, items };
  }
}
