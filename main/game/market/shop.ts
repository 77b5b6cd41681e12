// One visit to a vendor: the wares, the basket and the sell list.

import type { DealView, ShopView } from '../../../shared/ipc/views/market.ts';
import { Cached } from '../cached.ts';
import { categoriesIn, categoryOf } from './categories.ts';
import { nameOf, type Thing } from '../items/thing.ts';
import type { Goods } from './goods.ts';
import { ItemList } from './item-list.ts';
import {
  costOf,
  currencyOf,
  mostOf,
  objectionTo,
  proceedsOf,
  type Stocked,
  type Terms,
} from './terms.ts';

export interface Purchase {
  readonly ware: Stocked;
  readonly amount: number;
  readonly price: number;
}

export const totalOf = (lines: readonly { price: number }[]) =>
  lines.reduce((sum, { price }) => sum + price, 0);

function pricingOf({ weenie: { value, itemType, stackSize, maxStackSize } }: Stocked) {
  return { value, itemType, stackSize, maxStackSize };
}

export class Shop {
  readonly name: string;
  readonly selling: ItemList;
  readonly view = new Cached(() => this.#describe());
  readonly #goods: Goods;
  readonly #basket = new Map<number, number>();
  #terms: Terms;

  constructor(name: string, terms: Terms, goods: Goods) {
    this.name = name;
    this.#terms = terms;
    this.#goods = goods;
    this.selling = new ItemList(goods, (good) => this.objectionTo(good));
  }

  get terms(): Terms {
    return this.#terms;
  }

  /** After a purchase in another currency, ACE's own count still includes what was spent. */
  get funds(): number {
    return this.#goods.count(currencyOf(this.#terms).wcid);
  }

  get basket(): Purchase[] {
    return [...this.#basket].flatMap(([guid, amount]) => this.purchase(guid, amount) ?? []);
  }

  /** The server sends all of it again after each deal. */
  restock(terms: Terms): void {
    this.#terms = terms;
    this.view.expire();
    for (const [guid, amount] of this.#basket) this.setAmount(guid, amount);
  }

  /** Of as much of that amount as can be had. */
  purchase(guid: number, wanted: number): Purchase | undefined {
    const ware = this.#terms.items.find((each) => each.guid === guid);
    const amount = ware ? Math.min(wanted, mostOf(ware)) : 0;
    if (!ware || amount < 1) return undefined;
    return { ware, amount, price: costOf(this.#terms, ware, amount) };
  }

  amountOf(guid: number): number {
    return this.#basket.get(guid) ?? 0;
  }

  setAmount(guid: number, wanted: number): void {
    const purchase = this.purchase(guid, wanted);
    if (purchase) this.#basket.set(guid, purchase.amount);
    else this.#basket.delete(guid);
  }

  emptyBasket(): void {
    this.#basket.clear();
  }

  objectionTo(good: Thing): string | undefined {
    if (this.#goods.contentsOf(good.guid).length > 0) return `Empty the ${nameOf(good)} first.`;
    return this.#goods.objectionToParting(good) ?? objectionTo(good, this.#terms, this.name);
  }

  deal(waiting: boolean): DealView {
    const goods = this.#goods;
    const sale = (good: Thing) => ({
      item: goods.viewOf(good),
      price: proceedsOf(this.#terms, good),
    });
    const basket = this.basket.map(({ ware, amount, price }) => ({
      item: goods.viewOf(ware, amount),
      price,
    }));
    const selling = this.selling.listed.map(sale);
    return {
      basket,
      cost: totalOf(basket),
      funds: this.funds,
      selling,
      proceeds: totalOf(selling),
      sellable: this.selling.candidates.map(sale),
      waiting,
    };
  }

  /** Within a category, the wares keep the vendor's order. */
  #describe(): ShopView {
    const terms = this.#terms;
    const wares = terms.items
      .map((ware) => ({ ware, category: categoryOf(ware.weenie.itemType) }))
      .sort((a, b) => a.category.rank - b.category.rank)
      .map(({ ware, category }) => ({
        item: this.#goods.viewOf(ware),
        category: category.name,
        price: costOf(terms, ware, 1),
        stock: ware.stock < 0 ? null : ware.stock,
        most: mostOf(ware),
        pricing: pricingOf(ware),
      }));
    const { vendor, itemTypes, sellRate } = terms;
    const currency = currencyOf(terms).name;
    return { vendor, name: this.name, currency, sellRate, buys: categoriesIn(itemTypes), wares };
  }
}
