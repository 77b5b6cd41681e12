// Carries out a server's order to move or to turn, by steering the body as a player would.

import { headingOf, length, turnBetween } from '../../../shared/space/frame.ts';
import type { Position } from '../../../shared/space/position.ts';
import type { Direction, Steering } from '../locomotion.ts';
import {
  gapM,
  headingTo,
  pointAt,
  wayTo,
  type Presence,
  type Surroundings,
} from './surroundings.ts';

/** A body that is under way turns only when it is this far off its course. */
const COURSE_TOLERANCE_DEG = 20;
const FACING_TOLERANCE_DEG = 0.01;
/** A place that goes by within this distance has been reached. */
const NEAR_MISS_M = 1;

interface Order {
  /** Multiplies every rate. */
  readonly speed: number;
  /** Whether the body sticks to its target afterwards. */
  readonly sticky: boolean;
}

interface MoveOrder extends Order {
  readonly kind: 'move';
  /** A guid. */
  readonly target: number | undefined;
  /** Where to go when there is no target, or the target is unknown. */
  readonly place: Position;
  /** Whether distances are between bodies' surfaces, and not their feet. */
  readonly betweenSurfaces: boolean;
  /** It closes in from further than this. */
  readonly furthestM: number;
  /** It moves away from nearer than this. */
  readonly nearestM: number;
  /** Whether it moves away backwards, facing the target. */
  readonly backsAway: boolean;
  /** It runs if it starts further away than this, and otherwise walks. */
  readonly runBeyondM: number;
  /** It gives up this far from where it began. */
  readonly giveUpM: number;
  /** Clockwise from the way to the target, or from north for a place. */
  readonly finalHeadingDeg: number | undefined;
}

interface TurnOrder extends Order {
  readonly kind: 'turn';
  readonly target: number | undefined;
  /** Where to face when there is no target, or the target is unknown. */
  readonly headingDeg: number;
  /** Whether the body goes on walking while it turns. */
  readonly keepsGoing: boolean;
}

export type PursuitOrder = MoveOrder | TurnOrder;

export interface Situation extends Surroundings {
  /** Whether the body is still playing links or actions. */
  readonly busy: boolean;
  /** Whether it turns at a runner's rate when no order says how fast to go. */
  readonly hurried: boolean;
}

/** How to steer for one tick. */
export interface Helm {
  readonly steering: Steering;
  /** The turn that is left. The body must not turn past it. */
  readonly turnLimitDeg?: number;
}

/** Yields for each tick, and returns whether it got there. */
export type Pursuit = Generator<Helm, boolean, Situation>;

/** Is resumed with the situation at each tick, and returns the one that it ended in. */
type Leg<Result = Situation> = Generator<Helm, Result, Situation>;

function helm(forward: Direction, turnDeg: number, walk: boolean): Helm {
  return { steering: { forward, sidestep: 0, turn: turnDeg < 0 ? -1 : turnDeg > 0 ? 1 : 0, walk } };
}

function turnLeftTo(headingDeg: number, { self }: Situation): number {
  return turnBetween(headingOf(self.position.rotation), headingDeg);
}

function* face(headingDeg: number, now: Situation, walk: boolean, waits = true): Leg {
  while (waits && now.busy) now = yield helm(0, 0, walk);
  for (;;) {
    const turnDeg = turnLeftTo(headingDeg, now);
    if (!(Math.abs(turnDeg) > FACING_TOLERANCE_DEG)) return now;
    now = yield { ...helm(0, turnDeg, walk), turnLimitDeg: Math.abs(turnDeg) };
  }
}

function* turn(order: TurnOrder, now: Situation): Pursuit {
  const target = order.target === undefined ? undefined : now.find(order.target);
  const headingDeg = target ? headingTo(now.self, target) : order.headingDeg;
  yield* face(headingDeg, now, !now.hurried, !order.keepsGoing);
  return true;
}

/** One order to move, with the target settled: an object, or else a place. */
class Journey {
  readonly #order: MoveOrder;
  readonly #guid: number | undefined;
  readonly #start: Presence;
  #walk: boolean;

  constructor(order: MoveOrder, now: Situation) {
    this.#order = order;
    this.#guid = order.target !== undefined && now.find(order.target) ? order.target : undefined;
    this.#start = now.self;
    this.#walk = !now.hurried;
  }

  *make(first: Situation): Pursuit {
    const now = yield* this.#travel(first);
    const target = now && this.#target(now);
    if (!now || !target) return false;
    const { finalHeadingDeg } = this.#order;
    if (finalHeadingDeg === undefined) return true;
    const fromDeg = this.#guid === undefined ? 0 : headingTo(now.self, target);
    // The body first learns that it is to stop, so that the turn waits for it to have stopped.
    yield* face(fromDeg + finalHeadingDeg, yield helm(0, 0, this.#walk), this.#walk);
    return true;
  }

  #target(now: Situation): Presence | undefined {
    return this.#guid === undefined ? pointAt(this.#order.place) : now.find(this.#guid);
  }

  #distanceM({ self }: Situation, target: Presence): number {
    return this.#order.betweenSurfaces ? gapM(self, target) : length(wayTo(self, target));
  }

  /** Returns nothing if it lost the target or went too far. */
  *#travel(now: Situation): Leg<Situation | undefined> {
    const { furthestM, nearestM, backsAway, runBeyondM, giveUpM } = this.#order;
    let target = this.#target(now);
    if (!target) return undefined;
    const closing = this.#distanceM(now, target) > furthestM;
    const arrived = (distanceM: number) =>
      !(closing ? distanceM > furthestM : distanceM < nearestM);
    const courseDeg = ({ self }: Situation, to: Presence) =>
      headingTo(self, to) + (closing || backsAway ? 0 : 180);
    if (arrived(this.#distanceM(now, target))) return now;

    now = yield* face(courseDeg(now, target), now, this.#walk);
    this.#walk = !(this.#distanceM(now, this.#target(now) ?? target) > runBeyondM);
    for (;;) {
      target = this.#target(now);
      if (!target) return undefined;
      if (arrived(this.#distanceM(now, target))) return now;
      if (length(wayTo(this.#start, now.self)) > giveUpM) return undefined;

      const offDeg = turnLeftTo(courseDeg(now, target), now);
      // A runner turns in a circle that is metres wide, and would go round a missed place for ever.
      if (closing && this.#guid === undefined && Math.abs(offDeg) > 90) {
        const [east, north] = wayTo(now.self, target);
        if (Math.hypot(east, north) < NEAR_MISS_M) return now;
        now = yield* face(courseDeg(now, target), now, this.#walk, false);
        continue;
      }
      const corrects = !now.busy && Math.abs(offDeg) > COURSE_TOLERANCE_DEG;
      now = yield helm(!closing && backsAway ? -1 : 1, corrects ? offDeg : 0, this.#walk);
    }
  }
}

export function pursue(order: PursuitOrder, now: Situation): Pursuit {
  return order.kind === 'turn' ? turn(order, now) : new Journey(order, now).make(now);
}
