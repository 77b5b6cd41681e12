// Who is in the world, and which clients know of whom, by ACE's rules of sight.

import { displacement, landblockDistance, landblockOf } from '../../../shared/space/position.ts';
import type { ServerMessage } from '../../protocol/index.ts';
import type { Actor } from './actor.ts';

const FIRST_SIGHT_M = 112.5;
/** After this long out of sight, an actor is forgotten with no word to the client. */
const FORGET_AFTER_MS = 25_000;
const EARSHOT_M = 96;

type Send = (message: ServerMessage) => void;

interface Watcher {
  readonly send: Send;
  /** When each actor that the client knows was last in sight. */
  readonly seenMs: Map<Actor, number>;
  blindUntilMs: number;
}

export function distanceM(a: Actor, b: Actor): number {
  const [east, north] = displacement(a.position, b.position);
  return Math.hypot(east, north);
}

export class Zone {
  readonly #actors = new Set<Actor>();
  readonly #watchers = new Map<Actor, Watcher>();

  get players(): Actor[] {
    return [...this.#watchers.keys()];
  }

  /** A player comes with the way to reach their client. */
  add(actor: Actor, send?: Send): void {
    this.#actors.add(actor);
    if (send) this.#watchers.set(actor, { send, seenMs: new Map(), blindUntilMs: 0 });
  }

  remove(actor: Actor): void {
    if (!this.#actors.delete(actor)) return;
    this.#watchers.delete(actor);
    for (const { send, seenMs } of this.#watchers.values()) {
      if (seenMs.delete(actor)) send(actor.deletion());
    }
  }

  sendTo(player: Actor, message: ServerMessage): void {
    this.#watchers.get(player)?.send(message);
  }

  /** To the actor's own client, and to every client that knows of it. */
  broadcast(actor: Actor, message: ServerMessage, rangeM = Infinity): void {
    for (const [player, { send, seenMs }] of this.#watchers) {
      if (player === actor || (seenMs.has(actor) && distanceM(player, actor) <= rangeM)) {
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
      const here = landblockOf(player.position.cell);
      for (const actor of this.#actors) {
        if (actor === player) continue;
        const lastMs = seenMs.get(actor);
        if (landblockDistance(here, landblockOf(actor.position.cell)) > 1) {
          if (lastMs !== undefined && nowMs - lastMs >= FORGET_AFTER_MS) seenMs.delete(actor);
        } else if (lastMs !== undefined) {
          seenMs.set(actor, nowMs);
        } else if (nowMs >= blindUntilMs && distanceM(player, actor) <= FIRST_SIGHT_M) {
          seenMs.set(actor, nowMs);
          send(actor.creation());
        }
      }
    }
  }
}
