// A small synthesiser. Sounds are built by adding voices into a track of samples.

import { between, type Random } from '../random.ts';

export const RATE_HZ = 22_050;

/** A value at each moment of a voice, counted in seconds from its start. */
export type Curve = (atS: number) => number;

/** Curves are read once in this many samples, and joined by straight lines. */
const BLOCK = 32;
const TURN = 2 * Math.PI;
const DC_CUTOFF_HZ = 25;

/** Rises in `attackS`, then dies by 60 dB in `ringS`. */
export function struck(ringS: number, attackS = 0.002): Curve {
  return (atS) => Math.min(1, atS / attackS) * Math.exp((-Math.log(1000) * atS) / ringS);
}

/** Rises smoothly to a peak and falls smoothly to nothing. A higher power is more pointed. */
export function swell(lengthS: number, peakAt = 0.5, power = 2): Curve {
  return (atS) => {
    const part = Math.min(1, atS / lengthS);
    const rise = part < peakAt ? part / peakAt : (1 - part) / (1 - peakAt);
    return Math.sin((rise * Math.PI) / 2) ** power;
  };
}

/** From one frequency to another, by equal musical steps. */
export function slide(fromHz: number, toHz: number, lengthS: number): Curve {
  return (atS) => fromHz * (toHz / fromHz) ** Math.min(1, atS / lengthS);
}

/** Wanders smoothly between two values, turning about every `stepS`. */
export function wander(random: Random, low: number, high: number, stepS: number): Curve {
  const stops: number[] = [];
  const stop = (n: number) => (stops[n] ??= between(random, low, high));
  return (atS) => {
    const n = Math.floor(atS / stepS);
    const part = (1 - Math.cos((atS / stepS - n) * Math.PI)) / 2;
    return stop(n) * (1 - part) + stop(n + 1) * part;
  };
}

interface Voice {
  readonly startS?: number;
  /** By default, to the end of the track. */
  readonly lengthS?: number;
  readonly hz: number | Curve;
  readonly level?: number;
  readonly shape?: Curve;
}

export class Track {
  readonly samples: Float32Array;
  readonly #random: Random;

  constructor(lengthS: number, random: Random) {
    this.samples = new Float32Array(Math.round(lengthS * RATE_HZ));
    this.#random = random;
  }

  tone(voice: Voice): this {
    const { samples } = this;
    const { start, stop, pitches, gains } = this.#plan(voice);
    let [cos, sin] = [1, 0];
    for (let first = start, block = 0; first < stop; first += BLOCK, block++) {
      const step = (TURN * (pitches[block] ?? 0)) / RATE_HZ;
      const stepCos = Math.cos(step);
      const stepSin = Math.sin(step);
      let gain = gains[block] ?? 0;
      const gainStep = ((gains[block + 1] ?? 0) - gain) / BLOCK;
      for (let n = first; n < first + BLOCK; n++, gain += gainStep) {
        samples[n] = (samples[n] ?? 0) + sin * gain;
        const turned = cos * stepCos - sin * stepSin;
        sin = cos * stepSin + sin * stepCos;
        cos = turned;
      }
    }
    return this;
  }

