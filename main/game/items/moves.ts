// The ways of moving a thing, each as the requests that it takes. What ACE would refuse without a
// reason, or would answer by moving something else in silence, is stopped here.

import type { Place } from '../../../shared/ipc/views/items.ts';
import { EQUIP } from '../../protocol/index.ts';
import type { Options } from '../character/options.ts';
import { toDrop, toGive, toMerge, toPut, toWield } from './asking.ts';
import type { Inventory, Pack } from './inventory.ts';
import { inTheWayOf, locationFor, locationOf } from './places.ts';
import type { Job, Outcome, Request, Requests } from './requests.ts';
import {
  countOf,
  isCreature,
  isPortable,
  labelOf,
  nameOf,
  roomFor,
  takesPackSlot,
  type Thing,
} from './thing.ts';
import type { Things } from './things.ts';

function rowOf(pack: Pack, thing: Thing): { row: readonly Thing[]; free: number } {
  const { itemCapacity = 0, containerCapacity = 0 } = pack.container.weenie;
  return takesPackSlot(thing)
    ? { row: pack.packs, free: containerCapacity - pack.packs.length }
    : { row: pack.items, free: itemCapacity - pack.items.length };
}

const noRoomFor = (thing: Thing) => `You have no room for the ${labelOf(thing)}.`;

export class Moves {
  readonly #inventory: Inventory;
  readonly #things: Things;
  readonly #requests: Requests;
  readonly #options: Options;

  constructor(inventory: Inventory, things: Things, requests: Requests, options: Options) {
    this.#inventory = inventory;
    this.#things = things;
    this.#requests = requests;
    this.#options = options;
  }

  /** Into the shown pack, or the first with room. What is new joins a stack that has room for it. */
  take(thing: Thing, amount = countOf(thing)): void {
    this.#start(thing, () => this.requestToTake(thing, amount) ?? noRoomFor(thing));
  }

