// Plays clips one after another and then a loop, and adds up what their frames do to the body.

import {
  frameAfter,
  framesIn,
  type Clip,
  type MotionSet,
  type Pace,
} from '../../../shared/assets/motion.ts';
import type { Hook } from '../../../shared/records/hook.ts';
import { RADIANS_PER_DEGREE, type Vec3 } from '../../../shared/space/frame.ts';

/** Rounding must not leave a sliver of a frame for the next tick. */
const WHOLE_FRAME = 1 - 1e-6;

const NO_HOOKS: readonly Hook[] = [];

/** Why a clip is waiting to be played. */
export interface Purpose {
  readonly kind: 'cycle' | 'stance' | 'action' | 'detour';
  /** The command or stance that it leads to or performs. Negative for a cycle played backwards. */
  readonly goal: number;
}

/** What a stretch of time did to a body. Travel is in the axes that the body began it with. */
export class Progress {
  readonly travel: [number, number, number] = [0, 0, 0];
  /** Clockwise. */
  turnDeg = 0;
  /** In the order that they fired. */
  readonly hooks: Hook[] = [];
  finishedAction = false;

  /** A negative share undoes the pace, turn first. */
  take({ travel, turnDeg }: Pace, share: number): void {
    if (share < 0) this.turnDeg += turnDeg * share;
    const angle = this.turnDeg * RADIANS_PER_DEGREE;
    const sin = Math.sin(angle);
    const cos = Math.cos(angle);
    this.travel[0] += (travel[0] * cos + travel[1] * sin) * share;
    this.travel[1] += (travel[1] * cos - travel[0] * sin) * share;
    this.travel[2] += travel[2] * share;
    if (share > 0) this.turnDeg += turnDeg * share;
  }
}

/** Movement that goes on whichever clip is playing. */
export interface Current {
  readonly velocity: Vec3;
  readonly turnDegPerS: number;
}

export class Reel {
  readonly #effects: MotionSet['effects'];
  readonly #queue: { readonly clip: Clip; readonly purpose: Purpose }[] = [];
  #loop: Clip | undefined;
  /** Of the first clip. */
  #framesPlayed = 0;

  constructor(effects: MotionSet['effects']) {
    this.#effects = effects;
  }

  /** All that is still to be played. The last repeats, if there is a loop. */
  get clips(): Clip[] {
    const queued = this.#queue.map(({ clip }) => clip);
    return this.#loop ? [...queued, this.#loop] : queued;
  }

  get framesPlayed(): number {
    return this.#framesPlayed;
  }

  /** One for each clip that comes before the loop. */
  get purposes(): Purpose[] {
    return this.#queue.map(({ purpose }) => purpose);
  }

  get looping(): boolean {
    return this.#queue.length === 0;
  }

  /**
   * Cuts the loop short, but never a queued clip. A change back to something that is already on
   * its way drops the changes in between instead, so that quick changes of mind don't pile up.
   */
  append(clips: readonly Clip[], purpose: Purpose): void {
    const queue = this.#queue;
    if (queue.length === 0) this.#framesPlayed = 0;
    const { kind, goal } = purpose;
    const earlier = queue.findLastIndex(
      (entry) => entry.purpose.kind !== kind || entry.purpose.goal === goal,
    );
    if ((kind === 'cycle' || kind === 'stance') && queue[earlier]?.purpose.kind === kind) {
      queue.length = earlier + 1;
      return;
    }
    // A clip with no rate would never end.
    for (const clip of clips) if (clip.framesPerS !== 0) queue.push({ clip, purpose });
  }

  /**
   * Without an `append` before it, the new loop goes on from the frame that the old had reached.
   * With no clip to loop, the body holds the frame that the queue ends on.
   */
  loop(clip: Clip | undefined): void {
    const last = this.#queue.at(-1)?.clip;
    const frame = last ? frameAfter(last, framesIn(last) - 1) : 0;
    this.#loop = clip ?? (last && { ...last, lowFrame: frame, highFrame: frame, framesPerS: 0 });
  }

  /** Goes straight to the loop. The hooks of what is skipped never fire. */
  skip(): void {
    if (this.#queue.splice(0).length > 0) this.#framesPlayed = 0;
  }

  play(elapsedS: number, { velocity, turnDegPerS }: Current): Progress {
    const progress = new Progress();
    const current = { travel: velocity, turnDeg: turnDegPerS };
    for (let leftS = elapsedS; leftS > 0;) {
      const clip = this.#queue[0]?.clip ?? this.#loop;
      const tookS = clip?.framesPerS ? this.#playFrame(clip, leftS, progress) : leftS;
      progress.take(current, tookS);
      leftS -= tookS;
    }
    return progress;
  }

  /** Plays what there is time for of one frame, and says how long that took. */
  #playFrame(clip: Clip, limitS: number, progress: Progress): number {
    const whole = Math.floor(this.#framesPlayed);
    const frame = frameAfter(clip, whole);
    const rate = Math.abs(clip.framesPerS);
    const direction = Math.sign(clip.framesPerS);
    const left = whole + 1 - this.#framesPlayed;
    const tookS = Math.min(limitS, left / rate);
    const effects = this.#effects.get(clip.animation);
    const pace = effects?.paces[frame];
    if (pace) progress.take(pace, tookS * rate * direction);

    this.#framesPlayed += tookS * rate;
    if (this.#framesPlayed - whole < WHOLE_FRAME) return tookS;
    for (const hook of effects?.hooks.get(frame) ?? NO_HOOKS) {
      if (hook.direction === 0 || hook.direction === direction) progress.hooks.push(hook);
    }
    this.#framesPlayed = (whole + 1) % framesIn(clip);
    const ended = this.#framesPlayed === 0 ? this.#queue.shift()?.purpose : undefined;
    if (ended?.kind === 'action' && this.#queue[0]?.purpose !== ended) {
      progress.finishedAction = true;
    }
    return tookS;
  }
}
