// The emitters on one object, and the slots by which hooks name them.

import { HOOK, type Hook } from '../../../shared/records/hook.ts';
import { length } from '../../../shared/space/frame.ts';
import type { Arrival } from '../resources/arrival.ts';
import { Emitter } from './emitter.ts';
import { flightReachM, longestLifeS, type Random } from './particle.ts';
import type { EmitterKind, Repertoire } from './repertoire.ts';

/** Past this, the oldest makes way. An effect that has one on each limb needs about 20. */
const MAX_EMITTERS = 64;
const NO_SLOT = 0;
/** The longest that an emitter is run before it is first seen. */
const MAX_HEAD_START_S = 20;

type Creation = Extract<Hook, { emitter: number }>;

export interface Running extends EmitterKind {
  readonly emitter: Emitter;
  /** From the origin of its part, at the time of a particle's birth. */
  readonly reachM: number;
}

export interface Spray {
  readonly hook: Creation;
  readonly kind: Arrival<EmitterKind>;
  startS: number;
  /** Nothing until its kind has loaded. */
  running: Running | undefined;
}

export class Sprays {
  /** Oldest first. */
  readonly all: Spray[] = [];
  readonly #repertoire: Repertoire;
  readonly #random: Random;
  readonly #established: boolean;

  constructor(repertoire: Repertoire, random: Random, established: boolean) {
    this.#repertoire = repertoire;
    this.#random = random;
    this.#established = established;
  }

  /** It takes the place of the one in its slot, unless it is of the blocking kind, which yields. */
  create(hook: Creation, startS: number): void {
    if (hook.type === HOOK.createBlockingParticle && this.#inSlot(hook.emitterSlot)) return;
    this.destroy(hook.emitterSlot);
    if (this.all.length === MAX_EMITTERS) this.all.shift();
    const kind = this.#repertoire.emitter(hook.emitter);
    const spray: Spray = { hook, kind, startS, running: undefined };
    this.all.push(spray);
    this.#begin(spray);
  }

  stop(slot: number, timeS: number): void {
    const running = this.#inSlot(slot)?.running;
    if (running) running.emitter.stop(timeS);
    else this.destroy(slot);
  }

  /** Its particles go with it. */
  destroy(slot: number): void {
    const spray = this.#inSlot(slot);
    if (spray) this.all.splice(this.all.indexOf(spray), 1);
  }

  advance(nowS: number): void {
    let kept = 0;
    for (const spray of this.all) {
      if (!spray.kind.settled) spray.startS = nowS;
      else if (!spray.running) this.#begin(spray);
      const emitter = spray.running?.emitter;
      emitter?.idle(nowS);
      if (emitter ? !emitter.isSpent(nowS) : !spray.kind.settled) this.all[kept++] = spray;
    }
    this.all.length = kept;
  }

  #inSlot(slot: number): Spray | undefined {
    return slot === NO_SLOT ? undefined : this.all.find(({ hook }) => hook.emitterSlot === slot);
  }

  #begin(spray: Spray): void {
    const kind = spray.kind.value;
    if (!kind) return;
    const { asset, radiusM } = kind;
    const at = spray.hook.offset.origin;
    const endless = Math.min(asset.total, asset.durationS) === Infinity && asset.everyS < Infinity;
    const early = this.#established && endless && spray.hook.emitterSlot === NO_SLOT;
    const headStartS = early ? Math.min(longestLifeS(asset), MAX_HEAD_START_S) : 0;
    const emitter = new Emitter(asset, at, spray.startS - headStartS, this.#random);
    spray.running = { ...kind, emitter, reachM: flightReachM(asset, length(at)) + radiusM };
  }
}
