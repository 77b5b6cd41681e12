// One body's own movement: what it was told to do, tick by tick, as travel, turn and hooks.

import type { MotionSet } from '../../../shared/assets/motion.ts';
import type { Playback } from '../../../shared/ipc/receipts.ts';
import { HOOK, type Hook } from '../../../shared/records/hook.ts';
import { RADIANS_PER_DEGREE, rotate, scale, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import { locomotionOf, sameLocomotion, STANDING, type Locomotion } from '../locomotion.ts';
import { READY, UNTOLD, type Bearing, type Move } from './bearing.ts';
import { Performer } from './performer.ts';
import { pursue, type Helm, type Pursuit, type PursuitOrder } from './pursuit.ts';
import { stickingStep, STICKS_FOR_S } from './sticking.ts';
import type { Surroundings } from './surroundings.ts';

/** A body as one tick finds it. */
export interface Setting extends Surroundings {
  /** Multiplies its travel. */
  readonly scale: number;
  /** Things, and creatures that gravity spares, float: they need no ground and never fall. */
  readonly footing: 'standing' | 'falling' | 'floating';
}

/** What a body does of its own accord in one tick. */
export interface Exertion {
  /** In the landblock's axes. It is `ZERO` itself when there is none. */
  readonly travel: Vec3;
  /** Clockwise. */
  readonly turnDeg: number;
  readonly hooks: readonly Hook[];
}

export class Mover {
  /** Multiplies the run, when an order or sticking makes the body move. */
  runRate = 1;
  /** Whether the run key is down. It quickens the turn that an order begins with. */
  hurried = false;
  #table: MotionSet | undefined;
  #performer = new Performer(undefined);
  #bearing = UNTOLD;
  #aloft = false;
  #spinDegPerS = 0;
  /** The pursuit starts with the first tick after its order. */
  #errand: { readonly order: PursuitOrder; pursuit?: Pursuit } | undefined;
  #stuck: { readonly guid: number; leftS: number } | undefined;

  get bearing(): Bearing {
    return this.#bearing;
  }

  get playback(): Playback {
    return this.#performer.playback;
  }

  /** Whether links or actions stand between the body and its cycle. */
  get busy(): boolean {
    return this.#performer.busy;
  }

  /** The commands of the actions that are playing or waiting, in order. */
  get actions(): number[] {
    return this.#performer.actions;
  }

  /** Whether it is moving to, turning to or stuck to something. */
  get guided(): boolean {
    return this.#errand !== undefined || this.#stuck !== undefined;
  }

  get sticking(): boolean {
    return this.#stuck !== undefined;
  }

  canHold(command: number): boolean {
    return this.#performer.canHold(command);
  }

  /** Whether the table has a command, to hold or as an action. */
  knows(command: number): boolean {
    return this.#performer.knows(command);
  }

  /** With no table, a body moves at a human's speeds. With a new one, it starts in its cycle. */
  useTable(table: MotionSet | undefined): void {
    if (table === this.#table) return;
    this.#table = table;
    this.#performer = new Performer(table);
    this.#performer.adopt(this.#bearing, this.#aloft);
    this.skipLinks();
  }

  adopt(bearing: Bearing): void {
    const { stance, pose, locomotion } = this.#bearing;
    const samePose = pose.command === bearing.pose.command && pose.speed === bearing.pose.speed;
    if (stance === bearing.stance && samePose && sameLocomotion(locomotion, bearing.locomotion)) {
      return;
    }
    this.#bearing = bearing;
    this.#performer.adopt(bearing, this.#aloft);
  }

  /** Queues an action, and says whether it could: the table must have it, and the body a footing. */
  act(action: Move): boolean {
    return !this.#aloft && this.#performer.act(action);
  }

  skipLinks(): void {
    this.#performer.skipLinks();
  }

  pursue(order: PursuitOrder): void {
    this.cancelPursuit();
    this.unstick();
    this.#errand = { order };
    if (order.kind === 'move' || !order.keepsGoing) this.#go(STANDING);
  }

  /** The body stops where it is. */
  cancelPursuit(): void {
    if (!this.#errand) return;
    this.#errand = undefined;
    this.#go(STANDING);
  }

  stickTo(guid: number): void {
    this.#stuck = { guid, leftS: STICKS_FOR_S };
  }

  unstick(): void {
    this.#stuck = undefined;
  }

  /** Gives up on another body, if that is what it is going to or stuck to. */
  lose(guid: number): void {
    if (this.#errand?.order.target === guid) this.cancelPursuit();
    if (this.#stuck?.guid === guid) this.unstick();
  }

  /** Plays the tick that ends at `timeMs`. */
  advance(setting: Setting, timeMs: number, elapsedS: number): Exertion {
    if ((setting.footing === 'falling') !== this.#aloft) {
      this.#aloft = !this.#aloft;
      this.skipLinks();
      this.#performer.adopt(this.#bearing, this.#aloft);
    }
    const limitDeg = this.#steer(setting)?.turnLimitDeg ?? Infinity;
    const { travel, turnDeg, hooks, finishedAction } = this.#performer.advance(timeMs, elapsedS);
    const spinDeg = this.#spin(setting, hooks) * elapsedS;
    const stuck = this.#stick(setting, elapsedS);
    if (finishedAction) this.unstick();
    if (stuck) return { ...stuck, hooks };

    const still = this.#aloft || (travel[0] === 0 && travel[1] === 0 && travel[2] === 0);
    return {
      travel: still ? ZERO : rotate(scale(travel, setting.scale), setting.self.position.rotation),
      turnDeg: Math.max(-limitDeg, Math.min(limitDeg, turnDeg)) + spinDeg,
      hooks,
    };
  }

  #go(locomotion: Locomotion): void {
    this.adopt({ stance: this.#bearing.stance, pose: READY, locomotion });
  }

  #steer(setting: Setting): Helm | undefined {
    const errand = this.#errand;
    if (!errand) return undefined;
    const { order } = errand;
    const situation = { ...setting, busy: this.busy, hurried: this.hurried };
    const { done, value } = (errand.pursuit ??= pursue(order, situation)).next(situation);
    if (done) {
      this.cancelPursuit();
      if (value && order.sticky && order.target !== undefined) this.stickTo(order.target);
      return undefined;
    }
    const wanted = locomotionOf(value.steering, this.runRate, order.speed);
    this.#go(order.kind === 'turn' ? { ...this.#bearing.locomotion, turn: wanted.turn } : wanted);
    return value;
  }

  /** A hook sets a body spinning from the next tick on, and the ground stops it. */
  #spin({ footing }: Setting, hooks: readonly Hook[]): number {
    if (footing === 'standing') this.#spinDegPerS = 0;
    const before = this.#spinDegPerS;
    for (const hook of hooks) {
      if (hook.type !== HOOK.setOmega || !Number.isFinite(hook.omega[2])) continue;
      this.#spinDegPerS = -hook.omega[2] / RADIANS_PER_DEGREE;
    }
    return before;
  }

  #stick(setting: Setting, elapsedS: number) {
    const stuck = this.#stuck;
    const target = stuck && stuck.leftS > elapsedS / 2 ? setting.find(stuck.guid) : undefined;
    if (!stuck || !target) {
      this.unstick();
      return undefined;
    }
    stuck.leftS -= elapsedS;
    return stickingStep(setting.self, target, this.runRate, elapsedS);
  }
}
