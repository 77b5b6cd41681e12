// What one worker thread does: answer a request from the cache, or else bake it from the DATs.

import { Encoder } from 'cbor-x';
import {
  assetKey,
  type AssetOf,
  type AssetOutcome,
  type AssetRequest,
} from '../shared/assets/index.ts';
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
  readonly outcome: AssetOutcome;
  /** Why the asset, or a piece of it, has to be a placeholder. */
  readonly faults: readonly string[];
  readonly troubles: readonly CacheTrouble[];
}

export class Bakery {
  readonly #library: DatLibrary;
  readonly #source: RecordSource;
  readonly #cache: AssetCache;
  readonly #troubles: CacheTrouble[] = [];
  // Copied buffers, because cloning a view to another thread would copy the whole row behind it.
  readonly #cbor = new Encoder({ copyBuffers: true });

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
    const reply = cached ? this.#revive(cached) : this.#bake(request, key);
    return { ...reply, troubles: this.#troubles.splice(0) };
  }

  close(): void {
    this.#cache.close();
    this.#library.close();
  }

  #revive(bytes: Uint8Array): Omit<BakeReply, 'troubles'> {
    const asset = this.#cbor.decode(bytes) as AssetOf<AssetRequest>;
    return { outcome: { ok: true, asset }, faults: [] };
  }

  #bake(request: AssetRequest, key: string): Omit<BakeReply, 'troubles'> {
    try {
      const asset = bake(this.#source, request);
      const faults = this.#source.takeFaults();
      // An asset with a placeholder in it is baked afresh each time, so that its fault is reported.
      if (faults.length === 0) this.#cache.put(key, this.#cbor.encode(asset));
      return { outcome: { ok: true, asset }, faults };
    } catch (error) {
      const reason = messageOf(error);
      const faults = this.#source.takeFaults();
      if (!(error instanceof NoSuchLandblock)) faults.push(reason);
      return { outcome: { ok: false, reason }, faults };
    }
  }
}
