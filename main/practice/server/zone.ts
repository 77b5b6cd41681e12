// Who is in the world, and which clients know of whom, by ACE's rules of sight.

import { displacement, type Position } from '../../../shared/space/position.ts';
import type { ServerMessage } from '../../protocol/index.ts';
import type { Actor } from './actor.ts';
import { Sight } from './sight.ts';

const FIRST_SIGHT_M = 112.5;
/** After this long out of sight, a thing is forgotten with no word to the client. */
const FORGET_AFTER_MS = 25_000;
const EARSHOT_M = 96;

type Send = (message: ServerMessage) => void;

/** Anything that clients are told of. */
export interface Thing {
  readonly guid: number;
  readonly position: Position;
  creation(): ServerMessage;
}

interface Watcher {
  readonly send: Send;
  /** When each thing that the client knows was last in sight. */
  readonly seenMs: Map<Thing, number>;
  blindUntilMs: number;
}

export function distanceM(a: Thing, b: Thing): number {
  const [east, north] = displacement(a.position, b.position);
  return Math.hypot(east, north);
}

export class Zone {
  readonly #things = new Set<Thing>();
  readonly #sight = new Sight();
  readonly #watchers = new Map<Actor, Watcher>();

  get players(): Actor[] {
    return [...this.#watchers.keys()];
  }

  add(thing: Thing): void {
    this.#things.add(thing);
  }

  /** A player comes with the way to reach their client. */
  admit(actor: Actor, send: Send): void {
    this.add(actor);
    this.#watchers.set(actor, { send, seenMs: new Map(), blindUntilMs: 0 });
  }

  remove(actor: Actor): void {
    if (!this.#things.delete(actor)) return;
    this.#watchers.delete(actor);
    for (const { send, seenMs } of this.#watchers.values()) {
      if (seenMs.delete(actor)) send(actor.deletion());
    }
  }

  /** Among what is in a player's sight. */
  find(player: Actor, guid: number): Thing | undefined {
    return this.#things.values().find((thing) => thing.guid === guid && this.#sees(player, thing));
  }

  sendTo(player: Actor, message: ServerMessage): void {
    this.#watchers.get(player)?.send(message);
  }

  /** To a player's own client, and to every client that knows of the thing. */
  broadcast(thing: Thing, message: ServerMessage, rangeM = Infinity): void {
    for (const [player, { send, seenMs }] of this.#watchers) {
      if (player === thing || (seenMs.has(thing) && distanceM(player, thing) <= rangeM)) {
        send(message);
      }
    }
  }

  voice(actor: Actor, message: ServerMessage): void {
    this.broadcast(actor, message, EARSHOT_M);
  }

  /** Holds back what is new around a player, as ACE does just after a teleport. */
  blindUntil(player: Actor, untilMs: number): void {
    const watcher = this.#watchers.get(player);
    if (watcher) watcher.blindUntilMs = untilMs;
  }

  updateSight(nowMs: number): void {
    for (const [player, { send, seenMs, blindUntilMs }] of this.#watchers) {
      for (const thing of this.#things) {
        if (thing === player) continue;
        const lastMs = seenMs.get(thing);
        if (!this.#sees(player, thing)) {
          if (lastMs !== undefined && nowMs - lastMs >= FORGET_AFTER_MS) seenMs.delete(thing);
        } else if (lastMs !== undefined) {
          seenMs.set(thing, nowMs);
        } else if (nowMs >= blindUntilMs && distanceM(player, thing) <= FIRST_SIGHT_M) {
          seenMs.set(thing, nowMs);
          send(thing.creation());
        }
      }
    }
  }

  #sees(player: Actor, thing: Thing): boolean {
    return this.#sight.reaches(player.position.cell, thing.position.cell);
  }
}
