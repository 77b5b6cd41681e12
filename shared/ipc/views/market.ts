import type { Stock } from '../../formulas/prices.ts';
import type { ItemView } from './items.ts';

/** The oldest of the server's yes-or-no questions. */
export interface QuestionView {
  readonly topic: number;
  readonly context: number;
  readonly title: string;
  readonly text: string;
  /** How many more are behind it. */
  readonly waiting: number;
}

export interface Ware {
  readonly item: ItemView;
  readonly category: string;
  /** For the least that can be bought. */
  readonly price: number;
  /** How many are left. Most wares never run out. */
  readonly stock: number | null;
  /** The most that can go in the basket. */
  readonly most: number;
  /** With the shop's rate, it gives the price of any amount. */
  readonly pricing: Stock;
}

export interface ShopView {
  readonly vendor: number;
  readonly name: string;
  /** What the wares are priced in, in the plural. */
  readonly currency: string;
  readonly sellRate: number;
  /** The categories that the vendor will take. */
  readonly buys: readonly string[];
  readonly wares: readonly Ware[];
}

interface PricedLine {
  readonly item: ItemView;
  readonly price: number;
}

/** What the player means to buy and sell. It changes more often than the shop. */
export interface DealView {
  readonly basket: readonly PricedLine[];
  readonly cost: number;
  /** How much of the shop's currency the player has. */
  readonly funds: number;
  readonly selling: readonly PricedLine[];
  /** In coins, whatever the shop's currency. */
  readonly proceeds: number;
  /** What the player carries that the vendor would take, and is not yet on the list. */
  readonly sellable: readonly PricedLine[];
  /** An order is with the server. */
  readonly waiting: boolean;
}

export interface TradeSide {
  readonly items: readonly ItemView[];
  readonly value: number;
  readonly accepted: boolean;
}

export interface TradeView {
  readonly partnerName: string;
  readonly own: TradeSide;
  readonly theirs: TradeSide;
  /** It rises with each change to what is on offer. */
  readonly revision: number;
}

interface SalvageLine {
  readonly item: ItemView;
  readonly workmanship: number;
}

export interface SalvageView {
  readonly toolName: string;
  readonly listed: readonly SalvageLine[];
  /** What else the player carries that could be salvaged. */
  readonly suitable: readonly SalvageLine[];
}

export interface MarketViews {
  readonly question: QuestionView | null;
  readonly shop: ShopView | null;
  readonly deal: DealView | null;
  readonly trade: TradeView | null;
  readonly salvage: SalvageView | null;
}

export const NO_MARKET_VIEWS: MarketViews = {
  question: null,
  shop: null,
  deal: null,
  trade: null,
  salvage: null,
};