  /** A band of noise round `hz`. It is as loud however narrow a higher `sharpness` makes it. */
  noise(voice: Voice & { readonly sharpness?: number }): this {
    const { samples } = this;
    const { start, stop, pitches, gains } = this.#plan(voice);
    const damping = 1 / (voice.sharpness ?? 0.8);
    const makeup = damping ** 1.5 / 2 ** 31;
    let bits = Math.floor(this.#random() * 2 ** 31) | 1;
    let [band1, low1, band2, low2] = [0, 0, 0, 0];
    for (let first = start, block = 0; first < stop; first += BLOCK, block++) {
      // Two state-variable filters in a row, which stay stable while they are swept.
      const g = Math.tan((Math.PI * (pitches[block] ?? 0)) / RATE_HZ);
      const share = 1 / (1 + g * (g + damping));
      const drive = makeup * Math.sqrt(1 / g + g);
      let gain = gains[block] ?? 0;
      const gainStep = ((gains[block + 1] ?? 0) - gain) / BLOCK;
      for (let n = first; n < first + BLOCK; n++, gain += gainStep) {
        bits ^= bits << 13;
        bits ^= bits >>> 17;
        bits ^= bits << 5;
        const once = (band1 + g * (bits * drive - low1)) * share;
        band1 = 2 * once - band1;
        low1 += 2 * g * once;
        const twice = (band2 + g * (once - low2)) * share;
        band2 = 2 * twice - band2;
        low2 += 2 * g * twice;
        samples[n] = (samples[n] ?? 0) + twice * gain;
      }
    }
    return this;
  }

  /** Something struck: partials at `ratios` of its pitch, the higher ones fainter and briefer. */
  ring(startS: number, hz: number, ratios: readonly number[], ringS: number, level = 1): this {
    for (const ratio of ratios) {
      const lengthS = ringS / Math.sqrt(ratio);
      this.tone({ startS, lengthS, hz: hz * ratio, level: level / ratio, shape: struck(lengthS) });
    }
    return this;
  }

  /** A burst of noise that dies away. */
  burst(startS: number, hz: number | Curve, ringS: number, level = 1, attackS?: number): this {
    return this.noise({ startS, lengthS: ringS, hz, level, shape: struck(ringS, attackS) });
  }

  /** Calls `add` at `count` random moments. */
  scatter(count: number, fromS: number, toS: number, add: (atS: number) => unknown): this {
    for (let n = 0; n < count; n++) add(between(this.#random, fromS, toS));
    return this;
  }

  /** The ring of a space: four echoes that repeat, duller each time, and blur together. */
  hall(ringS: number, wetness: number): this {
    const { samples } = this;
    const dry = samples.slice();
    for (const delayS of [0.0411, 0.0533, 0.0677, 0.0839]) {
      const line = new Float32Array(Math.round(delayS * RATE_HZ));
      const feedback = 1000 ** (-delayS / ringS);
      let dulled = 0;
      for (let n = 0, at = 0; n < dry.length; n++, at = at + 1 === line.length ? 0 : at + 1) {
        dulled += 0.7 * ((line[at] ?? 0) - dulled);
        line[at] = (dry[n] ?? 0) + dulled * feedback;
        samples[n] = (samples[n] ?? 0) + (dulled * wetness) / 2;
      }
    }
    return this;
  }

  /**
   * Takes out any offset, fades the ends and sets the peak. Waves that overlap by their fades keep
   * an even loudness across the join.
   */
  finish(peak: number, fadeInS: number, fadeOutS: number): Float32Array {
    const { samples } = this;
    const fade = (n: number, lengthS: number) =>
      n < lengthS * RATE_HZ ? Math.sin((Math.PI / 2) * (n / (lengthS * RATE_HZ))) : 1;
    let [offset, highest] = [0, 0];
    for (let n = 0; n < samples.length; n++) {
      const level = (samples[n] ?? 0) - offset;
      offset += (level * TURN * DC_CUTOFF_HZ) / RATE_HZ;
      const faded = level * fade(n, fadeInS) * fade(samples.length - 1 - n, fadeOutS);
      samples[n] = faded;
      highest = Math.max(highest, Math.abs(faded));
    }
    for (let n = 0; n < samples.length; n++) samples[n] = ((samples[n] ?? 0) * peak) / highest;
    return samples;
  }

  /** A voice's pitch in each block, and its gain between them, from silence to silence. */
  #plan({ startS = 0, lengthS = Infinity, hz, level = 1, shape }: Voice) {
    const start = Math.round(startS * RATE_HZ);
    const end = Math.min(this.samples.length, Math.round(start + lengthS * RATE_HZ));
    const blocks = Math.max(0, Math.floor((end - start) / BLOCK));
    const pitches = new Float64Array(blocks);
    const gains = new Float64Array(blocks);
    for (let block = 0; block < blocks; block++) {
      const atS = (block * BLOCK) / RATE_HZ;
      pitches[block] = typeof hz === 'number' ? hz : hz(atS);
      if (block > 0) gains[block] = level * (shape?.(atS) ?? 1);
    }
    return { start, stop: start + blocks * BLOCK, pitches, gains };
  }
}

/** How to make a wave. */
export interface Recipe {
  readonly lengthS: number;
  /** Of full scale. This is what balances one sound against another. */
  readonly peak: number;
  /** For a sound that is kept going by starting it again this long before its end. */
  readonly overlapS?: number;
  /** How many to make, each with its own random numbers. */
  readonly takes?: number;
  readonly play: (track: Track, random: Random) => unknown;
}

export function render({ lengthS, peak, overlapS, play }: Recipe, random: Random): Float32Array {
  const track = new Track(lengthS, random);
  play(track, random);
  return track.finish(peak, overlapS ?? 1 / RATE_HZ, overlapS ?? lengthS / 8);
}
