// One of the townsfolk, who walks a loop, rests now and then, and greets whoever comes close.

import {
  add,
  headingOfVector,
  headingRotation,
  length,
  scale,
} from '../../../shared/space/frame.ts';
import { displacement, landblockOf, outdoorPosition } from '../../../shared/space/position.ts';
import { ownVelocity, STANDING, type Locomotion } from '../../physics/locomotion.ts';
import { CHAT_TYPE } from '../../protocol/index.ts';
import type { Townsperson } from '../world/townsfolk.ts';
import { Actor } from './actor.ts';
import { distanceM, type Zone } from './zone.ts';

const STROLL: Locomotion = { ...STANDING, forward: 0.45 };
const STROLL_MPS = length(ownVelocity(STROLL));
/** Only a walk this long earns a rest. */
const TIRING_M = 20;
const REST_MS = 3000;
const REPORT_EVERY_MS = 1000;
const GREETING_RANGE_M = 5;
const GREETING_GAP_MS = 30_000;

export class Stroller {
  readonly actor: Actor;
  readonly #person: Townsperson;
  readonly #zone: Zone;
  #stop = 0;
  #walkedM = 0;
  #greetings = 0;
  /** Set while they stand. */
  #restUntilMs: number | undefined = 0;
  #reportedMs = 0;
  #quietUntilMs = 0;

  constructor(guid: number, person: Townsperson, zone: Zone) {
    const [start] = person.route;
    if (!start) throw new Error(`${person.name} has no route`);
    this.actor = new Actor({ ...person, guid }, start);
    this.#person = person;
    this.#zone = zone;
    zone.add(this.actor);
  }

  tick(nowMs: number, elapsedMs: number): void {
    this.#greet(nowMs);
    if (this.#restUntilMs === undefined) this.#walk(nowMs, (STROLL_MPS * elapsedMs) / 1000);
    else if (nowMs >= this.#restUntilMs) this.#setOff(nowMs);
  }

  get #way() {
    const { route } = this.#person;
    const { position } = this.actor;
    return displacement(position, route[this.#stop % route.length] ?? position);
  }

  #setOff(nowMs: number): void {
    const { actor } = this;
    if (length(this.#way) < 0.01) this.#stop++;
    actor.position = { ...actor.position, rotation: headingRotation(headingOfVector(this.#way)) };
    this.#report(nowMs);
    if (this.#restUntilMs !== undefined) this.#zone.broadcast(actor, actor.move(STROLL, false));
    this.#restUntilMs = undefined;
  }

  #walk(nowMs: number, strideM: number): void {
    const { position } = this.actor;
    const way = this.#way;
    const arrives = length(way) <= strideM;
    const origin = add(position.origin, arrives ? way : scale(way, strideM / length(way)));
    this.actor.position =
      outdoorPosition(landblockOf(position.cell), { ...position, origin }) ?? position;
    this.#walkedM += strideM;
    if (arrives && this.#walkedM >= TIRING_M) this.#rest(nowMs);
    else if (arrives) this.#setOff(nowMs);
    else if (nowMs - this.#reportedMs >= REPORT_EVERY_MS) this.#report(nowMs);
  }

  #rest(nowMs: number): void {
    this.#walkedM = 0;
    this.#restUntilMs = nowMs + REST_MS;
    this.#zone.broadcast(this.actor, this.actor.move(STANDING, false));
    this.#report(nowMs);
  }

  #greet(nowMs: number): void {
    if (nowMs < this.#quietUntilMs) return;
    const { actor } = this;
    const visitor = this.#zone.players.find(
      (player) => !player.inPortalSpace && distanceM(player, actor) <= GREETING_RANGE_M,
    );
    if (!visitor) return;
    this.#quietUntilMs = nowMs + GREETING_GAP_MS;
    const rotation = headingRotation(
      headingOfVector(displacement(actor.position, visitor.position)),
    );
    actor.position = { ...actor.position, rotation };
    this.#rest(nowMs);

    const { lines } = this.#person;
    const text = lines[this.#greetings++ % lines.length] ?? '';
    const fields = { text, senderName: actor.name, sender: actor.guid, chatType: CHAT_TYPE.speech };
    this.#zone.voice(actor, { name: 'HearSpeech', fields });
  }

  #report(nowMs: number): void {
    this.#reportedMs = nowMs;
    this.#zone.broadcast(this.actor, this.actor.reportPosition());
  }
}
