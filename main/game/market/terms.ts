// What one vendor sells and will take, and for how much.

import { figure } from '../../../shared/figure.ts';
import { offeredPrice, priceOfAmount, TRADE_NOTE } from '../../../shared/formulas/prices.ts';
import { COIN_WCID } from '../../protocol/constants/commerce.ts';
import type { ServerFields } from '../../protocol/index.ts';
import { categoryOf } from './categories.ts';
import { hasFlag, nameOf, type Thing } from '../items/thing.ts';

export type Terms = ServerFields<'ApproachVendor'>;
export type Stocked = Terms['items'][number];

export const COINS = 'coins';
/** The most that one line of a basket takes: a full stack of the largest kind. */
const MAX_AMOUNT = 25_000;
/** A main pack holds 102 things, and a vendor with no end of them sells no more at once. */
const MAX_STACKS = 100;
const NO_LIMIT = -1;

export function currencyOf({ currency: { wcid, pluralName } }: Terms) {
  return wcid === 0 ? { wcid: COIN_WCID, name: COINS } : { wcid, name: pluralName };
}

export function mostOf({ stock, weenie }: Stocked): number {
  const most = Math.min(MAX_AMOUNT, MAX_STACKS * (weenie.maxStackSize || 1));
  return stock < 0 ? most : Math.min(most, stock);
}

export function costOf({ sellRate }: Terms, { weenie }: Stocked, amount: number): number {
  return priceOfAmount(weenie, amount, sellRate);
}

export function proceedsOf({ buyRate }: Terms, { weenie }: Thing): number {
  return offeredPrice(weenie, buyRate);
}

/** The limits on value are for each one of a stack. ACE leaves it to the client to keep them. */
export function objectionTo(good: Thing, terms: Terms, vendor: string): string | undefined {
  const { itemType, value = 0, stackSize } = good.weenie;
  const name = nameOf(good);
  const { minValue, maxValue } = terms;
  const each = value / (stackSize || 1);
  if (!(itemType & terms.itemTypes)) {
    return `${vendor} does not buy such things as the ${name} (${categoryOf(itemType).name.toLowerCase()}).`;
  }
  if (hasFlag(good, 'retained')) return `The ${name} is retained, so it cannot be sold.`;
  if (value < 1) return `The ${name} is worth nothing.`;
  if (each < minValue) return `${vendor} buys nothing worth less than ${figure(minValue)}.`;
  if (maxValue !== NO_LIMIT && each > maxValue && itemType !== TRADE_NOTE) {
    return `${vendor} buys nothing worth more than ${figure(maxValue)}.`;
  }
  return undefined;
}
