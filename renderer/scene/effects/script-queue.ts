// One object's scripts. As in retail they play one after another, never together.

import type { Script } from '../../../shared/assets/effects.ts';
import { TICK_S } from '../../../shared/ipc/receipts.ts';
import { HOOK, type Hook } from '../../../shared/records/hook.ts';
import type { Random } from './particle.ts';

const MAX_WAITING = 32;
/** Of calls that take no time. Retail would hang on a loop of them. */
const MAX_CALL_DEPTH = 16;
/** After a stall, a loop takes up from here and does not play all that it missed. */
export const MAX_LATE_S = 1;

/** Asked until it has an answer. A script that can't be had is `null`. */
export type ScriptSource = () => Script | null | undefined;

interface Entry {
  readonly source: ScriptSource;
  /** The earliest that it may start. */
  fromS: number;
  readonly depth: number;
}

interface Playing {
  readonly script: Script;
  readonly startS: number;
  readonly depth: number;
  next: number;
}

interface Outlets {
  sourceOf(script: number): ScriptSource;
  fire(hook: Hook, timeS: number): void;
  readonly random: Random;
}

export class ScriptQueue {
  readonly #outlets: Outlets;
  readonly #waiting: Entry[] = [];
  /** Calls whose pause has not ended. They hold nothing else up. */
  readonly #paused: Entry[] = [];
  #playing: Playing | undefined;
  #freeS = -Infinity;

  constructor(outlets: Outlets) {
    this.#outlets = outlets;
  }

  /** One that a hook adds counts as called by the script that is playing. */
  add(source: ScriptSource, fromS: number): void {
    const caller = this.#playing;
    const depth = caller?.script.lengthS === 0 ? caller.depth + 1 : 0;
    if (depth > MAX_CALL_DEPTH || this.#waiting.length >= MAX_WAITING) return;
    this.#waiting.push({ source, fromS, depth });
  }

  /** A pause is the longest that the call may wait; how long it does is by chance. */
  call({ script, pauseS }: Extract<Hook, { type: typeof HOOK.callScript }>, timeS: number): void {
    const source = this.#outlets.sourceOf(script);
    if (!(pauseS > 0)) return this.add(source, timeS);
    const fromS = timeS + Math.max(TICK_S, pauseS * this.#outlets.random());
    if (this.#paused.length < MAX_WAITING) this.#paused.push({ source, fromS, depth: 0 });
  }

  advance(nowS: number): void {
    for (let index = this.#paused.length - 1; index >= 0; index--) {
      const entry = this.#paused[index];
      if (!entry || entry.fromS > nowS) continue;
      this.#paused.splice(index, 1);
      this.add(entry.source, entry.fromS);
    }
    while ((this.#playing ??= this.#takeNext(nowS))) {
      const playing = this.#playing;
      const { script, startS } = playing;
      for (let step = script.steps[playing.next]; step; step = script.steps[++playing.next]) {
        if (startS + step.startS > nowS) return;
        this.#outlets.fire(step.hook, startS + step.startS);
      }
      this.#freeS = startS + (script.lengthS && Math.max(TICK_S, script.lengthS));
      this.#playing = undefined;
    }
  }

  #takeNext(nowS: number): Playing | undefined {
    for (let entry = this.#waiting[0]; entry; entry = this.#waiting[0]) {
      const script = entry.source();
      // One that had to load is shown from its beginning.
      if (script === undefined) entry.fromS = Math.max(entry.fromS, nowS);
      const startS = Math.max(entry.fromS, this.#freeS, nowS - MAX_LATE_S);
      if (script === undefined || startS > nowS) break;
      this.#waiting.shift();
      if (script) return { script, startS, depth: entry.depth, next: 0 };
    }
    return undefined;
  }
}
