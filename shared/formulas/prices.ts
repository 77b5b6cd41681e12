// What a vendor asks and pays. ACE multiplies in single precision, and allows a tenth for rounding.

/** The item type. */
export const TRADE_NOTE = 0x40000;
/** Every vendor sells trade notes at this rate, and buys them at their face value. */
const NOTE_RATE = 1.15;
const ALLOWANCE = 0.1;

interface Goods {
  readonly value?: number | undefined;
  readonly itemType: number;
}

export interface Stock extends Goods {
  readonly stackSize?: number | undefined;
  readonly maxStackSize?: number | undefined;
}

const times = (rate: number, value: number) => Math.fround(Math.fround(rate) * Math.fround(value));

/** For one thing, or one whole stack. */
export function askingPrice({ value = 0, itemType }: Goods, sellRate: number): number {
  const rate = itemType === TRADE_NOTE ? NOTE_RATE : sellRate;
  return Math.max(1, Math.ceil(times(rate, value) - ALLOWANCE));
}

/** For one thing, or one whole stack. */
export function offeredPrice({ value = 0, itemType }: Goods, buyRate: number): number {
  const rate = itemType === TRADE_NOTE ? 1 : buyRate;
  return Math.max(1, Math.floor(times(rate, value) + ALLOWANCE));
}

/** Each stack is rounded by itself, so a hundred arrows cost less than a hundred times one. */
export function priceOfAmount(stock: Stock, amount: number, sellRate: number): number {
  const { value = 0, itemType } = stock;
  const unitValue = value / (stock.stackSize || 1);
  const most = stock.maxStackSize || 1;
  const stack = (size: number) =>
    size === 0 ? 0 : askingPrice({ itemType, value: Math.round(unitValue * size) }, sellRate);
  return Math.floor(amount / most) * stack(most) + stack(amount % most);
}
