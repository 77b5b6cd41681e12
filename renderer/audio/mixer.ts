// The Web Audio graph, and the voices that play through it.
//
//   effects ───────────┐
//   ambience ─ walls ──┴─ world ─┬─ limiter ─ master
//   interface ───────────────────┘

import type { Settings } from '../../shared/ipc/settings.ts';
import type { Position } from '../../shared/space/position.ts';
import { earsFor, gainAt, outranked, type Ears } from './rules.ts';

export const MAX_VOICES = 32;

/** Quick, but not so quick as to click. */
const GLIDE_S = 0.02;
const WALLS_GLIDE_S = 0.3;
const LIMITER = { threshold: -3, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };
/** Web Audio's compressor raises all that passes by 0.6 of what it takes from full scale. */
const LIMITER_MAKEUP = 10 ** ((-0.6 * LIMITER.threshold * (1 - 1 / LIMITER.ratio)) / 20);

/** How much of the ambience gets in. */
const SHELTERS = {
  none: { gain: 1, cutoffHz: 20_000 },
  airy: { gain: 0.35, cutoffHz: 1200 },
  sealed: { gain: 0, cutoffHz: 1200 },
} as const;

export type Shelter = keyof typeof SHELTERS;
export type Bus = 'effects' | 'ambience' | 'interface';
export type Volumes = Pick<Settings, 'masterVolume' | 'effectsVolume' | 'ambienceVolume'>;

export interface Shot {
  readonly bus: Bus;
  readonly volume: number;
  readonly priority: number;
  /** Without one it comes from no direction. */
  readonly position?: Position;
}

interface Voice extends Shot {
  readonly source: AudioBufferSourceNode;
  readonly sides: readonly GainNode[];
  ears: Ears;
}

export function glide(param: AudioParam, value: number, nowS: number, easeS = GLIDE_S): void {
  param.cancelScheduledValues(nowS);
  param.setTargetAtTime(value, nowS, easeS);
  // Chromium pauses an ease while nothing plays through its node, so its end is stated too.
  param.setValueAtTime(value, nowS + 8 * easeS);
}

export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #buses: Readonly<Record<Bus, GainNode>>;
  readonly #muffler: BiquadFilterNode;
  readonly #walls: GainNode;
  readonly #world: GainNode;
  readonly #master: GainNode;
  readonly #voices = new Set<Voice>();
  #listener: Position | undefined;
  #shelter: Shelter = 'none';

  /** It is silent until it is given volumes. */
  constructor(context: BaseAudioContext) {
    const gain = (level = 1) => new GainNode(context, { gain: level });
    this.#context = context;
    this.#buses = { effects: gain(), ambience: gain(), interface: gain() };
    this.#muffler = new BiquadFilterNode(context, { frequency: this.#cutoffHz('none'), Q: -3 });
    this.#walls = gain();
    this.#world = gain();
    this.#master = gain(0);
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    this.#buses.effects.connect(this.#world);
    this.#buses.ambience.connect(this.#muffler).connect(this.#walls).connect(this.#world);
    this.#buses.interface.connect(limiter);
    this.#world.connect(limiter).connect(this.#master).connect(context.destination);
  }

  get voices(): number {
    return this.#voices.size;
  }

  get ambienceInput(): AudioNode {
    return this.#buses.ambience;
  }

  setVolumes({ masterVolume, effectsVolume, ambienceVolume }: Volumes): void {
    const nowS = this.#context.currentTime;
    glide(this.#master.gain, masterVolume / LIMITER_MAKEUP, nowS);
    glide(this.#buses.effects.gain, effectsVolume, nowS);
    glide(this.#buses.interface.gain, effectsVolume, nowS);
    glide(this.#buses.ambience.gain, ambienceVolume, nowS);
  }

  setShelter(shelter: Shelter): void {
    if (shelter === this.#shelter) return;
    this.#shelter = shelter;
    const nowS = this.#context.currentTime;
    glide(this.#walls.gain, SHELTERS[shelter].gain, nowS, WALLS_GLIDE_S);
    glide(this.#muffler.frequency, this.#cutoffHz(shelter), nowS, WALLS_GLIDE_S);
  }

  /** Takes all but the interface to within 2% of `level` in `durationS`. */
  fadeWorld(level: number, durationS: number): void {
    glide(this.#world.gain, level, this.#context.currentTime, Math.max(GLIDE_S, durationS / 4));
  }

  /** Sounds that are playing stay where they are in the world. */
  setListener(listener: Position | undefined): void {
    this.#listener = listener;
    for (const voice of this.#voices) {
      const ears = this.#earsFor(voice);
      if (ears.some((gain, side) => gain !== voice.ears[side])) this.#aim(voice, ears);
    }
  }

  /** Whether it is near enough to be heard. */
  reaches(shot: Shot): boolean {
    return Math.max(...this.#earsFor(shot)) > 0;
  }

  /** False if it can't be heard, or every voice is taken by a sound that outranks it. */
  play(clip: AudioBuffer, shot: Shot): boolean {
    if (!this.reaches(shot)) return false;
    const ears = this.#earsFor(shot);
    if (this.#voices.size >= MAX_VOICES) {
      const loser = outranked(this.#voices, { priority: shot.priority, ears });
      if (!loser) return false;
      this.#silence(loser);
    }
    const context = this.#context;
    const source = new AudioBufferSourceNode(context, { buffer: clip });
    // A sound with a place is mixed to mono for each ear; any other keeps its own channels.
    const sides = ears
      .slice(0, shot.position ? 2 : 1)
      .map((gain) => new GainNode(context, { gain }));
    const output = shot.position ? context.createChannelMerger(2) : context.createGain();
    sides.forEach((side, n) => source.connect(side).connect(output, 0, n));
    output.connect(this.#buses[shot.bus]);
    const voice = { ...shot, source, sides, ears };
    this.#voices.add(voice);
    source.onended = () => {
      this.#voices.delete(voice);
      output.disconnect();
    };
    source.start();
    return true;
  }

  silenceWorld(): void {
    for (const voice of this.#voices) if (voice.bus !== 'interface') this.#silence(voice);
  }

  dispose(): void {
    for (const voice of this.#voices) this.#silence(voice);
    this.#master.disconnect();
  }

  #cutoffHz(shelter: Shelter): number {
    return Math.min(SHELTERS[shelter].cutoffHz, this.#context.sampleRate / 2);
  }

  #earsFor({ position, volume }: Shot): Ears {
    if (!position) return [gainAt(0, volume), gainAt(0, volume)];
    return this.#listener ? earsFor(this.#listener, position, volume) : [0, 0];
  }

  #aim(voice: Voice, ears: Ears): void {
    voice.ears = ears;
    voice.sides.forEach(({ gain }, n) => glide(gain, ears[n] ?? 0, this.#context.currentTime));
  }

  #silence(voice: Voice): void {
    this.#voices.delete(voice);
    this.#aim(voice, [0, 0]);
    voice.source.stop(this.#context.currentTime + 5 * GLIDE_S);
  }
}
