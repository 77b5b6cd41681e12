// Buying from a vendor and selling to one. An order is carried out whole, or changes nothing.

import { askingPrice, offeredPrice } from '../../../../shared/formulas/prices.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import { COIN_WCID } from '../../../protocol/constants/commerce.ts';
import { WEENIE_ERROR, type ClientFields } from '../../../protocol/index.ts';
import type { Player } from '../player.ts';
import { makeItem, type Item } from '../possessions/item.ts';
import { REFUSAL } from '../possessions/refusals.ts';
import type { Service } from '../service.ts';
import { Vendor } from './vendor.ts';

type Order = ClientFields<'Sell'>;

/** More than all of a player's packs can hold. */
const MAX_STACKS = 300;

/** It stops short once there are too many. */
function addStacks(stacks: Item[], { zone }: Player, wcid: number, amount: number): void {
  for (let left = amount; left > 0 && stacks.length < MAX_STACKS;) {
    const stack = makeItem(zone, wcid, left);
    stacks.push(stack);
    left -= stack.count;
  }
}

function hasSpaceFor(player: Player, items: readonly Item[]): boolean {
  const lack = player.possessions.lackFor(items);
  if (lack) player.warn(`You have too little ${lack} for that.`);
  return !lack;
}

function buy(player: Player, vendor: Vendor, { items }: Order): boolean {
  const { possessions } = player;
  const { sellRate, currency = COIN_WCID } = vendor.kind.properties;
  const goods = [...vendor.resold].filter((item) => items.some(({ guid }) => guid === item.guid));
  for (const { guid, amount } of items) {
    const staple = vendor.staples.find((each) => each.guid === guid);
    if (staple) addStacks(goods, player, staple.wcid, amount);
  }
  if (goods.length === 0 || !hasSpaceFor(player, goods)) return false;
  const cost = goods.reduce((sum, { description }) => sum + askingPrice(description, sellRate), 0);
  if (possessions.count(currency) < cost) return false;
  possessions.consume(currency, cost);
  for (const item of goods) {
    if (vendor.resold.delete(item)) player.zone.agenda.cancel(item);
    possessions.stow(item);
  }
  player.reply(player.actor.sound(SOUND.pickUpItem));
  vendor.serve(player, 'buy', cost);
  return true;
}

function isWanted(player: Player, vendor: Vendor, item: Item): boolean {
  const wanted =
    (item.description.itemType & vendor.kind.properties.boughtItemTypes) !== 0 &&
    item.value > 0 &&
    !item.contents?.items.length &&
    !player.possessions.isOnOffer(item);
  if (!wanted) player.warn(`${vendor.name} will not take the ${item.name}.`);
  return wanted;
}

/** A stack goes whole, whatever amount is named. */
function sell(player: Player, vendor: Vendor, { items }: Order): boolean {
  const { possessions } = player;
  const named = new Set(items.map(({ guid }) => guid));
  const goods = possessions.carried.filter(
    (item) => named.has(item.guid) && isWanted(player, vendor, item),
  );
  const { buyRate } = vendor.kind.properties;
  const pay = goods.reduce((sum, { description }) => sum + offeredPrice(description, buyRate), 0);
  const coins: Item[] = [];
  addStacks(coins, player, COIN_WCID, pay);
  if (goods.length === 0 || !hasSpaceFor(player, coins)) return false;
  for (const item of goods) {
    possessions.release(item, 'sell');
    player.reply(item.containment(vendor.guid));
    vendor.takeIn(item);
  }
  vendor.serve(player, 'sell');
  for (const stack of coins) possessions.stow(stack);
  player.reply(player.actor.sound(SOUND.pickUpItem));
  return true;
}

export function shopping(player: Player): Service {
  const { actor, zone, errand, possessions } = player;
  const handler = (deal: typeof buy) => (order: Order) => {
    const vendor = zone.find(actor, order.vendor);
    let [error, isDone] = [0, false];
    if (errand.isBusy) error = WEENIE_ERROR.tooBusy;
    else if (deal === buy && possessions.offers) error = REFUSAL.midTrade;
    else if (vendor instanceof Vendor) isDone = deal(player, vendor, order);
    else error = REFUSAL.noObject;
    const fields = { guid: player.guid, error: 0 };
    if (!isDone) player.reply({ name: 'InventoryServerSaveFailed', fields });
    player.reply({ name: 'UseDone', fields: { error } });
  };
  return { handlers: { Buy: handler(buy), Sell: handler(sell) } };
}
