// What is in the world, and which clients know of what, by ACE's rules of sight.

import type { Position } from '../../../shared/space/position.ts';
import { CHAT_TYPE, type ServerMessage } from '../../protocol/index.ts';
import { Actor } from './actor.ts';
import { Agenda, type Script } from './agenda.ts';
import { isInSight } from './sight.ts';
import { distanceM, type Thing } from './thing.ts';

const FIRST_SIGHT_M = 112.5;
/** After this long out of sight, the player's next heartbeat or change of cell forgets a thing. */
const EXPIRES_AFTER_MS = 25_000;
export const HEARTBEAT_S = 5;
/** What a player notices within this time of a teleport is created this much later. */
const ARRIVAL_DELAY_S = 1;
const EARSHOT_M = 96;
/** ACE sets a traveller down this far above the destination. */
const ARRIVAL_LIFT_M = 0.005;
const FIRST_PASSING_GUID = 0x80000001;

type Send = (message: ServerMessage) => void;

interface Watcher {
  readonly player: Actor;
  readonly send: Send;
  readonly onLeave: () => void;
  /** When each thing that the client knows expires: never, while it is in sight. */
  readonly expiresAtMs: Map<Thing, number>;
  teleportedMs: number;
}

export class Zone {
  /** A script that a thing owns ends when the thing is removed. */
  readonly agenda = new Agenda();
  readonly setClock: (serverTimeS: number) => void;
  /** The cell that each was in when its sight was last judged. */
  readonly #cells = new Map<Thing, number>();
  readonly #watchers = new Map<Thing, Watcher>();
  readonly #singles = new Map<unknown, unknown>();
  #nextGuid = FIRST_PASSING_GUID;

  /** `setClock` changes the time of day for every client. */
  constructor(setClock: (serverTimeS: number) => void) {
    this.setClock = setClock;
  }

