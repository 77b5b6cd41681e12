// A player with no client, moved by a script. Onlookers are sent what ACE passes on of a real one.

import { GRAVITY_MPS2 } from '../../../../shared/formulas/movement.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import {
  headingOf,
  headingOfVector,
  headingRotation,
  turnBetween,
} from '../../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../../shared/space/position.ts';
import { BASE_SPEED, STANDING, type Locomotion } from '../../../physics/locomotion.ts';
import { EFFECT, MOTION, type ServerMessage } from '../../../protocol/index.ts';
import { MOTION_S } from '../../world/content.ts';
import { Actor, type Identity } from '../actor.ts';
import type { Script } from '../agenda.ts';
import { makeItem, type Item } from '../possessions/item.ts';
import { ahead } from '../offsets.ts';
import type { Zone } from '../zone.ts';

export interface Gear {
  readonly weenie: number;
}

export const WALK: Locomotion = { ...STANDING, forward: 1 };
export const RUN: Locomotion = { ...STANDING, running: true, forward: 1.4 };

const TURN_RATE = 1.5;
const REPORT_EVERY_S = 1;
const JUMP_MPS = 4.5;
const JUMP_S = (2 * JUMP_MPS) / GRAVITY_MPS2;
const RUN_UP_S = 0.5;
/** A recall spell hides its caster this long before the teleport. */
const FADE_S = 2;
const TUNNEL_S = 4;
const DROP_REACH_M = 1.1;
/** A wait ends on a tick, or after a stall, when it must not carry a runner off their route. */
const MOST_OVERSHOOT_S = 0.05;

function speedMps({ running, forward }: Locomotion): number {
  return forward * (running ? BASE_SPEED.runMps : BASE_SPEED.walkMps);
}

/** It walks only in straight lines over level ground outdoors, since the server knows no terrain. */
export class Extra {
  readonly actor: Actor;
  readonly zone: Zone;

  constructor(identity: Identity, position: Position, gear: readonly Gear[], zone: Zone) {
    this.actor = new Actor(identity, position, 1);
    this.zone = zone;
    this.actor.setPortalSpace(false);
    for (const each of gear) this.#hold(makeItem(zone, each.weenie));
    zone.add(this.actor);
  }

  show(...messages: ServerMessage[]): void {
    for (const message of messages) this.zone.broadcast(this.actor, message);
  }

  /** Stops `shortM` before the place. */
  *goTo(place: Position, gait: Locomotion, shortM = 0): Script {
    yield* this.#face(place);
    yield* this.#proceed(gait, (this.#distanceM(place) - shortM) / speedMps(gait));
    this.#steer(STANDING);
  }

  /** Runs, with a leap on the way if there is room for one. */
  *boundTo(place: Position): Script {
    yield* this.#face(place);
    if (this.#distanceM(place) > speedMps(RUN) * (RUN_UP_S + JUMP_S)) {
      yield* this.#proceed(RUN, RUN_UP_S);
      yield* this.jump(speedMps(RUN));
    }
    yield* this.goTo(place, RUN);
  }

  *jump(forwardMps = 0): Script {
    const { actor } = this;
    this.show(actor.reportPosition(), ...actor.jump([0, forwardMps, JUMP_MPS]));
    yield JUMP_S;
    actor.position = ahead(actor.position, [0, forwardMps * JUMP_S, 0]);
    this.show(actor.reportPosition());
  }

  *recallTo(destination: Position): Script {
    this.show(this.actor.effect(EFFECT.hide));
    yield FADE_S;
    yield* this.teleportTo(destination);
  }

  *teleportTo(destination: Position): Script {
    const { actor } = this;
    this.zone.teleport(actor, destination);
    yield TUNNEL_S;
    actor.position = destination;
    this.show(actor.setPortalSpace(false), actor.reportPosition());
  }

  *pickUp(item: Item): Script {
    const { actor } = this;
    yield* this.#stoop();
    this.show(actor.sound(SOUND.pickUpItem), actor.pose(MOTION.ready));
    this.zone.remove(item, item.pickup());
    yield MOTION_S.pickup;
  }

  /** ACE attaches an item before it sends the create for it. */
  wield(item: Item): void {
    const { actor } = this;
    this.#hold(item);
    if (item.hold) this.show(actor.sound(SOUND.wield), item.attachment(actor, item.hold));
    this.show(actor.reportDressing(), item.creation());
  }

  /** The item is created afresh at the feet, and then moved out in front. */
  *drop(item: Item): Script {
    const { actor, zone } = this;
    yield* this.#stoop();
    actor.unhand(item);
    item.position = actor.position;
    this.show(actor.sound(SOUND.unwield), actor.reportDressing());
    zone.add(item);
    zone.broadcast(item, item.restAt(ahead(actor.position, [0, DROP_REACH_M, 0])));
    zone.broadcast(item, item.setState(item.state));
    this.show(actor.sound(SOUND.dropItem), actor.pose(MOTION.ready));
    yield MOTION_S.pickup;
  }

  #hold(item: Item): void {
    this.actor.hand(item, item.properties.validLocations ?? 0);
  }

  *#stoop(): Script {
    const { actor } = this;
    this.show(actor.reportPosition(), actor.pose(MOTION.pickup));
    yield MOTION_S.pickup;
  }

  *#face(place: Position): Script {
    const { actor } = this;
    const headingDeg = headingOfVector(displacement(actor.position, place));
    const turnDeg = turnBetween(headingOf(actor.position.rotation), headingDeg);
    if (Math.abs(turnDeg) >= 1) {
      this.#steer({ ...STANDING, turn: Math.sign(turnDeg) * TURN_RATE });
      yield Math.abs(turnDeg) / (BASE_SPEED.turnDegPerS * TURN_RATE);
    }
    actor.position = { ...actor.position, rotation: headingRotation(headingDeg) };
  }

  /** The place follows the time that has really passed, as it does on an onlooker's client. */
  *#proceed(gait: Locomotion, seconds: number): Script {
    const [{ actor }, { agenda }] = [this, this.zone];
    const [start, startMs] = [actor.position, agenda.nowMs];
    this.#steer(gait);
    for (let goneS = 0; goneS < seconds;) {
      yield Math.min(REPORT_EVERY_S, seconds - goneS);
      goneS = (agenda.nowMs - startMs) / 1000;
      const strideS = Math.min(goneS, seconds + MOST_OVERSHOOT_S);
      actor.position = ahead(start, [0, speedMps(gait) * strideS, 0]);
      if (goneS < seconds) this.show(actor.reportPosition());
    }
  }

  #steer(locomotion: Locomotion): void {
    this.show(this.actor.move(locomotion, true), this.actor.reportPosition());
  }

  #distanceM(place: Position): number {
    const [east, north] = displacement(this.actor.position, place);
    return Math.hypot(east, north);
  }
}