  put(thing: Thing, container: number, slot?: number, amount = countOf(thing)): void {
    this.#start(thing, () => {
      // No pack goes in a side pack. It takes that one's place in the row.
      const holder = [this.#inventory.packs[0], this.#inventory.storedPacks[0]].find((pack) =>
        pack?.packs.some(({ guid }) => guid === container),
      );
      if (!holder || !takesPackSlot(thing)) return this.#toPlace(thing, amount, container, slot);
      const place = holder.packs.findIndex(({ guid }) => guid === container);
      return this.#toPlace(thing, amount, holder.container.guid, place);
    });
  }

  merge(thing: Thing, stack: Thing, amount = countOf(thing)): void {
    this.#start(thing, () => {
      const room = roomFor(thing, stack);
      return room > 0 ? toMerge(thing, Math.min(amount, room), stack) : 'That stack has no room.';
    });
  }

  /** The new stack takes the first slot of the same pack, if that has room. */
  split(thing: Thing, amount: number): void {
    this.#start(thing, () => {
      if (amount >= countOf(thing)) return `You can't split ${amount} off ${labelOf(thing)}.`;
      const pack = this.#packFor(thing, this.#inventory.pack(thing.weenie.container ?? 0));
      return pack ? toPut(thing, amount, pack.container.guid, 0) : noRoomFor(thing);
    });
  }

  drop(thing: Thing, amount = countOf(thing)): void {
    this.#start(thing, () => this.#notOwned(thing) ?? toDrop(thing, amount));
  }

  give(thing: Thing, receiver: Thing, amount = countOf(thing)): void {
    this.#start(thing, () => {
      const takes = isCreature(receiver) && this.#things.standingOf(receiver) === 'about';
      if (!takes) return `You can't give anything to ${nameOf(receiver)}.`;
      return this.#notOwned(thing) ?? toGive(thing, amount, receiver);
    });
  }

  wield(thing: Thing, place?: Place, amount = countOf(thing)): void {
    this.#requests.add(thing.guid, this.#wielding(thing, place, amount));
  }

  /** There is none if there is no room. */
  requestToTake(thing: Thing, amount = countOf(thing)): Request | undefined {
    const { owned, shown } = this.#inventory;
    const isNew = !this.#inventory.owns(thing.guid);
    const stack = isNew && owned.find((other) => roomFor(thing, other) >= amount);
    if (stack) return toMerge(thing, amount, stack);
    const pack = this.#packFor(thing, this.#options.has('preferMainPack') ? undefined : shown);
    return pack && toPut(thing, amount, pack.container.guid, 0);
  }

  /** `plan` gives a request, a complaint, or nothing if there is nothing to do. */
  #start(thing: Thing, plan: () => Request | string | undefined): void {
    const immovable = () => this.#immovable(thing);
    this.#requests.add(
      thing.guid,
      (function* (): Job {
        const request = immovable() ?? plan();
        if (typeof request !== 'object') return request;
        yield request;
        return undefined;
      })(),
    );
  }

  #immovable(thing: Thing): string | undefined {
    const standing = this.#things.standingOf(thing);
    if (standing === 'listed') return `The ${labelOf(thing)} is out of your reach.`;
    const fixed = standing === 'self' || (standing === 'about' && !isPortable(thing));
    return fixed ? `${nameOf(thing)} can't be picked up.` : undefined;
  }

  #notOwned(thing: Thing): string | undefined {
    const owned = this.#inventory.owns(thing.guid);
    return owned ? undefined : `You must first pick up the ${labelOf(thing)}.`;
  }

  #packFor(thing: Thing, preferred?: Pack): Pack | undefined {
    const { packs } = this.#inventory;
    const choices = takesPackSlot(thing) ? packs.slice(0, 1) : [preferred ?? [], packs].flat();
    return choices.find((pack) => rowOf(pack, thing).free > 0);
  }

  #toPlace(thing: Thing, amount: number, container: number, slot: number | undefined) {
    const pack = this.#inventory.pack(container);
    if (!pack) return 'That container is not open.';
    const { row, free } = rowOf(pack, thing);
    const occupant = slot === undefined ? undefined : row[slot];
    const room = occupant ? roomFor(thing, occupant) : 0;
    if (occupant && room > 0) return toMerge(thing, Math.min(amount, room), occupant);

    const staying = amount === countOf(thing) && row.includes(thing);
    if (!staying && free <= 0) {
      const own = pack === this.#inventory.packs[0];
      const where = own ? 'your main pack' : `the ${nameOf(pack.container)}`;
      return `There is no room for the ${labelOf(thing, amount)} in ${where}.`;
    }
    // ACE would keep a gap before a slot that is past the end.
    const to = Math.min(slot ?? 0, row.length - Number(staying));
    return staying && row[to] === thing ? undefined : toPut(thing, amount, container, to);
  }

  /** ACE swaps nothing. If the thing is refused after all, what came off for it goes back on. */
  *#wielding(thing: Thing, place: Place | undefined, amount: number): Job {
    const { worn } = this.#inventory;
    const location = locationFor(thing, worn, place);
    const problem = this.#immovable(thing);
    if (problem) return problem;
    if (!location) return `The ${nameOf(thing)} can't be worn or wielded${place ? ' there' : ''}.`;
    if (this.#inventory.wears(thing.guid) && (!place || locationOf(thing) === location)) return;

    const quiver = location === EQUIP.ammunition && this.#inventory.wieldedAt(location);
    if (quiver && roomFor(thing, quiver) > 0) {
      yield toMerge(thing, Math.min(amount, roomFor(thing, quiver)), quiver);
      return;
    }

    const undoing: Request[] = [];
    let outcome: Outcome = 'done';
    let complaint: string | undefined;
    for (const other of inTheWayOf(thing, location, worn)) {
      const undo = toWield(other, countOf(other), locationOf(other));
      const request = this.requestToTake(other);
      if (!request) complaint = noRoomFor(other);
      outcome = request ? yield request : 'refused';
      if (outcome !== 'done') break;
      undoing.unshift(undo);
    }
    if (outcome === 'done') outcome = yield toWield(thing, amount, location);
    if (outcome !== 'done') for (const undo of undoing) yield undo;
    return complaint;
  }
}
