// How ACE has a player do something to a thing: it turns them to it or sends them over, and then
// the deed is done.

import { length } from '../../../shared/space/frame.ts';
import { displacement } from '../../../shared/space/position.ts';
import { ORDER_DEFAULTS, ORDER_FLAG } from '../../protocol/index.ts';
import { turningS, type Actor } from './actor.ts';
import type { Script } from './agenda.ts';
import { isWithinReach, reachOf } from './fixture.ts';
import { Portal } from './landmarks.ts';
import type { Thing } from './thing.ts';
import type { Zone } from './zone.ts';

const GIVE_UP_MS = 15_000;

interface Doer {
  readonly actor: Actor;
  readonly zone: Zone;
  readonly journeys: { readonly isBusy: boolean };
  readonly sheet: { readonly runRate: number };
}

export interface Task {
  /** With none, the deed is done on the spot. */
  readonly target?: Thing;
  /** Whether a player who is in reach already first turns to it. */
  readonly turns?: boolean;
  /** The player is busy while a script lasts. It ends at any of its waits if they leave. */
  readonly deed: () => Script | undefined;
  /** They never got there, or the target has gone. */
  readonly missed?: () => void;
}

export class Errand {
  readonly #doer: Doer;
  #current: { readonly task: Task; stage: 'turning' | 'walking' | 'acting' } | undefined;

  constructor(doer: Doer) {
    this.#doer = doer;
  }

  get isBusy(): boolean {
    return this.#doer.journeys.isBusy || this.#current?.stage === 'acting';
  }

  /** Only for a player who is not busy. */
  undertake(task: Task): void {
    this.abandon();
    this.#doer.zone.agenda.run(this.#carryOut(task), this);
  }

  /** The player has moved of their own accord. */
  interrupt(): void {
    if (this.#current?.stage === 'walking') this.abandon();
  }

  /** Gives up a task whose deed has not begun. */
  abandon(): void {
    const current = this.#current;
    if (!current || current.stage === 'acting') return;
    this.stop();
    current.task.missed?.();
  }

  stop(): void {
    this.#current = undefined;
    this.#doer.zone.agenda.cancel(this);
  }

  *#carryOut(task: Task): Script {
    const { actor, zone } = this.#doer;
    const { target } = task;
    if (target) {
      const isNear = isWithinReach(actor, target);
      this.#current = { task, stage: isNear ? 'turning' : 'walking' };
      if (!isNear) yield* this.#walkTo(target);
      else if (task.turns) yield* this.#turnTo(target);
      if (!zone.has(target) || !isWithinReach(actor, target)) {
        this.abandon();
        return;
      }
    }
    this.#current = { task, stage: 'acting' };
    yield* task.deed() ?? [];
    this.#current = undefined;
  }

  *#turnTo(thing: Thing): Script {
    const { actor, zone } = this.#doer;
    zone.broadcast(actor, actor.turnTo(thing));
    yield turningS(actor, thing);
  }

  *#walkTo(thing: Thing): Script {
    const { actor, zone, sheet } = this.#doer;
    const { guid: target, position: destination } = thing;
    const isFar =
      length(displacement(actor.position, destination)) >= ORDER_DEFAULTS.runBeyondM / 2;
    const isPortal = thing instanceof Portal;
    const params = {
      ...ORDER_DEFAULTS,
      flags: ORDER_DEFAULTS.flags | (isFar ? ORDER_FLAG.canCharge : 0),
      stopDistanceM: isPortal ? 0 : reachOf(thing).useRadiusM,
    };
    const order = { ...actor.bearing, target, destination, params, runRate: sheet.runRate };
    const kind = isPortal ? 'moveToPosition' : 'moveToObject';
    zone.broadcast(actor, actor.announce({ kind, ...order }, false));
    const endMs = zone.agenda.nowMs + GIVE_UP_MS;
    while (zone.agenda.nowMs < endMs && !actor.inPortalSpace && !isWithinReach(actor, thing)) {
      yield 0;
    }
  }
}
