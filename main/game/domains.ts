// The sides of the game, each made after those that it needs.

import { Character } from './character/index.ts';
import type { Context } from './faculty.ts';
import { Fighting } from './fighting/index.ts';
import { Items } from './items/index.ts';
import { Market } from './market/index.ts';
import { Social } from './social/index.ts';

export function domainsOf(context: Context) {
  const character = new Character(context);
  const items = new Items(context, character);
  const market = new Market(context, character, items);
  const fighting = new Fighting(context, character, items, (amounts) =>
    market.shopping.fillBasket(amounts),
  );
  const social = new Social(context, character, items);
  return { character, items, market, fighting, social };
}

export type Domains = ReturnType<typeof domainsOf>;
