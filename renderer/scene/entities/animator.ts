import { mixPoses, type Cycle } from './cycle.ts';

const FADE_S = 0.2;

/** Plays one cycle at a time over a resting pose, and fades from each to the next. */
export class Animator {
  /** A pose for each part, laid out as in an animation. */
  readonly poses: Float32Array;
  readonly #rest: Float32Array;
  readonly #before: Float32Array;
  #cycle: Cycle | undefined;
  #timeS = 0;
  #fadedS = FADE_S;

  constructor(rest: Float32Array) {
    this.#rest = rest;
    this.poses = rest.slice();
    this.#before = rest.slice();
  }

  advance(cycle: Cycle | undefined, speed: number, elapsedS: number): void {
    if (cycle !== this.#cycle) {
      // The first cycle has nothing to fade from: the body has not been seen yet.
      if (this.#cycle) this.#fadedS = 0;
      this.#before.set(this.poses);
      this.#cycle = cycle;
      this.#timeS = 0;
    }
    this.#timeS += elapsedS * speed;
    this.#fadedS += elapsedS;
    this.poses.set(this.#rest);
    cycle?.sample(this.#timeS, this.poses);
    if (this.#fadedS < FADE_S) {
      mixPoses(this.poses, this.#before, this.poses, this.#fadedS / FADE_S);
    }
  }
}
