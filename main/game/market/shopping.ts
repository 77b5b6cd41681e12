// Dealing with vendors: opening and closing a shop, and the orders that go to the server.

import { figure } from '../../../shared/figure.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { DealView, ShopView } from '../../../shared/ipc/views/market.ts';
import { gapM } from '../../physics/motion/index.ts';
import { ORDER_DEFAULTS, type ClientMessage, type ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import type { Context, Faculty } from '../faculty.ts';
import { Patience } from '../patience.ts';
import { labelOf, type Thing } from '../items/thing.ts';
import type { Goods } from './goods.ts';
import { Shop, totalOf, type Purchase } from './shop.ts';
import { COINS, currencyOf, proceedsOf, type Terms } from './terms.ts';

/** The server stops a walk right at the edge of a vendor's reach. */
const LEEWAY_M = 0.4;
const ORDER_PATIENCE_MS = 15_000;
/** From the end of a Use until the vendor has turned round, which is when ACE opens the shop. */
const GREETING_PATIENCE_MS = 4000;

interface Order {
  /** Called when the server has carried it out. */
  readonly fulfil: () => void;
  readonly failure: string;
}

export class Shopping implements Faculty {
  readonly #context: Context;
  readonly #goods: Goods;
  readonly #answer = new Patience(ORDER_PATIENCE_MS);
  readonly #greeting = new Patience(GREETING_PATIENCE_MS);
  readonly #deal = new Cached(() => this.#shop?.deal(this.#answer.busy) ?? null);
  #shop: Shop | undefined;
  #order: Order | undefined;
  #approaching = false;

  constructor(context: Context, goods: Goods) {
    this.#context = context;
    this.#goods = goods;
    goods.onChange(() => {
      this.#shop?.selling.prune();
      this.#deal.expire();
    });
  }

  get busy(): boolean {
    return this.#answer.busy || this.#greeting.busy;
  }

  get shop(): Shop | undefined {
    return this.#shop;
  }

  get views(): { shop: ShopView | null; deal: DealView | null } {
    return { shop: this.#shop?.view.value ?? null, deal: this.#deal.value };
  }

  /** The player has set out to use a vendor. */
  approach(): void {
    this.#approaching = true;
  }

  /**
   * Has the basket hold that many of each weenie. Gives those that the shop lacks, or nothing if
   * no shop is open.
   */
  fillBasket(amounts: ReadonlyMap<number, number>): number[] | undefined {
    const shop = this.#shop;
    if (!shop) return undefined;
    this.#deal.expire();
    return [...amounts].flatMap(([wcid, amount]) => {
      const ware = shop.terms.items.find(({ weenie }) => weenie.wcid === wcid);
      if (ware) shop.setAmount(ware.guid, amount);
      return ware ? [] : wcid;
    });
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name === 'ApproachVendor') this.#open(fields);
    if (name === 'UseDone') {
      if (this.#approaching && fields.error === 0) this.#greeting.wait();
      this.#approaching = false;
      if (this.#answer.busy) this.#conclude();
    }
    return name === 'ApproachVendor';
  }

  command(command: PlayerCommand): void {
    const shop = this.#shop;
    if (!shop) return;
    switch (command.name) {
      case 'take-from-basket':
        shop.setAmount(command.guid, 0);
        break;
      case 'add-to-basket':
        shop.setAmount(command.guid, shop.amountOf(command.guid) + command.amount);
        break;
      case 'empty-basket':
        shop.emptyBasket();
        break;
      case 'buy-basket':
        return this.#buy(shop, shop.basket, true);
      case 'buy':
        return this.#buy(shop, [shop.purchase(command.guid, command.amount) ?? []].flat(), false);
      case 'sell-listed':
        return this.sell(shop, shop.selling.listed);
      case 'close-shop':
        return this.#close();
      case 'list-item':
      case 'unlist-item':
      case 'clear-list': {
        const problem = command.list === 'sell' ? shop.selling.edit(command) : undefined;
        if (problem) this.#context.complain(problem);
        break;
      }
      default:
        return;
    }
    this.#deal.expire();
  }

  tick(): void {
    const waited = this.#answer.busy;
    this.#answer.tick();
    this.#greeting.tick();
    // A tick can end a wait, but never starts one.
    if (this.#answer.busy !== waited) this.#conclude();
    if (this.#shop && !this.#isAtHand(this.#shop.terms.vendor)) this.#close();
  }

  /** ACE takes the whole of a stack, whatever amount is named. */
  sell(shop: Shop, goods: readonly Thing[]): void {
    if (goods.length === 0) return this.#context.complain('There is nothing on the sell list.');
    const { terms } = shop;
    const lines = goods.map((good) => {
      const { guid, weenie } = good;
      const amount = weenie.stackSize ?? 1;
      return { guid, amount, words: labelOf(good), price: proceedsOf(terms, good) };
    });
    const items = lines.map(({ guid, amount }) => ({ guid, amount }));
    this.#place(
      { name: 'Sell', fields: { vendor: terms.vendor, items } },
      {
        failure: `${shop.name} bought nothing.`,
        fulfil: () => {
          // The server may have turned some down, for reasons that only it knows.
          const sold = lines.filter(({ guid }) => !this.#goods.owned(guid));
          const words = sold.map((line) => line.words).join(', ');
          this.#report(`You sell ${words} for ${figure(totalOf(sold))} ${COINS}.`);
        },
      },
    );
  }

  #buy(shop: Shop, purchases: readonly Purchase[], fromBasket: boolean): void {
    const context = this.#context;
    const { terms, funds } = shop;
    const [cost, currency] = [totalOf(purchases), currencyOf(terms).name];
    const price = `${figure(cost)} ${currency}`;
    if (purchases.length === 0) return context.complain('You have chosen nothing to buy.');
    // ACE would refuse this without a word.
    if (cost > funds)
      return context.complain(`That costs ${price}, and you have ${figure(funds)}.`);
    const items = purchases.map(({ ware: { guid }, amount }) => ({ guid, amount }));
    const words = purchases.map(({ ware, amount }) => labelOf(ware, amount)).join(', ');
    this.#place(
      { name: 'Buy', fields: { vendor: terms.vendor, items, currency: terms.currency.wcid } },
      {
        failure: `${shop.name} sold you nothing.`,
        fulfil: () => {
          for (const { guid, amount } of fromBasket ? items : []) {
            shop.setAmount(guid, shop.amountOf(guid) - amount);
          }
          this.#report(`You buy ${words} for ${price}.`);
        },
      },
    );
  }

  /** One at a time, so that a second click buys nothing twice. */
  #place(message: ClientMessage, order: Order): void {
    if (this.#answer.busy) return this.#context.complain('The vendor is still serving you.');
    this.#context.send(message);
    this.#order = order;
    this.#answer.wait();
    this.#deal.expire();
  }

  /** The wares come again if an order was carried out, and UseDone follows in any case. */
  #conclude(): void {
    if (this.#order) this.#context.complain(this.#order.failure);
    this.#order = undefined;
    this.#answer.finish();
    this.#deal.expire();
    this.#context.catchUp();
  }

  #open(terms: Terms): void {
    const order = this.#order;
    this.#order = undefined;
    this.#approaching = false;
    this.#greeting.finish();
    order?.fulfil();
    if (this.#shop?.terms.vendor === terms.vendor) this.#shop.restock(terms);
    else if (order) return;
    else {
      const name = this.#context.world.entities.get(terms.vendor)?.weenie.name ?? 'The vendor';
      this.#shop = new Shop(name, terms, this.#goods);
    }
    this.#goods.wares = terms.items;
    this.#deal.expire();
  }

  #close(): void {
    this.#shop = undefined;
    this.#goods.wares = [];
    this.#deal.expire();
  }

  #isAtHand(guid: number): boolean {
    const { entities, player, animation } = this.#context.world;
    const vendor = entities.get(guid);
    const [here, there] = [player, vendor].map((each) => each && animation.presenceOf(each));
    const reachM = vendor?.weenie.useRadiusM ?? ORDER_DEFAULTS.stopDistanceM;
    return here !== undefined && there !== undefined && gapM(here, there) <= reachM + LEEWAY_M;
  }

  #report(text: string): void {
    this.#context.say({ channel: 'system', text });
  }
}
