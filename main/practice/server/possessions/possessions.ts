// What one player carries and wears. Each change tells them of itself, in ACE's order.

import { carryingCapacity } from '../../../../shared/formulas/movement.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import { COIN_WCID } from '../../../protocol/constants/commerce.ts';
import type { ServerMessage } from '../../../protocol/index.ts';
import { dress } from '../../world/person/dressing.ts';
import { PERSON_SLOTS, type Actor } from '../actor.ts';
import type { Script } from '../agenda.ts';
import { lookOf } from '../character/looks.ts';
import type { Character } from '../character/saved.ts';
import type { Sheet } from '../character/sheet.ts';
import type { Zone } from '../zone.ts';
import { Pack, type Item } from './item.ts';
import { packUp, starterKit, unpack, type Shortcuts } from './luggage.ts';

/** Nobody can take on more than this many times their capacity. */
const MOST_BURDEN = 3;
/** The duration of a spell that lasts while its item is worn. */
const WHILE_WORN = -1;

interface Owner {
  readonly character: Character;
  readonly actor: Actor;
  readonly sheet: Sheet;
  readonly zone: Zone;
  reply(...messages: ServerMessage[]): void;
  broadcast(...messages: ServerMessage[]): void;
  inform(text: string): void;
}

/** ACE tells of each in a slightly different way. */
type Parting = 'drop' | 'give' | 'sell' | 'trade' | 'death' | 'use';

type WieldListener = (item: Item, location: number, isOn: boolean) => void;

export class Possessions {
  readonly pack: Pack;
  readonly shortcuts: Shortcuts = new Map();
  /** While they trade: what they have put on the table, and how many pieces each then was. */
  offers: Map<Item, number> | undefined;
  readonly #owner: Owner;
  readonly #listeners: WieldListener[] = [];

  constructor(owner: Owner) {
    const { character, actor, zone } = owner;
    this.#owner = owner;
    this.pack = new Pack(actor.guid, PERSON_SLOTS.itemCapacity, PERSON_SLOTS.containerCapacity);
    const saved = character.possessions ?? starterKit(character);
    for (const item of unpack(saved, zone, this.shortcuts)) {
      if (item.location === 0) this.pack.insert(item, Infinity);
      else this.#don(item, item.location);
    }
    this.#dress();
    this.#weigh();
  }

