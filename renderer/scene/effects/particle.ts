// One particle. Its place is a formula of its age, so it costs nothing while it is not drawn.

import { mat4, quat, vec3 } from 'gl-matrix';
import type { EmitterAsset, LifeRamp, VariedVector } from '../../../shared/assets/effects.ts';
import { length, type Frame, type Vec3 } from '../../../shared/space/frame.ts';

/** From 0 up to 1. */
export type Random = () => number;
export type Triple = [number, number, number];

const SCALES = [0.1, 10] as const;
const SHARES = [0, 1] as const;

export const triple = (): Triple => [0, 0, 0];
const [a, b, c, place, size] = [triple(), triple(), triple(), triple(), triple()];
const turn = quat.create();

const either = (random: Random) => random() * 2 - 1;
const between = ({ min, max }: VariedVector, random: Random) => min + (max - min) * random();

function vary(value: number, { spread }: LifeRamp, limits: readonly [number, number], by: Random) {
  return Math.max(limits[0], Math.min(limits[1], value + spread * either(by)));
}

export function longestLifeS({ lifeS, lifeSpreadS }: EmitterAsset): number {
  return Math.max(0, lifeS + lifeSpreadS);
}

export function largestScale({ scale: { start, end, spread } }: EmitterAsset): number {
  return Math.max(SCALES[0], Math.min(SCALES[1], Math.max(start, end) + Math.abs(spread)));
}

/** How far a particle can get from its owner's origin, if it is emitted `awayM` from there. */
export function flightReachM(asset: EmitterAsset, awayM: number): number {
  const widest = ({ min, max }: VariedVector) => Math.max(Math.abs(min), Math.abs(max));
  const most = (vector: VariedVector) => length(vector.direction) * widest(vector);
  const lifeS = longestLifeS(asset);
  const bornM = awayM + widest(asset.offset);
  const [travelM, bendM] = [most(asset.a) * lifeS, most(asset.b) * lifeS ** 2];
  switch (asset.flight.kind) {
    case 'arc':
      return bornM + travelM + bendM / 2;
    case 'swarm':
      return bornM + travelM + most(asset.c);
    case 'explode':
      return bornM + travelM * Math.SQRT2 + bendM;
    case 'implode':
      return bornM * most(asset.c) * 2 + bendM;
  }
}

export class Particle implements Frame {
  bornS = 0;
  diesS = -Infinity;
  /** Its owner's frame at its birth. */
  readonly origin = triple();
  readonly rotation: [number, number, number, number] = [0, 0, 0, 1];
  /** At age t it is offset + velocity × t + bend × t² + sway × cos(rate × t) from an origin. */
  readonly #offset = triple();
  readonly #velocity = triple();
  readonly #bend = triple();
  readonly #sway = triple();
  /** In radians a second: of its sway if it has one, and otherwise of its spin. */
  readonly #rate = triple();
  readonly #scales: [number, number] = [1, 1];
  readonly #translucencies: [number, number] = [0, 0];

  /** Begins a new life. `at` is the emitter's place in its owner's frame. */
  launch(asset: EmitterAsset, owner: Frame, at: Vec3, bornS: number, random: Random): void {
    const { scale, translucency } = asset;
    this.bornS = bornS;
    this.diesS = bornS + asset.lifeS + asset.lifeSpreadS * either(random);
    this.#scales[0] = vary(scale.start, scale, SCALES, random);
    this.#scales[1] = vary(scale.end, scale, SCALES, random);
    this.#translucencies[0] = vary(translucency.start, translucency, SHARES, random);
    this.#translucencies[1] = vary(translucency.end, translucency, SHARES, random);
    vec3.copy(this.origin, owner.origin);
    quat.copy(this.rotation, owner.rotation);

    const [offset, axis] = [this.#offset, asset.offset.direction];
    vec3.set(offset, either(random), either(random), either(random));
    vec3.normalize(offset, vec3.scaleAndAdd(offset, offset, axis, -vec3.dot(axis, offset)));
    vec3.scaleAndAdd(offset, at, offset, between(asset.offset, random));
    vec3.transformQuat(offset, offset, owner.rotation);
    vec3.scale(a, asset.a.direction, between(asset.a, random));
    vec3.scale(b, asset.b.direction, between(asset.b, random));
    vec3.scale(c, asset.c.direction, between(asset.c, random));
    this.#aim(asset, random);
  }

  opacityAt(nowS: number): number {
    return 1 - this.#along(this.#translucencies, nowS);
  }

  /** `base` is its owner's frame now if it is carried, and otherwise the particle itself. */
  pose(out: mat4, { flight }: EmitterAsset, base: Frame, shift: Vec3, nowS: number): void {
    const ageS = nowS - this.bornS;
    const rate = this.#rate;
    vec3.add(place, vec3.add(place, base.origin, shift), this.#offset);
    vec3.scaleAndAdd(place, place, this.#velocity, ageS);
    vec3.scaleAndAdd(place, place, this.#bend, ageS * ageS);
    quat.copy(turn, base.rotation);
    if (flight.kind === 'swarm' || flight.kind === 'implode') {
      const yAngle = rate[1] * ageS;
      place[0] += this.#sway[0] * Math.cos(rate[0] * ageS);
      place[1] += this.#sway[1] * (flight.kind === 'swarm' ? Math.sin(yAngle) : Math.cos(yAngle));
      place[2] += this.#sway[2] * Math.cos(rate[2] * ageS);
    } else if (rate[0] || rate[1] || rate[2]) {
      quat.setAxisAngle(turn, vec3.normalize(c, rate), vec3.length(rate) * ageS);
      quat.multiply(turn, base.rotation, turn);
    }
    size[0] = size[1] = size[2] = this.#along(this.#scales, nowS);
    mat4.fromRotationTranslationScale(out, turn, place, size);
  }

  #along(ends: readonly [number, number], nowS: number): number {
    return ends[0] + ((ends[1] - ends[0]) * (nowS - this.bornS)) / (this.diesS - this.bornS);
  }

  /** Gives `a`, `b` and `c` the meanings that they have for its kind of flight. */
  #aim({ flight }: EmitterAsset, random: Random): void {
    const { rotation } = this;
    switch (flight.kind) {
      case 'arc':
        if (flight.turned[0]) vec3.transformQuat(a, a, rotation);
        if (flight.turned[1]) vec3.transformQuat(b, b, rotation);
        if (flight.turned[2]) vec3.transformQuat(c, c, rotation);
        vec3.copy(this.#velocity, a);
        vec3.scale(this.#bend, b, 0.5);
        vec3.copy(this.#rate, c);
        return;
      case 'swarm':
        vec3.transformQuat(this.#velocity, a, rotation);
        vec3.copy(this.#rate, b);
        vec3.copy(this.#sway, c);
        return;
      case 'explode': {
        const [around, up] = [either(random) * Math.PI, either(random) * Math.PI];
        const level = Math.cos(up);
        vec3.set(place, Math.cos(around) * level, Math.sin(around) * level, Math.sin(up));
        vec3.normalize(place, vec3.multiply(place, place, c));
        // The speed in every direction is a's x. Its z is a rise that all share, and its y is unused.
        vec3.scale(this.#velocity, place, a[0]);
        this.#velocity[2] += a[2];
        vec3.copy(this.#bend, b);
        return;
      }
      case 'implode':
        vec3.copy(this.#sway, vec3.multiply(this.#offset, this.#offset, c));
        vec3.set(this.#rate, a[0], a[0], a[0]);
        vec3.copy(this.#bend, b);
    }
  }
}
