// Turns cues, passages and the listener's place into sound, on any audio context.

import type { AssetSource } from '../../shared/assets/assets.ts';
import type { Cue } from '../../shared/ipc/cues.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import { HOOK, type Hook } from '../../shared/records/hook.ts';
import { Ambience } from './ambience.ts';
import { decodeWave } from './decode-wave.ts';
import { Mixer, type Shot, type Volumes } from './mixer.ts';
import { isInTunnel, portalSound, type Journey } from './portal-sounds.ts';
import { choose, type Random } from './rules.ts';
import { SoundLibrary, type TableRequest } from './sound-library.ts';

/** How long a sound may wait to load. One that is out of step with the picture is worse than none. */
const PATIENCE_S = { effects: 0.2, ambience: 2, interface: 3 } as const;
const INTERFACE_SOUNDS = { kind: 'interface-sounds' } as const;
const RECENT_SOUNDS = 64;

/** What makes a sound. Its `soundTable` is 0 for the Setup's own. */
export type Emitter = Pick<Cue, 'position' | 'setup' | 'soundTable'>;

interface Started {
  readonly bus: Shot['bus'];
  readonly wave: number;
  /** Its key, if it came from a sound table. */
  readonly sound?: number;
}

export interface SoundStats {
  readonly voices: number;
  readonly beds: number;
  readonly landblocks: number;
  readonly keptBytes: number;
  readonly started: number;
  readonly droppedLate: number;
  /** The last to start, oldest first. */
  readonly recent: readonly Started[];
}

interface Options {
  readonly context: BaseAudioContext;
  readonly assets: AssetSource;
  readonly random: Random;
  /** Sounds begun on a context that is not running would all burst out when it did. */
  readonly isLive: () => boolean;
}

function tableOf({ setup, soundTable }: Omit<Emitter, 'position'>): TableRequest {
  return { kind: 'sounds', id: soundTable || setup };
}

export class Soundscape {
  readonly #options: Options;
  readonly #library: SoundLibrary;
  readonly #mixer: Mixer;
  readonly #ambience: Ambience;
  readonly #recent: Started[] = [];
  #passage: Journey | null = null;
  #started = 0;
  #droppedLate = 0;

  constructor(options: Options) {
    const { context, assets, random } = options;
    const library = new SoundLibrary(assets, (wave, id) => decodeWave(context, wave, id));
    const mixer = new Mixer(context);
    const play = (wave: number, shot: Shot) => void this.#playWave(wave, shot);
    this.#options = options;
    this.#library = library;
    this.#mixer = mixer;
    this.#ambience = new Ambience({ assets, library, mixer, random, play });
  }

  setVolumes(volumes: Volumes): void {
    this.#mixer.setVolumes(volumes);
  }

  /** To be called several times a second. */
  listenFrom(listener: Cue['position'] | undefined): void {
    const { context, isLive } = this.#options;
    this.#mixer.setListener(listener);
    if (!listener) return this.#ambience.hush();
    this.#ambience.approach(listener);
    if (isLive() && !isInTunnel(this.#passage))
      this.#ambience.update(listener, context.currentTime);
  }

  apply({ receipts, cues = [] }: ReceiptBatch): void {
    for (const receipt of receipts) {
      if (receipt.kind === 'place') void this.#library.prepare(tableOf(receipt.appearance));
    }
    for (const cue of cues) {
      if (cue.kind === 'hook') this.playHook(cue.hook, cue);
      if (cue.kind === 'sound') this.#playOwn(cue, cue.sound, cue.volume);
    }
  }

  /** Ignores a hook that is not a sound. */
  playHook(hook: Hook, emitter: Emitter): void {
    const { position } = emitter;
    if (hook.type === HOOK.soundTable) {
      this.#playOwn(emitter, hook.sound);
    } else if (hook.type === HOOK.sound) {
      void this.#playWave(hook.wave, { bus: 'effects', volume: 1, priority: 0, position });
    } else if (hook.type === HOOK.soundTweaked && this.#options.random() < hook.probability) {
      const { volume, priority } = hook;
      void this.#playWave(hook.wave, { bus: 'effects', volume, priority, position });
    }
  }

  setPassage(passage: Journey | null): void {
    const before = this.#passage;
    this.#passage = passage;
    if (passage?.state === before?.state) return;
    void this.#library.prepare(INTERFACE_SOUNDS);
    const sound = portalSound(before, passage);
    if (sound) void this.#playEntry(INTERFACE_SOUNDS, sound, { bus: 'interface' });
    if (!isInTunnel(passage)) {
      const level = passage?.state === 'world-fade-out' ? 0 : 1;
      this.#mixer.fadeWorld(level, (passage?.lastsMs ?? 0) / 1000);
    } else if (!isInTunnel(before)) {
      this.#mixer.fadeWorld(0, 0);
      this.#mixer.silenceWorld();
      this.#ambience.hush();
      this.#library.forgetFailures();
    }
  }

  stats(): SoundStats {
    return {
      voices: this.#mixer.voices,
      beds: this.#ambience.beds,
      landblocks: this.#ambience.landblocks,
      keptBytes: this.#library.keptBytes,
      started: this.#started,
      droppedLate: this.#droppedLate,
      recent: [...this.#recent],
    };
  }

  dispose(): void {
    this.#ambience.dispose();
    this.#library.dispose();
    this.#mixer.dispose();
  }

  /** A server's volume takes the place of the table's. */
  #playOwn(emitter: Emitter, sound: number, volume?: number): void {
    const manner = { bus: 'effects', position: emitter.position } as const;
    void this.#playEntry(
      tableOf(emitter),
      sound,
      volume === undefined ? manner : { ...manner, volume },
    );
  }

  async #playEntry(
    table: TableRequest,
    sound: number,
    manner: Pick<Shot, 'bus'> & Partial<Shot>,
  ): Promise<void> {
    const { context, random } = this.#options;
    const askedS = context.currentTime;
    const choice = choose((await this.#library.table(table))?.get(sound) ?? [], random);
    if (!choice) return;
    const { wave, volume, priority } = choice;
    await this.#playWave(wave, { volume, priority, ...manner }, { sound, askedS });
  }

  async #playWave(
    wave: number,
    shot: Shot,
    entry?: { readonly sound: number; readonly askedS: number },
  ): Promise<void> {
    const { context, isLive } = this.#options;
    const { bus } = shot;
    const askedS = entry?.askedS ?? context.currentTime;
    const isShutOut = () => bus !== 'interface' && isInTunnel(this.#passage);
    if (wave === 0 || isShutOut() || !this.#mixer.reaches(shot)) return;
    const clip = await this.#library.wave(wave);
    if (!clip || isShutOut() || !isLive()) return;
    if (context.currentTime - askedS > PATIENCE_S[bus]) {
      this.#droppedLate++;
    } else if (this.#mixer.play(clip, shot)) {
      this.#started++;
      this.#recent.push({ bus, wave, ...(entry && { sound: entry.sound }) });
      if (this.#recent.length > RECENT_SOUNDS) this.#recent.shift();
    }
  }
}
