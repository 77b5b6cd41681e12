import { assetKey, type AssetOf, type AssetSource } from '../../../shared/assets/assets.ts';
import type { AssetRequest } from '../../../shared/assets/request-schema.ts';
import type { Holder } from './holder.ts';
import { SharedPool } from './shared-pool.ts';

/** Asks the host for assets. One that fails is undefined here; the host has logged why. */
export class AssetLoader {
  readonly #source: AssetSource;
  readonly #kept = new SharedPool<AssetOf<AssetRequest> | undefined>();
  #pending = 0;

  constructor(source: AssetSource) {
    this.#source = source;
  }

  get pending(): number {
    return this.#pending;
  }

  get kept(): number {
    return this.#kept.size;
  }

  /** For an asset that is used once and dropped, such as pixels on their way to the GPU. */
  async fetch<Request extends AssetRequest>(
    holder: Holder,
    request: Request,
  ): Promise<AssetOf<Request> | undefined> {
    holder.assertHeld();
    this.#pending++;
    try {
      const outcome = await this.#source.load(request, holder.signal);
      holder.assertHeld();
      return outcome.ok ? outcome.asset : undefined;
    } finally {
      this.#pending--;
    }
  }

  /** For an asset that others may want while this holder lives. */
  keep<Request extends AssetRequest>(
    holder: Holder,
    request: Request,
  ): Promise<AssetOf<Request> | undefined> {
    const asset = this.#kept.acquire(holder, assetKey(request), (own) => this.fetch(own, request));
    return asset as Promise<AssetOf<Request> | undefined>;
  }
}
