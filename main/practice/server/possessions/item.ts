// Something that can be carried, and the packs that hold such things.

import type { Position } from '../../../../shared/space/position.ts';
import { EQUIP, type ServerMessage, type WeenieDescription } from '../../../protocol/index.ts';
import { weenieOf, type Properties, type Weenie } from '../../catalogue/index.ts';
import { HOLD, PLACEMENT, SPAWN } from '../../world/content.ts';
import { garmentIcon } from '../../world/icons/ids.ts';
import { Fixture, PERSON_REACH } from '../fixture.ts';
import type { Particulars, Thing } from '../thing.ts';
import { describe } from './description.ts';
import type { Page } from './saved.ts';

const SLOT_KIND = { item: 0, pack: 1 } as const;
const GUID_PROPERTY = { container: 2, wielder: 3 } as const;
const WIELDED_LOCATION_PROPERTY = 10;
const STRUCTURE_PROPERTY = 92;
const IN_HAND = EQUIP.mainHand | EQUIP.shield;

type Hold = NonNullable<Weenie['hold']>;

interface Mint {
  newGuid(): number;
}

/** Items and side packs each have a row of slots, filled from the front with no gaps. */
export class Pack {
  readonly guid: number;
  readonly #slots: readonly [items: number, packs: number];
  readonly #rows: readonly [Item[], Item[]] = [[], []];

  constructor(guid: number, itemSlots: number, packSlots: number) {
    this.guid = guid;
    this.#slots = [itemSlots, packSlots];
  }

  get items(): Item[] {
    return this.#rows.flat();
  }

  /** With what is in its side packs. */
  get everything(): Item[] {
    return this.items.flatMap((item) => [item, ...(item.contents?.items ?? [])]);
  }

  get inventory(): { guid: number; slotKind: number }[] {
    return this.items.map(({ guid, slotKind }) => ({ guid, slotKind }));
  }

  find(guid: number): Item | undefined {
    return this.everything.find((item) => item.guid === guid);
  }

  room(kind: keyof typeof SLOT_KIND): number {
    return this.#slots[SLOT_KIND[kind]] - this.#rows[SLOT_KIND[kind]].length;
  }

  hasRoomFor({ contents }: Item): boolean {
    return this.room(contents ? 'pack' : 'item') > 0;
  }

  slotOf(item: Item): number {
    return this.#rows[item.slotKind].indexOf(item);
  }

  insert(item: Item, slot = 0): void {
    this.#rows[item.slotKind].splice(Math.max(0, slot), 0, item);
    item.within = this;
  }

  remove(item: Item): void {
    this.#rows[item.slotKind].splice(this.slotOf(item), 1);
    item.within = undefined;
  }

  listing(): ServerMessage {
    return { name: 'ViewContents', fields: { guid: this.guid, contents: this.inventory } };
  }
}

/** It is in a pack, on a wielder, or else at its position. */
export class Item extends Fixture {
  readonly weenie: Weenie;
  /** Its `value` and `burden` are those of one, and of an empty pack. */
  readonly properties: Properties;
  readonly contents: Pack | undefined;
  pages: Page[] | undefined;
  within: Pack | undefined;
  wielder: Thing | undefined;
  /** Where it is worn or held, in `EQUIP` bits. */
  location = 0;
  readonly #sequences = new Map<string, number>();

  constructor(guid: number, weenie: Weenie, own: Partial<Properties> = {}) {
    const properties = { ...weenie.properties, ...own };
    const { useRadiusM = PERSON_REACH.useRadiusM, itemSlots, dye, scribe = '' } = properties;
    if (weenie.garment && dye) properties.icon = garmentIcon(weenie.garment, dye);
    const reach = { ...PERSON_REACH, ...weenie.size, useRadiusM };
    super(guid, SPAWN, describe(weenie, properties), reach);
    this.weenie = weenie;
    this.properties = properties;
    this.contents = itemSlots ? new Pack(guid, itemSlots, 0) : undefined;
    this.pages = weenie.book?.pages.map((text) => ({ author: 0, authorName: scribe, text }));
  }

  get count(): number {
    return this.properties.stackSize ?? 1;
  }

  get maxCount(): number {
    return this.properties.maxStackSize ?? 1;
  }

  get value(): number {
    return this.#total('value');
  }

  get burden(): number {
    return this.#total('burden');
  }

  get slotKind(): 0 | 1 {
    return this.contents ? SLOT_KIND.pack : SLOT_KIND.item;
  }

  get countedName(): string {
    const { count, name, properties } = this;
    return count === 1 ? name : `${count} ${properties.pluralName ?? `${name}s`}`;
  }

  /** Where it hangs on its wielder. An arrow shows only while it is nocked. */
  get hold(): Hold | undefined {
    const { hold, type } = this.weenie;
    const leftHanded = hold && type === 'meleeWeapon' && this.location === EQUIP.shield;
    if (leftHanded) return { ...hold, location: HOLD.leftWeapon };
    return this.location & IN_HAND ? hold : undefined;
  }

