// A player's Use, as ACE carries it out: it turns them to the thing or sends them over to it, uses
// it, and answers UseDone whatever came of it.

import {
  headingOf,
  headingOfVector,
  length,
  RADIANS_PER_DEGREE,
} from '../../../shared/space/frame.ts';
import { displacement } from '../../../shared/space/position.ts';
import { gapM } from '../../physics/motion/index.ts';
import { ORDER_DEFAULTS, ORDER_FLAG, shortMotion, STANCE } from '../../protocol/index.ts';
import { DOOR, PERSON } from '../world/content.ts';
import type { Actor } from './actor.ts';
import { Door } from './door.ts';
import type { Zone } from './zone.ts';

const GIVE_UP_MS = 15_000;
const TURN_RAD_PER_S = 2.25;
const AT_EASE = { flags: 0, stance: shortMotion(STANCE.nonCombat) };

interface Task {
  readonly door: Door;
  readonly stage: 'turning' | 'walking';
  readonly untilMs: number;
}

export class Errand {
  readonly #actor: Actor;
  readonly #zone: Zone;
  #task: Task | undefined;

  constructor(actor: Actor, zone: Zone) {
    this.#actor = actor;
    this.#zone = zone;
  }

  begin(target: number, runRate: number, nowMs: number): void {
    if (this.#task) this.#finish();
    const actor = this.#actor;
    const door = this.#zone.find(actor, target);
    if (!(door instanceof Door)) return this.#finish();
    const way = displacement(actor.position, door.position);
    if (this.#reaches(door)) {
      const turnDeg = Math.abs(
        ((headingOfVector(way) - headingOf(actor.position.rotation) + 540) % 360) - 180,
      );
      this.#task = {
        door,
        stage: 'turning',
        untilMs: nowMs + (1000 * turnDeg * RADIANS_PER_DEGREE) / TURN_RAD_PER_S,
      };
      const order = { ...AT_EASE, target, headingDeg: 0, params: ORDER_DEFAULTS };
      return this.#zone.broadcast(actor, actor.announce({ kind: 'turnToObject', ...order }, false));
    }
    this.#task = { door, stage: 'walking', untilMs: nowMs + GIVE_UP_MS };
    const charge = length(way) >= ORDER_DEFAULTS.runBeyondM / 2 ? ORDER_FLAG.canCharge : 0;
    const params = {
      ...ORDER_DEFAULTS,
      flags: ORDER_DEFAULTS.flags | charge,
      stopDistanceM: DOOR.useRadiusM,
    };
    const order = { ...AT_EASE, target, destination: door.position, params, runRate };
    this.#zone.broadcast(actor, actor.announce({ kind: 'moveToObject', ...order }, false));
  }

  /** The player has moved of their own accord. */
  interrupt(): void {
    if (this.#task?.stage === 'walking') this.#finish();
  }

  tick(nowMs: number): void {
    if (!this.#task) return;
    const { door, stage, untilMs } = this.#task;
    const isReady = stage === 'turning' ? nowMs >= untilMs : this.#reaches(door);
    if (isReady) door.use(nowMs);
    if (isReady || nowMs >= untilMs) this.#finish();
  }

  #reaches({ position }: Door): boolean {
    const player = {
      position: this.#actor.position,
      radiusM: PERSON.radiusM,
      heightM: PERSON.heightM,
    };
    return (
      gapM(player, { position, radiusM: DOOR.widthM / 2, heightM: DOOR.heightM }) <= DOOR.useRadiusM
    );
  }

  #finish(): void {
    this.#task = undefined;
    this.#zone.sendTo(this.#actor, { name: 'UseDone', fields: { error: 0 } });
  }
}
