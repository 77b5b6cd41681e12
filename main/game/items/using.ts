// Using a thing, alone or on another. The server walks us to it, and says when it is done.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { Aim } from '../../../shared/ipc/views/items.ts';
import { ITEM_TYPE, USABLE, type ClientMessage, type ServerMessage } from '../../protocol/index.ts';
import type { Context, Faculty } from '../faculty.ts';
import { nearest } from '../nearby.ts';
import { Patience } from '../patience.ts';
import { targetsOf, useOf } from './deeds.ts';
import type { Inventory } from './inventory.ts';
import type { Moves } from './moves.ts';
import type { Requests } from './requests.ts';
import type { Selector } from './selector.ts';
import { isContainer, labelOf, nameOf, type Thing } from './thing.ts';
import type { Things } from './things.ts';

/** Another side's claim on a use or a gift. Each says whether it has dealt with it. */
export interface Diversion {
  use?(thing: Thing): boolean;
  give?(thing: Thing, receiver: Thing): boolean;
}

interface Tools {
  readonly inventory: Inventory;
  readonly things: Things;
  readonly requests: Requests;
  readonly selector: Selector;
  readonly moves: Moves;
}

interface Aiming {
  readonly purpose: Aim['purpose'];
  readonly thing: Thing;
  /** What would be destroyed, once the player has said that they mean it. */
  readonly victim?: Thing;
}

const AT_HAND_M = 4;
/** ACE says nothing when it has no such object, or gives up walking us there. */
const PATIENCE_MS = 30_000;

/** A mana stone that does not glow is empty, and fills itself by destroying what it is used on. */
function destroys({ weenie }: Thing): boolean {
  return (weenie.itemType & ITEM_TYPE.manaStone) !== 0 && !weenie.uiEffects;
}

export class Using implements Faculty {
  readonly #context: Context;
  readonly #inventory: Inventory;
  readonly #things: Things;
  readonly #requests: Requests;
  readonly #selector: Selector;
  readonly #moves: Moves;
  readonly #diversions: Diversion[] = [];
  readonly #patience = new Patience(PATIENCE_MS);
  #aiming: Aiming | undefined;

  constructor(context: Context, { inventory, things, requests, selector, moves }: Tools) {
    this.#context = context;
    this.#inventory = inventory;
    this.#things = things;
    this.#requests = requests;
    this.#selector = selector;
    this.#moves = moves;
  }

  get busy(): boolean {
    return this.#patience.busy;
  }

  get view(): Aim | null {
    if (!this.#aiming) return null;
    const { purpose, thing, victim } = this.#aiming;
    return {
      purpose,
      item: this.#things.viewOf(thing),
      suitsSelf: this.#suitsSelf(this.#aiming),
      victim: victim ? labelOf(victim) : null,
    };
  }

  divert(diversion: Diversion): void {
    this.#diversions.push(diversion);
  }

  receive({ name }: ServerMessage): boolean {
    if (name !== 'UseDone') return false;
    this.#patience.finish();
    this.#context.catchUp();
    return true;
  }

  command(command: PlayerCommand): void {
    if (command.name === 'show-pack') this.#inventory.show(command.guid);
    if (command.name === 'use') this.#useChosen(command.guid);
    if (command.name !== 'confirm-aim' || !this.#aiming?.victim) return;
    const { thing, victim } = this.#aiming;
    this.#aim(undefined);
    this.useOn(thing, victim);
  }

  tick(): void {
    this.#patience.tick();
    if (this.#aiming && !this.#things.get(this.#aiming.thing.guid)) this.#aim(undefined);
  }

  use(thing: Thing): void {
    this.#aim(undefined);
    if (this.#diversions.some((diversion) => diversion.use?.(thing))) return;
    const standing = this.#things.standingOf(thing);
    const use = useOf(thing, standing);
    if (use === 'pick-up') this.#moves.take(thing, this.#selector.takeAmount(thing));
    else if (use === 'wield' || use === 'wear') {
      this.#moves.wield(thing, undefined, this.#selector.takeAmount(thing));
    } else if (use === 'use-on') this.#aim({ purpose: 'use', thing });
    else if (standing === 'packed' && isContainer(thing)) this.#inventory.show(thing.guid);
    else if (use || standing === 'about') this.activate(thing);
    else if (standing !== 'worn' && standing !== 'self') {
      this.#context.complain(`The ${nameOf(thing)} can't be used.`);
    }
  }

  /** Leaves it to the server what that means. */
  activate({ guid }: Thing): void {
    this.#requests.whenUpright(guid, () => this.#send({ name: 'Use', fields: { guid } }));
  }

  useOn(thing: Thing, target: Thing): void {
    const suits = (thing.weenie.targetType ?? 0) & target.weenie.itemType;
    if (!suits || target.guid === thing.guid) {
      return this.#context.complain(`The ${nameOf(thing)} can't be used on ${nameOf(target)}.`);
    }
    const fields = { guid: thing.guid, target: target.guid };
    this.#requests.whenUpright(thing.guid, () => this.#send({ name: 'UseWithTarget', fields }));
  }

  /** Without a receiver, it is whoever is pointed at next. */
  give(thing: Thing, receiver: Thing | undefined, amount?: number): void {
    if (!receiver) return this.#aim({ purpose: 'give', thing });
    if (this.#diversions.some((diversion) => diversion.give?.(thing, receiver))) return;
    this.#moves.give(thing, receiver, amount ?? this.#selector.takeAmount(thing));
  }

  /** While aiming, the key takes the selection as the target. Using the thing twice means oneself. */
  #useChosen(guid: number | undefined): void {
    const chosen = guid === undefined ? this.#selector.thing : this.#things.get(guid);
    const aiming = this.#aiming;
    const again = aiming && (chosen ?? aiming.thing).guid === aiming.thing.guid;
    if (again) {
      if (this.#suitsSelf(aiming)) this.#hit(this.#context.world.entities.playerGuid);
      return;
    }
    if (aiming && chosen && guid === undefined) return this.#hit(chosen.guid);
    const thing = guid === undefined ? (chosen ?? this.#atHand()) : chosen;
    if (thing) this.use(thing);
    else this.#context.complain('There is nothing at hand to use.');
  }

  #atHand(): Thing | undefined {
    return nearest(this.#context.world, ({ entity, distanceM }) => {
      const usable = !((entity.weenie.usable ?? USABLE.no) & USABLE.no);
      return distanceM <= AT_HAND_M && usable && this.#things.standingOf(entity) === 'about';
    })[0];
  }

  #suitsSelf({ purpose, thing }: Aiming): boolean {
    return purpose === 'use' && (targetsOf(thing) & USABLE.self) !== 0 && !destroys(thing);
  }

  #aim(aiming: Aiming | undefined): void {
    this.#aiming = aiming;
    this.#selector.diversion = aiming && ((guid) => this.#hit(guid));
  }

  #hit(guid: number | null): void {
    const [aiming, target] = [this.#aiming, guid === null ? undefined : this.#things.get(guid)];
    this.#aim(undefined);
    if (!aiming || !target || target.guid === aiming.thing.guid) return;
    if (aiming.purpose === 'give') this.give(aiming.thing, target);
    else if (destroys(aiming.thing)) this.#aim({ ...aiming, victim: target });
    else this.useOn(aiming.thing, target);
  }

  #send(message: ClientMessage): void {
    if (this.#context.world.transit.state !== 'off') {
      return this.#context.complain("You can't do that in portal space.");
    }
    this.#context.send(message);
    this.#patience.wait();
  }
}