  /** Onlookers are told of what is held, and not of what is worn. */
  get isPublic(): boolean {
    return (this.location & (IN_HAND | EQUIP.ammunition)) !== 0;
  }

  get description(): WeenieDescription {
    const { value, burden, within, wielder, location } = this;
    return {
      ...{ flags: 0, icon: 0, ...describe(this.weenie, this.properties).weenie, value, burden },
      ...{ container: within?.guid, wielder: wielder?.guid },
      wieldedLocation: location || undefined,
    };
  }

  /** A new stack of the same kind. */
  likeness(mint: Mint, count: number): Item {
    return makeItem(mint, this.weenie.id, count);
  }

  resize(count: number): ServerMessage {
    this.properties.stackSize = count;
    const fields = { ...this.#counted('stack'), stackSize: count, value: this.value };
    return { name: 'SetStackSize', fields };
  }

  /** One of its uses is spent. */
  wear(): ServerMessage {
    const value = (this.properties.structure = (this.properties.structure ?? 1) - 1);
    const fields = { ...this.#counted('structure'), property: STRUCTURE_PROPERTY, value };
    return { name: 'PublicUpdatePropertyInt', fields };
  }

  reportContainer(): ServerMessage {
    const value = this.within?.guid ?? 0;
    const fields = { ...this.#counted('container'), property: GUID_PROPERTY.container, value };
    return { name: 'PublicUpdateInstanceId', fields };
  }

  reportLocation(value: number): ServerMessage {
    const fields = { ...this.#counted('location'), property: WIELDED_LOCATION_PROPERTY, value };
    return { name: 'PublicUpdatePropertyInt', fields };
  }

  /** ACE says that it has no wielder both when it is taken off and when it is put on. */
  disowning(): ServerMessage[] {
    const fields = { ...this.#counted('wielder'), property: GUID_PROPERTY.wielder, value: 0 };
    return [{ name: 'PublicUpdateInstanceId', fields }, this.reportLocation(0)];
  }

  wielding(): ServerMessage {
    return { name: 'WieldObject', fields: { guid: this.guid, location: this.location } };
  }

  containment(container = this.within?.guid ?? 0): ServerMessage {
    const { guid, slotKind } = this;
    const slot = this.within?.slotOf(this) ?? 0;
    return { name: 'InventoryPutObjInContainer', fields: { guid, container, slot, slotKind } };
  }

  /** What a pack's new owner is told of its contents. */
  unpacking(): ServerMessage[] {
    const { contents } = this;
    return contents ? [contents.listing(), ...contents.items.map((item) => item.creation())] : [];
  }

  removal(): ServerMessage {
    return { name: 'InventoryRemoveObject', fields: { guid: this.guid } };
  }

  /** It leaves the ground or the hand, and is nowhere. */
  pickup(): ServerMessage {
    const sequences = this.stamps.advance('position');
    return { name: 'PickupEvent', fields: { guid: this.guid, sequences } };
  }

  attachment(parent: Thing, { location, placement }: Hold): ServerMessage {
    const childPosition = this.stamps.advance('position').position;
    const sequences = { parentInstance: parent.instance, childPosition };
    const fields = { parent: parent.guid, child: this.guid, location, placement, sequences };
    return { name: 'ParentEvent', fields };
  }

  /** ACE marks this as a teleport, so that clients don't slide it there. */
  restAt(position: Position): ServerMessage {
    this.position = position;
    this.stamps.advance('teleport');
    return this.reportPosition(true, { placement: PLACEMENT.resting });
  }

  protected override particulars(): Particulars {
    const { wielder, hold, description: weenie } = this;
    if (wielder && hold) {
      const parent = { guid: wielder.guid, location: hold.location };
      return { physics: { parent, placement: hold.placement, position: wielder.position }, weenie };
    }
    return wielder || this.within ? { physics: { position: undefined }, weenie } : { weenie };
  }

  #total(what: 'value' | 'burden'): number {
    const own = (this.properties[what] ?? 0) * this.count;
    return (this.contents?.items ?? []).reduce((sum, item) => sum + item[what], own);
  }

  /** Each property has a counter of its own. */
  #counted(property: string): { guid: number; sequence: number } {
    const sequence = this.#sequences.get(property) ?? 0;
    this.#sequences.set(property, (sequence + 1) & 0xff);
    return { guid: this.guid, sequence };
  }
}

/** A count is held to what one stack can be. */
export function makeItem(mint: Mint, wcid: number, count = 1, own: Partial<Properties> = {}): Item {
  const weenie = weenieOf(wcid);
  if (!weenie) throw new Error(`The catalogue has no weenie ${wcid}`);
  const { maxStackSize } = weenie.properties;
  const size = maxStackSize ? { stackSize: Math.min(count, maxStackSize) } : {};
  return new Item(mint.newGuid(), weenie, { ...own, ...size });
}
