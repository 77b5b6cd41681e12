// What one worker thread does: answer a request from the cache, or else bake it from the DATs.

import { Encoder } from 'cbor-x';
import { assetKey } from '../shared/assets/assets.ts';
import type { AssetRequest } from '../shared/assets/request-schema.ts';
import { messageOf } from '../shared/errors.ts';
import { bake, BAKER_VERSION } from './bake/bake.ts';
import { NoSuchLandblock, RecordSource } from './bake/record-source.ts';
import { AssetCache, type CacheTrouble } from './cache/asset-cache.ts';
import { DatLibrary } from './dat-library.ts';

export interface BakerySettings {
  readonly datDir: string;
  readonly cacheDir: string;
  readonly maxCacheBytes: number;
}

export interface BakeReply {
  /** As CBOR, which crosses threads and decodes several times faster than a clone of the asset. */
  readonly baked: { ok: true; bytes: Uint8Array<ArrayBuffer> } | { ok: false; reason: string };
  readonly cached?: true;
  /** Why the asset, or a piece of it, has to be a placeholder. */
  readonly faults: readonly string[];
  readonly troubles: readonly CacheTrouble[];
}

/** A buffer can be handed to another thread only if nothing else shares it. */
const owning = (bytes: Uint8Array) => ({ ok: true, bytes: new Uint8Array(bytes) }) as const;

export class Bakery {
  readonly #library: DatLibrary;
  readonly #source: RecordSource;
  readonly #cache: AssetCache;
  readonly #troubles: CacheTrouble[] = [];
  readonly #cbor = new Encoder();

  constructor({ datDir, cacheDir, maxCacheBytes }: BakerySettings) {
    this.#library = DatLibrary.open(datDir);
    this.#source = new RecordSource(this.#library);
    this.#cache = new AssetCache({
      dir: cacheDir,
      maxBytes: maxCacheBytes,
      onTrouble: (trouble) => this.#troubles.push(trouble),
    });
  }

  serve(request: AssetRequest): BakeReply {
    const key = `${BAKER_VERSION} ${this.#library.fingerprint} ${assetKey(request)}`;
    const cached = this.#cache.get(key);
    const reply = cached
      ? ({ baked: owning(cached), cached: true, faults: [] } as const)
      : this.#bake(request, key);
    return { ...reply, troubles: this.#troubles.splice(0) };
  }

  close(): void {
    this.#cache.close();
    this.#library.close();
  }

  #bake(request: AssetRequest, key: string): Omit<BakeReply, 'troubles'> {
    try {
      const bytes = this.#cbor.encode(bake(this.#source, request));
      const faults = this.#source.takeFaults();
      // An asset with a placeholder in it is baked afresh each time, so that its fault is reported.
      if (faults.length === 0) this.#cache.put(key, bytes);
      return { baked: owning(bytes), faults };
    } catch (error) {
      const reason = messageOf(error);
      const faults = this.#source.takeFaults();
      if (!(error instanceof NoSuchLandblock)) faults.push(reason);
      return { baked: { ok: false, reason }, faults };
    }
  }
}
