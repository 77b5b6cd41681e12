// When an emitter's particles are born. Births are worked out only when it is about to be drawn.

import { vec3 } from 'gl-matrix';
import type { EmitterAsset } from '../../../shared/assets/effects.ts';
import { TICK_S } from '../../../shared/ipc/receipts.ts';
import { UNROTATED, type Frame, type Vec3 } from '../../../shared/space/frame.ts';
import { longestLifeS, Particle, triple, type Random } from './particle.ts';

/** One that comes back into view makes up for no more than this. */
const MAX_CATCH_UP_TICKS = 600;
/** Anything faster was put there, and leaves no trail on the way. */
const MAX_SPEED_M_PER_S = 150;
/** So that an interval of a whole number of ticks is not a tick longer through rounding. */
const ROUNDING = 1e-4;

const passing = { origin: triple(), rotation: UNROTATED };

export class Emitter {
  /** Dead ones stay, to be born again. */
  readonly particles: Particle[] = [];
  readonly #asset: EmitterAsset;
  readonly #at: Vec3;
  readonly #random: Random;
  readonly #startS: number;
  readonly #ticksPerBirth: number;
  #stopS: number;
  /** Retail updates an emitter once a tick, and it bears one particle at most each time. */
  #tick = 0;
  #lastBirthTick = 0;
  #born: number;
  /** Where its owner was at the last birth, and where and when it was last advanced. */
  readonly #lastBirthOrigin = triple();
  readonly #lastOrigin = triple();
  #lastS: number;
  #begun = false;

  /** `at` is in its owner's frame. `startS` may be in the past. */
  constructor(asset: EmitterAsset, at: Vec3, startS: number, random: Random) {
    this.#asset = asset;
    this.#at = at;
    this.#random = random;
    this.#startS = this.#lastS = startS;
    this.#stopS = asset.initial >= asset.total ? startS : startS + asset.durationS;
    this.#born = asset.initial;
    this.#ticksPerBirth = Math.max(1, Math.ceil(asset.everyS / TICK_S - ROUNDING));
  }

  /** Its particles live out their lives. */
  stop(nowS: number): void {
    this.#stopS = Math.min(this.#stopS, nowS);
  }

  /** Lets time pass unseen: births whose particles would be dead by now are only counted. */
  idle(nowS: number): void {
    const asset = this.#asset;
    const deadTick = this.#tickAt(nowS - longestLifeS(asset));
    const behind = deadTick > this.#tick;
    this.#tick = Math.max(this.#tick, deadTick, this.#tickAt(nowS) - MAX_CATCH_UP_TICKS);
    if (!behind) return;
    const due = Math.floor((deadTick - this.#lastBirthTick) / this.#ticksPerBirth);
    const births = Math.min(due, asset.total - this.#born);
    if (births > 0) this.#count(births, this.#lastBirthTick + births * this.#ticksPerBirth);
  }

  isSpent(nowS: number): boolean {
    if (nowS < this.#stopS) return false;
    if (nowS >= this.#stopS + longestLifeS(this.#asset)) return true;
    const upToDate = this.#begun && this.#lastS >= this.#stopS;
    return upToDate && this.particles.every(({ diesS }) => diesS <= nowS);
  }

  /** How far from `origin` any of its living particles were born. */
  wakeM(origin: Vec3, nowS: number): number {
    if (this.#asset.carried || !this.#begun) return 0;
    let wakeM = 0;
    if (nowS - this.#lastS > longestLifeS(this.#asset)) return wakeM;
    for (const particle of this.particles) {
      if (particle.diesS > nowS) wakeM = Math.max(wakeM, vec3.distance(origin, particle.origin));
    }
    return wakeM;
  }

  /** Bears all that is due. Its owner is taken to have come straight from where it last was. */
  advance(owner: Frame, nowS: number): void {
    const asset = this.#asset;
    const [fromS, from] = [this.#lastS, this.#lastOrigin];
    if (!this.#begun) {
      for (let n = 0; n < asset.initial; n++) this.#bear(owner, this.#startS);
      vec3.copy(from, vec3.copy(this.#lastBirthOrigin, owner.origin));
      this.#begun = true;
    }
    if (vec3.distance(from, owner.origin) > MAX_SPEED_M_PER_S * (nowS - fromS + TICK_S)) {
      vec3.copy(from, owner.origin);
    }
    this.idle(nowS);
    passing.rotation = owner.rotation;
    while (this.#tick < this.#tickAt(nowS)) {
      const timeS = this.#startS + ++this.#tick * TICK_S;
      vec3.lerp(passing.origin, from, owner.origin, (timeS - fromS) / (nowS - fromS || 1));
      const due =
        this.#tick - this.#lastBirthTick >= this.#ticksPerBirth ||
        vec3.distance(passing.origin, this.#lastBirthOrigin) > asset.everyM;
      if (!due || !this.#bear(passing, Math.min(timeS, nowS))) continue;
      vec3.copy(this.#lastBirthOrigin, passing.origin);
      this.#count(1, this.#tick);
    }
    vec3.copy(from, owner.origin);
    this.#lastS = nowS;
  }

  #tickAt(timeS: number): number {
    return Math.floor((Math.min(timeS, this.#stopS) - this.#startS) / TICK_S + ROUNDING);
  }

  #count(births: number, tick: number): void {
    this.#born += births;
    this.#lastBirthTick = tick;
    if (this.#born >= this.#asset.total) this.stop(this.#startS + tick * TICK_S);
  }

  /** False if it has as many alive as it may. */
  #bear(owner: Frame, timeS: number): boolean {
    const { particles } = this;
    let free = 0;
    while ((particles[free]?.diesS ?? timeS) > timeS) free++;
    if (free >= this.#asset.maxAlive) return false;
    (particles[free] ??= new Particle()).launch(this.#asset, owner, this.#at, timeS, this.#random);
    return true;
  }
}
