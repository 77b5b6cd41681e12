// The world's sound on the computer's speakers: the soundscape, with a device and a clock.

import type { AssetSource } from '../../shared/assets/assets.ts';
import { messageOf } from '../../shared/errors.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import type { Hook } from '../../shared/records/hook.ts';
import type { Position } from '../../shared/space/position.ts';
import type { Volumes } from './mixer.ts';
import type { Journey } from './portal-sounds.ts';
import { Soundscape, type Emitter, type SoundStats } from './soundscape.ts';

const LISTEN_EVERY_MS = 50;
/** A browser keeps a page silent until one of these. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup'] as const;

export type AudioStats =
  { readonly state: 'unavailable' } | (SoundStats & { readonly state: AudioContextState });

function openDevice(): AudioContext | undefined {
  try {
    return new AudioContext();
  } catch (error) {
    console.warn(`There will be no sound (${messageOf(error)}).`);
    return undefined;
  }
}

/** Where the computer has no audio, it does nothing. */
export class WorldAudio {
  readonly #context = openDevice();
  readonly #soundscape: Soundscape | undefined;
  readonly #life = new AbortController();
  readonly #timer: number | undefined;

  constructor(assets: AssetSource, listener: () => Position | undefined) {
    const context = this.#context;
    if (!context) return;
    // A device takes a moment to start, and logging in makes its sound in that moment.
    let starting = false;
    const isLive = () => starting || context.state === 'running';
    const soundscape = new Soundscape({ context, assets, random: Math.random, isLive });
    this.#soundscape = soundscape;
    this.#timer = window.setInterval(() => soundscape.listenFrom(listener()), LISTEN_EVERY_MS);
    const wake = () => {
      if (isLive() || !navigator.userActivation.hasBeenActive) return;
      starting = true;
      // It is refused if the device has gone, and the next gesture tries again.
      const settled = () => (starting = false);
      context.resume().then(settled, settled);
    };
    for (const gesture of GESTURES) {
      window.addEventListener(gesture, wake, { capture: true, signal: this.#life.signal });
    }
    wake();
  }

  apply(batch: ReceiptBatch): void {
    this.#soundscape?.apply(batch);
  }

  setPassage(passage: Journey | null): void {
    this.#soundscape?.setPassage(passage);
  }

  setVolumes(volumes: Volumes): void {
    this.#soundscape?.setVolumes(volumes);
  }

  /** For a physics script's hooks. One that is not a sound is ignored. */
  playHook(hook: Hook, emitter: Emitter): void {
    this.#soundscape?.playHook(hook, emitter);
  }

  stats(): AudioStats {
    if (!this.#context || !this.#soundscape) return { state: 'unavailable' };
    return { ...this.#soundscape.stats(), state: this.#context.state };
  }

  dispose(): void {
    window.clearInterval(this.#timer);
    this.#life.abort();
    this.#soundscape?.dispose();
    void this.#context?.close();
  }
}