  get wielded(): Item[] {
    return [...this.#owner.actor.wielded];
  }

  /** All of it: packs, what is in them, and what is worn. */
  get carried(): Item[] {
    return [...this.pack.everything, ...this.wielded];
  }

  find(guid: number): Item | undefined {
    return this.carried.find((item) => item.guid === guid);
  }

  /** What is wielded at any of these `EQUIP` bits. */
  at(location: number): Item | undefined {
    return this.wielded.find((item) => item.location & location);
  }

  /** In their packs. */
  count(wcid: number): number {
    return this.#stacksOf(wcid).reduce((sum, { count }) => sum + count, 0);
  }

  /** It, the pack that it is in, or anything in it. */
  isOnOffer(item: Item): boolean {
    const inside = item.contents?.items ?? [];
    return [...(this.offers?.keys() ?? [])].some(
      (offer) => offer === item || offer.guid === item.within?.guid || inside.includes(offer),
    );
  }

  canLift(burden: number): boolean {
    const capacity = carryingCapacity(this.#owner.sheet.attribute('strength'), 0);
    return this.#load + burden <= capacity * MOST_BURDEN;
  }

  /** What they are short of, to take on all of these. */
  lackFor(items: readonly Item[]): 'strength' | 'room' | undefined {
    if (!this.canLift(items.reduce((sum, { burden }) => sum + burden, 0))) return 'strength';
    const packs = items.filter(({ contents }) => contents).length;
    const room = this.#packs.reduce((sum, pack) => sum + pack.room('item'), 0);
    return packs > this.pack.room('pack') || items.length - packs > room ? 'room' : undefined;
  }

  /** Something new to their client, which takes the first slot of the first pack with room. */
  stow(item: Item): void {
    (this.#packs.find((pack) => pack.hasRoomFor(item)) ?? this.pack).insert(item);
    this.#owner.reply(item.creation(), ...item.unpacking(), item.containment());
    this.tally();
  }

  /** It ceases to be theirs. */
  release(item: Item, parting: Parting): void {
    const owner = this.#owner;
    const wasWorn = item.location !== 0;
    if (wasWorn) this.takeOff(item, parting === 'drop');
    else {
      item.within?.remove(item);
      if (['drop', 'trade', 'death'].includes(parting)) owner.reply(item.reportContainer());
      if (['give', 'death', 'use'].includes(parting)) owner.reply(item.removal());
    }
    if (wasWorn && ['trade', 'death', 'use'].includes(parting)) owner.reply(item.deletion());
    this.tally();
    if (!wasWorn && parting === 'trade') owner.reply(item.deletion());
  }

  /** Uses up some of a stack, or all of it. */
  spend(item: Item, amount = 1): void {
    if (amount >= item.count) return this.release(item, 'use');
    this.#owner.reply(item.resize(item.count - amount));
    this.tally();
  }

  /** Uses up that many of a kind, from as many stacks as it takes. */
  consume(wcid: number, amount: number): void {
    let left = amount;
    for (const stack of this.#stacksOf(wcid)) {
      const part = Math.min(left, stack.count);
      if (part > 0) this.spend(stack, part);
      left -= part;
    }
  }

  /** Takes less than all of a stack. The part is nobody's. */
  split(item: Item, amount: number): Item {
    this.spend(item, amount);
    return item.likeness(this.#owner.zone, amount);
  }

  onWield(listener: WieldListener): void {
    this.#listeners.push(listener);
  }

  /** The item must be out of its pack. ACE attaches it before it creates it for onlookers. */
  putOn(item: Item, location: number): void {
    const owner = this.#owner;
    const { actor, zone } = owner;
    const spells = this.#don(item, location);
    this.#dress();
    if (item.hold) {
      zone.showOthers(actor, actor.sound(SOUND.wield));
      owner.broadcast(item.attachment(actor, item.hold));
    }
    owner.broadcast(actor.reportDressing());
    if (item.isPublic) zone.showOthers(actor, item.creation());
    owner.reply(...item.disowning(), item.wielding(), actor.sound(SOUND.wield), ...spells);
    for (const listener of this.#listeners) listener(item, location, true);
  }

  /** It is then nowhere. Onlookers keep what is about to be dropped. */
  takeOff(item: Item, toGround = false): void {
    const owner = this.#owner;
    const { actor, zone, sheet } = owner;
    const { location, hold, isPublic } = item;
    actor.unhand(item);
    zone.agenda.cancel(item);
    this.#dress();
    if (hold) zone.showOthers(actor, actor.sound(SOUND.unwield));
    owner.broadcast(actor.reportDressing());
    owner.reply(...sheet.aura.dispel(({ caster }) => caster === item.guid));
    if (isPublic && !toGround) zone.showOthers(actor, item.deletion());
    owner.reply(...item.disowning(), item.pickup(), actor.sound(SOUND.unwield));
    for (const listener of this.#listeners) listener(item, location, false);
  }

  /** Tells them their load, and their money if that has changed. */
  tally(): void {
    this.#owner.reply(...this.#weigh());
  }

  /** Brings the saved character up to date. */
  keep(): void {
    const items = [...this.pack.items, ...this.wielded];
    this.#owner.character.possessions = items.map((item) => packUp(item, this.shortcuts));
  }

  get #packs(): Pack[] {
    return [this.pack, ...this.pack.items.flatMap(({ contents }) => contents ?? [])];
  }

  get #load(): number {
    return [...this.pack.items, ...this.wielded].reduce((sum, { burden }) => sum + burden, 0);
  }

  #stacksOf(wcid: number): Item[] {
    return this.pack.everything.filter(({ weenie }) => weenie.id === wcid);
  }

  #weigh(): ServerMessage[] {
    const { sheet } = this.#owner;
    const coins = this.count(COIN_WCID);
    this.keep();
    return [
      ...sheet.setInt('load', this.#load),
      ...(coins === sheet.int('coins') ? [] : sheet.setInt('coins', coins)),
    ];
  }

  #dress(): void {
    const { actor, character } = this.#owner;
    const clothes = this.wielded.flatMap(({ weenie: { garment }, properties }) =>
      garment ? { garment, dye: properties.dye ?? 0, shade: properties.shade ?? 0 } : [],
    );
    actor.dressing = dress(lookOf(character, clothes));
  }

  /** Returns what tells them of its spells. */
  #don(item: Item, location: number): ServerMessage[] {
    const { actor, sheet, zone } = this.#owner;
    const { spells } = item.weenie;
    actor.hand(item, location);
    if (!spells || !item.properties.mana) return [];
    zone.agenda.run(this.#drain(item), item);
    return spells.flatMap((spell) => sheet.enchant(spell, item.guid, WHILE_WORN));
  }

  *#drain({ guid, name, properties }: Item): Script {
    const owner = this.#owner;
    for (; properties.mana; properties.mana--) yield 1 / Math.abs(properties.manaRate ?? 0);
    owner.inform(`Your ${name} has run out of mana.`);
    owner.reply(...owner.sheet.aura.end(({ caster }) => caster === guid));
  }
}
