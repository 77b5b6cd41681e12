// The interpolation queue: positions from the server that a remote has yet to walk to.

import { dot, length, scale, type Vec3 } from '../../shared/space/frame.ts';
import { displacement, type Position } from '../../shared/space/position.ts';

const MAX_WAYPOINTS = 20;
const REACHED_M = 0.05;
/** Height is the ground's to decide, and two copies of a body can differ by a step. */
const REACHED_HEIGHT_M = 0.5;
/** A body that gets this near and no nearer has arrived. */
const NEAR_ENOUGH_M = 0.2;
const STEPS_PER_CHECK = 5;
const LEAST_PROGRESS = 0.3;
const MAX_FAILURES = 3;
/** A traveller this few ticks past a waypoint has only had word of it late. */
const LATE_TICKS = 3;

export type Guidance =
  /** `offset` takes `share` of the tick, and the body's own travel has the rest. */
  | { readonly kind: 'walk'; readonly offset: Vec3; readonly share: number }
  /** Walking has failed, so it is to be put there. */
  | { readonly kind: 'snap'; readonly position: Position };

/** A body as one step finds it. */
export interface Follower {
  readonly position: Position;
  /** How far it may go in this step. */
  readonly reachM: number;
  /** What it would do by itself. */
  readonly travel: Vec3;
  /** It is stuck to another body, so making no progress is no failure. */
  readonly sticky: boolean;
}

const levelM = (way: Vec3) => Math.sqrt(way[0] ** 2 + way[1] ** 2);

function within(way: Vec3, toleranceM: number): boolean {
  return levelM(way) < toleranceM && Math.abs(way[2]) < REACHED_HEIGHT_M;
}

function justPassed(way: Vec3, travel: Vec3): boolean {
  const ticks = -dot(way, travel) / dot(travel, travel);
  if (!(ticks > 0 && ticks <= LATE_TICKS)) return false;
  return within([way[0] + travel[0] * ticks, way[1] + travel[1] * ticks, way[2]], NEAR_ENOUGH_M);
}

export class Waypoints {
  #queue: Position[] = [];
  #failures = 0;
  /** Since the last check: the steps taken, the way that there was to go, and what they could cover. */
  #steps = 0;
  #fromM = 0;
  #reachM = 0;

  get length(): number {
    return this.#queue.length;
  }

  get failures(): number {
    return this.#failures;
  }

  get tail(): Position | undefined {
    return this.#queue.at(-1);
  }

  /** A way that is longer than `blipM` in all is not worth walking. */
  add(target: Position, here: Position, blipM: number): void {
    const near = (other: Position | undefined) =>
      other !== undefined && length(displacement(other, target)) < REACHED_M;
    if (near(here)) this.clear();
    while (near(this.tail)) this.#queue.pop();
    if (this.#queue.push(target) > MAX_WAYPOINTS) this.#dropHead();
    const wayM = this.#queue.reduce(
      (sumM, to, index, queue) => sumM + length(displacement(queue[index - 1] ?? here, to)),
      0,
    );
    if (wayM > blipM) this.#failures = MAX_FAILURES + 1;
  }

  clear(): void {
    this.#queue = [];
    this.#failures = this.#steps = 0;
  }

  /** Call once for each step that the body can't spend falling. */
  guide({ position, reachM, travel, sticky }: Follower): Guidance | undefined {
    for (let head = this.#queue[0]; head; head = this.#queue[0]) {
      const tail = this.tail ?? head;
      if (this.#failures > MAX_FAILURES) return this.#snapTo(tail);
      const way = displacement(position, head);
      const due = this.#steps >= STEPS_PER_CHECK;
      const stalled = due && !sticky && this.#fromM - length(way) < LEAST_PROGRESS * this.#reachM;
      const reached = within(way, stalled ? NEAR_ENOUGH_M : REACHED_M) || justPassed(way, travel);
      if (due) this.#steps = 0;
      if (!reached && !stalled) return this.#walk(way, reachM);

      this.#dropHead();
      if (!reached) this.#failures++;
      if (this.#queue.length > 0) continue;
      if (!reached) return this.#snapTo(tail);
      this.clear();
    }
    return undefined;
  }

  #walk(way: Vec3, reachM: number): Guidance {
    if (this.#steps++ === 0) [this.#fromM, this.#reachM] = [length(way), 0];
    this.#reachM += reachM;
    const share = Math.min(1, levelM(way) / reachM);
    const offset = scale([way[0], way[1], 0], Math.min(1, reachM / levelM(way)));
    return { kind: 'walk', offset, share };
  }

  #dropHead(): void {
    this.#queue.shift();
    this.#steps = 0;
  }

  #snapTo(position: Position): Guidance {
    this.clear();
    return { kind: 'snap', position };
  }
}
