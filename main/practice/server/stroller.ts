// One of the townsfolk, who walks a loop, rests now and then, and greets whoever comes close. As
// with ACE's creatures, clients are given each order, and positions while it is carried out.

import { add, compose, headingRotation, length } from '../../../shared/space/frame.ts';
import { displacement, landblockOf, outdoorPosition } from '../../../shared/space/position.ts';
import { Mover, pointAt, type PursuitOrder } from '../../physics/motion/index.ts';
import { ORDER_DEFAULTS, ORDER_FLAG } from '../../protocol/index.ts';
import type { Townsperson } from '../world/townsfolk.ts';
import { Actor, AT_EASE } from './actor.ts';
import { distanceM, RADAR_COLOUR } from './thing.ts';
import type { Zone } from './zone.ts';

const STROLL_SPEED = 0.5;
/** Only a walk this long earns a rest. */
const TIRING_M = 20;
const REST_MS = 3000;
const REPORT_EVERY_MS = 200;
const GREETING_RANGE_M = 5;
const GREETING_GAP_MS = 30_000;

/** They never run, and they measure from their feet, since the server knows no body's size. */
const STROLL = {
  ...ORDER_DEFAULTS,
  flags: ORDER_DEFAULTS.flags & ~(ORDER_FLAG.canRun | ORDER_FLAG.useSpheres),
  speed: STROLL_SPEED,
};

export class Stroller {
  readonly actor: Actor;
  readonly #person: Townsperson;
  readonly #zone: Zone;
  readonly #mover = new Mover();
  #stop = 0;
  #walkedM = 0;
  #greetings = 0;
  #restUntilMs = 0;
  #reportedMs = 0;
  #quietUntilMs = 0;

  constructor(guid: number, person: Townsperson, zone: Zone) {
    const [start] = person.route;
    if (!start) throw new Error(`${person.name} has no route`);
    this.actor = new Actor({ radarColor: RADAR_COLOUR.yellow, ...person, guid }, start);
    this.#person = person;
    this.#zone = zone;
    zone.add(this.actor);
  }

  tick(nowMs: number, elapsedMs: number): void {
    this.#greet(nowMs);
    if (this.#mover.guided) this.#carryOn(nowMs, elapsedMs);
    else if (nowMs >= this.#restUntilMs) this.#setOff();
  }

  get #destination() {
    const { route } = this.#person;
    return route[this.#stop % route.length] ?? this.actor.position;
  }

  #setOff(): void {
    const { actor } = this;
    if (length(displacement(actor.position, this.#destination)) < 1) this.#stop++;
    const destination = this.#destination;
    this.#mover.pursue({
      kind: 'move',
      ...{ target: undefined, place: destination, speed: STROLL.speed, sticky: false },
      ...{ betweenSurfaces: false, furthestM: STROLL.stopDistanceM, nearestM: -Infinity },
      ...{ backsAway: false, runBeyondM: Infinity, giveUpM: Infinity, finalHeadingDeg: undefined },
    });
    const order = { ...AT_EASE, destination, params: STROLL, runRate: 1 };
    this.#zone.broadcast(actor, actor.announce({ kind: 'moveToPosition', ...order }, false));
  }

  #carryOn(nowMs: number, elapsedMs: number): void {
    const { position } = this.actor;
    const find = (guid: number) => {
      const player = this.#zone.players.find((each) => each.guid === guid);
      return player && pointAt(player.position);
    };
    const setting = { self: pointAt(position), find, scale: 1, footing: 'standing' } as const;
    const { travel, turnDeg } = this.#mover.advance(setting, nowMs, elapsedMs / 1000);
    // The server knows no terrain, so it takes the ground to slope evenly to the next stop.
    const [east, north, up] = displacement(position, this.#destination);
    const riseM = up * Math.min(1, length(travel) / (Math.hypot(east, north) || 1));
    const frame = {
      origin: add(position.origin, [travel[0], travel[1], riseM]),
      rotation: compose(headingRotation(turnDeg), position.rotation),
    };
    this.actor.position = outdoorPosition(landblockOf(position.cell), frame) ?? position;
    this.#walkedM += length(travel);

    const arrived = !this.#mover.guided;
    if (arrived && this.#walkedM >= TIRING_M) this.#rest(nowMs);
    if (!arrived && nowMs - this.#reportedMs < REPORT_EVERY_MS) return;
    this.#reportedMs = nowMs;
    this.#zone.broadcast(this.actor, this.actor.reportPosition());
  }

  #rest(nowMs: number): void {
    this.#walkedM = 0;
    this.#restUntilMs = nowMs + REST_MS;
  }

  #greet(nowMs: number): void {
    if (nowMs < this.#quietUntilMs) return;
    const { actor } = this;
    const visitor = this.#zone.players.find(
      (player) => !player.inPortalSpace && distanceM(player, actor) <= GREETING_RANGE_M,
    );
    if (!visitor) return;
    this.#quietUntilMs = nowMs + GREETING_GAP_MS;
    this.#rest(nowMs);
    const aim = { target: visitor.guid, headingDeg: 0 };
    const turn: PursuitOrder = { kind: 'turn', ...aim, speed: 1, sticky: false, keepsGoing: false };
    this.#mover.pursue(turn);
    const order = { kind: 'turnToObject', ...AT_EASE, ...aim, params: ORDER_DEFAULTS } as const;
    this.#zone.broadcast(actor, actor.announce(order, false));

    const { lines } = this.#person;
    this.#zone.voice(actor, actor.speech(lines[this.#greetings++ % lines.length] ?? ''));
  }
}
