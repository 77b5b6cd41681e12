// A shopkeeper. What they are sold, they offer again for a while.

import { CHAT_TYPE, ORDER_DEFAULTS, type ServerMessage } from '../../../protocol/index.ts';
import { weenieOf, type Resident, type Shop, type Vendor as Kind } from '../../catalogue/index.ts';
import { AT_EASE, turningS } from '../actor.ts';
import type { Script } from '../agenda.ts';
import { Fixture } from '../fixture.ts';
import { facing } from '../offsets.ts';
import { Players, type Player } from '../player.ts';
import { describe } from '../possessions/description.ts';
import { makeItem, type Item } from '../possessions/item.ts';
import type { Thing } from '../thing.ts';
import type { Zone } from '../zone.ts';

const ENDLESS = -1;
const RESELLS_FOR_S = 300;
const MAX_RESOLD = 100;
const WATCH_EVERY_S = 1.5;

export class Vendor extends Fixture {
  readonly kind: Kind;
  /** There is no end to these. */
  readonly staples: readonly Item[];
  readonly resold = new Set<Item>();
  readonly #zone: Zone;

  constructor(guid: number, { weenie: kind, home }: Resident<Kind>, zone: Zone) {
    super(guid, home, describe(kind), { ...kind.size, useRadiusM: kind.properties.useRadiusM });
    this.kind = kind;
    this.staples = kind.shop.wares.map(({ id }) => makeItem(zone, id));
    this.#zone = zone;
  }

  override get exhibits(): readonly Item[] {
    return [...this.staples, ...this.resold];
  }

  /** As on ACE, the shop opens after the use is done, once the vendor has turned round. */
  override use(user: Thing): void {
    const customer = this.#zone.one(Players).withGuid(user.guid);
    if (!customer) return;
    this.#zone.agenda.cancel(this);
    this.#zone.agenda.run(this.#greet(customer), customer.actor);
  }

  /** Stacks and things that wear out are not offered again. */
  takeIn(item: Item): void {
    const { maxStackSize, maxStructure } = item.properties;
    if (maxStackSize || maxStructure || this.resold.size >= MAX_RESOLD) return;
    this.resold.add(item);
    this.#zone.agenda.after(RESELLS_FOR_S, () => this.resold.delete(item), item);
  }

  /** ACE's count of another currency still includes what was just `spent`. */
  serve(customer: Player, line: keyof Shop['lines'], spent = 0): void {
    const { properties } = this.kind;
    const { buyRate, sellRate, currency: wcid = 0, dealsInMagic = false } = properties;
    const money = weenieOf(wcid)?.properties;
    const held = money ? customer.possessions.count(wcid) + spent : 0;
    const items = this.exhibits.map((item) => ({
      ...{ guid: item.guid, stock: this.resold.has(item) ? item.count : ENDLESS },
      weenie: { ...item.description, container: this.guid },
    }));
    const fields = {
      ...{ vendor: this.guid, itemTypes: properties.boughtItemTypes, dealsInMagic },
      ...{ minValue: properties.leastValueBought, maxValue: properties.mostValueBought },
      ...{
        buyRate,
        sellRate,
        currency: { wcid, held, pluralName: money?.pluralName ?? '' },
        items,
      },
    };
    customer.reply({ name: 'ApproachVendor', fields }, this.#telling(customer, line));
  }

  *#greet(customer: Player): Script {
    const order = { ...AT_EASE, target: customer.guid, headingDeg: 0, params: ORDER_DEFAULTS };
    this.#zone.broadcast(this, this.announce({ kind: 'turnToObject', ...order }, false));
    yield turningS(this, customer.actor);
    this.position = facing(this.position, customer.actor.position);
    this.serve(customer, 'open');
    this.#zone.agenda.run(this.#seeOff(customer), this);
  }

  /** ACE watches only the latest customer, and no message says that a shop has closed. */
  *#seeOff(customer: Player): Script {
    do yield WATCH_EVERY_S;
    while (this.#zone.has(customer.actor) && this.isWithinReachOf(customer.actor));
    customer.reply(this.#telling(customer, 'close'));
  }

  #telling({ guid: target }: Player, line: keyof Shop['lines']): ServerMessage {
    const text = this.kind.shop.lines[line];
    const speaker = { sender: this.guid, senderName: this.name };
    return { name: 'Tell', fields: { text, ...speaker, target, chatType: CHAT_TYPE.tell } };
  }
}