  /** Those with a client. */
  get players(): Actor[] {
    return Array.from(this.#watchers.values(), ({ player }) => player);
  }

  get things(): Thing[] {
    return [...this.#cells.keys()];
  }

  playerNamed(name: string): Actor | undefined {
    const wanted = name.trim().toLowerCase();
    return this.players.find((player) => player.name.toLowerCase() === wanted);
  }

  /** This world's single instance of a class, made when it is first asked for. */
  one<T>(Kind: new (zone: Zone) => T): T {
    if (!this.#singles.has(Kind)) this.#singles.set(Kind, new Kind(this));
    return this.#singles.get(Kind) as T;
  }

  /** For an item, a corpse or a missile. */
  newGuid(): number {
    return this.#nextGuid++;
  }

  has(thing: Thing): boolean {
    return this.#cells.has(thing);
  }

  add(thing: Thing): void {
    this.#enterCell(thing);
  }

  /** A player can be sent things from now on, but sees and is seen only once they are added. */
  admit(player: Actor, send: Send, onLeave: () => void): void {
    const watcher = {
      player,
      send,
      onLeave,
      expiresAtMs: new Map<Thing, number>(),
      teleportedMs: -Infinity,
    };
    this.#watchers.set(player, watcher);
    this.agenda.run(this.#heartbeats(watcher), player);
  }

  /** Those who know of it are sent its deletion, unless it leaves in some other way. */
  remove(thing: Thing, farewell?: ServerMessage): void {
    if (!this.#cells.delete(thing)) return;
    const leaver = this.#watchers.get(thing);
    this.#watchers.delete(thing);
    leaver?.onLeave();
    this.agenda.cancel(thing);
    const messages = farewell
      ? [farewell]
      : [thing, ...thing.belongings].map((each) => each.deletion());
    for (const { send, expiresAtMs } of this.#watchers.values()) {
      if (expiresAtMs.delete(thing)) for (const message of messages) send(message);
    }
  }

  inSightOf({ position }: Actor): Thing[] {
    return [...this.#cells.keys()].filter((thing) => isInSight(position.cell, thing.position.cell));
  }

  /** The thing with that guid, if it is in the player's sight. */
  find(player: Actor, guid: number): Thing | undefined {
    return this.inSightOf(player).find((thing) => thing.guid === guid);
  }

  sendTo(player: Actor, message: ServerMessage): void {
    this.#watchers.get(player)?.send(message);
  }

  inform(player: Actor, text: string, chatType: number = CHAT_TYPE.broadcast): void {
    this.sendTo(player, { name: 'ServerMessage', fields: { text, chatType } });
  }

  /** To a player's own client, and to every client that knows of the thing. */
  broadcast(thing: Thing, message: ServerMessage, rangeM = Infinity): void {
    for (const { player, send, expiresAtMs } of this.#watchers.values()) {
      if (player === thing || (expiresAtMs.has(thing) && distanceM(player, thing) <= rangeM)) {
        send(message);
      }
    }
  }

  voice(
    actor: Actor,
    message: ServerMessage,
    listens: (player: Actor) => boolean = () => true,
  ): void {
    for (const { player, send, expiresAtMs } of this.#watchers.values()) {
      const isNear = expiresAtMs.has(actor) && distanceM(player, actor) <= EARSHOT_M;
      if ((player === actor || isNear) && listens(player)) send(message);
    }
  }

  showOthers(actor: Actor, message: ServerMessage): void {
    for (const { send, expiresAtMs } of this.#watchers.values()) {
      if (expiresAtMs.has(actor)) send(message);
    }
  }

  /** The traveller stays in portal space until their LoginComplete. Nobody is sent a deletion. */
  teleport(traveller: Actor, destination: Position): void {
    const watcher = this.#watchers.get(traveller);
    if (watcher) watcher.teleportedMs = this.agenda.nowMs;
    const [x, y, z] = destination.origin;
    const notice = traveller.teleport({ ...destination, origin: [x, y, z + ARRIVAL_LIFT_M] });
    this.sendTo(traveller, notice);
    this.broadcast(traveller, traveller.reportPosition());
    if (!traveller.inPortalSpace) this.broadcast(traveller, traveller.setPortalSpace(true));
    this.#enterCell(traveller);
    if (traveller.sharesPosition) this.broadcast(traveller, traveller.reportPosition());
    else this.sendTo(traveller, traveller.reportPosition());
  }

  tick(nowMs: number): void {
    this.agenda.tick(nowMs);
    for (const [thing, cell] of this.#cells) {
      if (thing.position.cell !== cell) this.#enterCell(thing);
    }
  }

  *#heartbeats(watcher: Watcher): Script {
    for (;;) {
      yield HEARTBEAT_S;
      this.#forgetExpired(watcher);
    }
  }

  /** The client is told nothing. */
  #forgetExpired({ expiresAtMs }: Watcher): void {
    for (const [thing, atMs] of expiresAtMs) {
      if (this.agenda.nowMs >= atMs) expiresAtMs.delete(thing);
    }
  }

  /** As on ACE, whether a player sees a thing is judged only when one of them enters a cell. */
  #enterCell(thing: Thing): void {
    this.#cells.set(thing, thing.position.cell);
    for (const watcher of this.#watchers.values()) {
      if (watcher.player === thing) this.#forgetExpired(watcher);
      for (const other of watcher.player === thing ? this.#cells.keys() : [thing]) {
        if (other !== watcher.player) this.#judge(watcher, other);
      }
    }
  }

  #judge(watcher: Watcher, thing: Thing): void {
    const { player, expiresAtMs } = watcher;
    const known = expiresAtMs.get(thing);
    if (!isInSight(player.position.cell, thing.position.cell)) {
      if (known === Infinity) expiresAtMs.set(thing, this.agenda.nowMs + EXPIRES_AFTER_MS);
    } else if (known !== undefined || distanceM(player, thing) <= FIRST_SIGHT_M) {
      expiresAtMs.set(thing, Infinity);
      if (known === undefined) this.#introduce(watcher, thing);
    }
  }

  /** The thing is known from now, so news of it can reach the client before a delayed create. */
  #introduce({ player, send, expiresAtMs, teleportedMs }: Watcher, thing: Thing): void {
    const create = () => {
      if (!expiresAtMs.has(thing)) return;
      for (const each of [thing, ...thing.belongings]) send(each.creation());
    };
    if (this.agenda.nowMs - teleportedMs < ARRIVAL_DELAY_S * 1000) {
      this.agenda.after(ARRIVAL_DELAY_S, create, player);
    } else if (thing instanceof Actor && thing.inPortalSpace) {
      this.agenda.after(0, create, player);
    } else {
      create();
    }
  }
}
