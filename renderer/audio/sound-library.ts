// Sound tables and decoded waves, kept up to a limit. The least recently used go first.

import { assetKey, type AssetSource, type RequestOf } from '../../shared/assets/assets.ts';
import type { Sounds, WaveAsset } from '../../shared/assets/sound.ts';

export const MAX_KEPT_BYTES = 48 * 2 ** 20;
/** What any entry counts for, so that tables and failures are bounded too. */
const ENTRY_BYTES = 16 * 2 ** 10;

export type TableRequest = RequestOf<'sounds' | 'interface-sounds'>;

interface Samples {
  readonly length: number;
  readonly numberOfChannels: number;
}

/** Gives undefined for a wave that can't be played. */
type Decode<Clip> = (wave: WaveAsset, id: number) => Promise<Clip | undefined>;

interface Entry {
  readonly value: Promise<unknown>;
  readonly loading: AbortController;
  bytes: number;
  failed: boolean;
}

export class SoundLibrary<Clip extends Samples = AudioBuffer> {
  readonly #assets: AssetSource;
  readonly #decode: Decode<Clip>;
  /** Least recently used first. */
  readonly #entries = new Map<string, Entry>();
  /** Waves that a table names, to be loaded one at a time before they are needed. */
  readonly #expected = new Set<number>();
  #bytes = 0;
  #disposed = false;

  constructor(assets: AssetSource, decode: Decode<Clip>) {
    this.#assets = assets;
    this.#decode = decode;
  }

  get keptBytes(): number {
    return this.#bytes;
  }

  /** Undefined if it fails; the host has told the player why. */
  table(request: TableRequest): Promise<Sounds | undefined> {
    return this.#keep(assetKey(request), async (signal, entry) => {
      const outcome = await this.#assets.load(request, signal);
      entry.failed = !outcome.ok;
      return outcome.ok ? outcome.asset : undefined;
    });
  }

  wave(id: number): Promise<Clip | undefined> {
    const request = { kind: 'wave', id } as const;
    const key = assetKey(request);
    return this.#keep(key, async (signal, entry) => {
      const outcome = await this.#assets.load(request, signal);
      entry.failed = !outcome.ok;
      const clip = outcome.ok ? await this.#decode(outcome.asset, id) : undefined;
      if (clip && !signal.aborted) {
        this.#charge(entry, clip.length * clip.numberOfChannels * Float32Array.BYTES_PER_ELEMENT);
      }
      return clip;
    });
  }

  /** Loads a table's waves ahead of their use, while there is plenty of room. */
  async prepare(request: TableRequest): Promise<void> {
    if (this.#entries.has(assetKey(request))) return;
    const table = await this.table(request);
    const idle = this.#expected.size === 0;
    for (const { wave } of [...(table?.values() ?? [])].flat()) if (wave) this.#expected.add(wave);
    if (!idle) return;
    for (const id of this.#expected) {
      if (this.#bytes < MAX_KEPT_BYTES / 2) await this.wave(id);
      this.#expected.delete(id);
    }
  }

  /** A load can fail only because the host was swamped, so failures are not kept for ever. */
  forgetFailures(): void {
    for (const [key, entry] of this.#entries) if (entry.failed) this.#drop(key, entry);
  }

  dispose(): void {
    this.#disposed = true;
    for (const [key, entry] of this.#entries) this.#drop(key, entry);
  }

  #keep<T>(
    key: string,
    load: (signal: AbortSignal, entry: Entry) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    if (this.#disposed) return Promise.resolve(undefined);
    const known = this.#entries.get(key);
    if (known) {
      this.#entries.delete(key);
      this.#entries.set(key, known);
      return known.value as Promise<T | undefined>;
    }
    const { promise, resolve } = Promise.withResolvers<T | undefined>();
    const entry = { value: promise, loading: new AbortController(), bytes: 0, failed: false };
    this.#entries.set(key, entry);
    this.#charge(entry, ENTRY_BYTES);
    resolve(load(entry.loading.signal, entry));
    return promise;
  }

  #charge(entry: Entry, bytes: number): void {
    entry.bytes += bytes;
    this.#bytes += bytes;
    for (const [key, oldest] of this.#entries) {
      if (this.#bytes <= MAX_KEPT_BYTES) break;
      this.#drop(key, oldest);
    }
  }

  #drop(key: string, entry: Entry): void {
    entry.loading.abort();
    this.#entries.delete(key);
    this.#bytes -= entry.bytes;
  }
}
