// The slash commands for shops, trades and salvage.

import { figure } from '../../../shared/figure.ts';
import type { TradeSide } from '../../../shared/ipc/views/market.ts';
import type { Context, Verb } from '../faculty.ts';
import type { Items } from '../items/index.ts';
import { nameOf, type Thing } from '../items/thing.ts';
import { called } from '../items/things.ts';
import { family, type Form } from '../verb-forms.ts';
import type { Salvage } from './salvage.ts';
import type { Shop } from './shop.ts';
import type { Shopping } from './shopping.ts';
import type { Trade } from './trade.ts';

function withOwned(context: Context, { things }: Items, name: string, act: (own: Thing) => void) {
  const thing = things.find(name, ['packed', 'worn']);
  if (thing) act(thing);
  else context.complain(name ? `You have nothing called ${name}.` : 'Name one of your things.');
}

/** Words that several wares share choose none of them. */
function missing(shop: Shop, name: string): string {
  const alike = shop.terms.items.filter((ware) => called([ware], name).length > 0);
  if (alike.length === 0) return `${shop.name} sells nothing called ${name}.`;
  return `Which do you mean: ${[...new Set(alike.map((ware) => nameOf(ware)))].join(', ')}?`;
}

export function shopVerbs(context: Context, items: Items, shopping: Shopping): Verb[] {
  const inShop = (act: (shop: Shop, rest: string) => void) => (rest: string) => {
    if (shopping.shop) act(shopping.shop, rest);
    else context.complain('No shop is open. Use a vendor first.');
  };

  function list({ view: { value: shop }, funds }: Shop): void {
    const say = (text: string) => context.say({ channel: 'system', text });
    say(`${shop.name} sells for ${shop.currency}, of which you have ${figure(funds)}.`);
    for (const [category, wares] of Map.groupBy(shop.wares, (ware) => ware.category)) {
      const prices = wares.map(({ item, price }) => `${item.label} (${figure(price)})`);
      say(`${category}: ${prices.join(', ')}`);
    }
  }

  /** A name may itself begin with a number. */
  function buy(shop: Shop, text: string): void {
    if (text === '') return shopping.command({ name: 'buy-basket' });
    const wares = shop.terms.items;
    const counting = called(wares, text).length === 0 && /^(\d+)\s+(.+)$/s.exec(text);
    const [, digits = '1', name = text] = counting || [];
    const [[ware], amount] = [called(wares, name), Number(digits)];
    if (!ware) return context.complain(missing(shop, name));
    const most = shop.purchase(ware.guid, Infinity)?.amount ?? 0;
    if (amount >= 1 && amount <= most) shopping.command({ name: 'buy', guid: ware.guid, amount });
    else context.complain(`You can buy from 1 to ${figure(most)} of that at once.`);
  }

  function sell(shop: Shop, name: string): void {
    withOwned(context, items, name, (thing) => {
      const objection = shop.objectionTo(thing);
      if (objection) context.complain(objection);
      else shopping.sell(shop, [thing]);
    });
  }

  return [
    { names: ['wares'], does: "Lists the open shop's wares and prices.", run: inShop(list) },
    {
      names: ['buy'],
      takes: '[[AMOUNT] NAME]',
      does: 'Buys from the open shop. With no name, buys what is in the basket.',
      run: inShop(buy),
    },
    { names: ['sell'], takes: 'NAME', does: 'Sells a thing, or a whole stack.', run: inShop(sell) },
  ];
}

export function salvageVerb(context: Context, items: Items, salvage: Salvage): Verb {
  const run = (name: string) =>
    withOwned(context, items, name, (thing) => {
      const objection = salvage.objectionTo(thing);
      if (objection) context.complain(objection);
      else salvage.salvage([thing]);
    });
  return { names: ['salvage'], takes: 'NAME', does: 'Breaks a thing into salvage.', run };
}

/** `/trade` is the chat room. */
export function barterVerb(context: Context, items: Items, trade: Trade): Verb {
  const form = (about: Omit<Form, 'act'>, run: (rest: string) => void): Form => ({
    ...about,
    act(rest) {
      if (trade.view || about.words === 'with') run(rest);
      else context.complain('You are not trading. Begin with /barter with NAME.');
      return undefined;
    },
  });
  const sideOf = (who: string, { items: offered, accepted }: TradeSide) => {
    const labels = offered.map(({ label }) => label).join(', ') || 'nothing';
    context.say({ channel: 'system', text: `${who}: ${labels}${accepted ? ' (accepted)' : ''}` });
  };
  return family(
    context,
    ['barter'],
    [
      form({ words: '', does: 'Shows what is on the trading table.' }, () => {
        if (!trade.view) return;
        sideOf('You', trade.view.own);
        sideOf(trade.view.partnerName, trade.view.theirs);
      }),
      form({ words: 'with', takes: 'NAME', does: 'Opens a secure trade.' }, (name) => {
        const partner = items.things.find(name, ['about']);
        if (partner) trade.open(partner.guid);
        else context.complain(`There is nobody called ${name} here.`);
      }),
      form({ words: 'offer', takes: 'NAME', does: 'Puts a thing on the table.' }, (name) =>
        withOwned(context, items, name, ({ guid }) => trade.command({ name: 'offer', guid })),
      ),
      form({ words: 'accept', does: 'Agrees to the trade as it stands.' }, () =>
        trade.command({ name: 'accept-trade', revision: trade.view?.revision ?? 0 }),
      ),
      form({ words: 'decline', does: 'Takes your agreement back.' }, () =>
        trade.command({ name: 'decline-trade' }),
      ),
      form({ words: 'clear', does: 'Empties both sides of the table.' }, () =>
        trade.command({ name: 'reset-trade' }),
      ),
      form({ words: 'close', does: 'Ends the trade.' }, () =>
        trade.command({ name: 'close-trade' }),
      ),
    ],
  );
}
