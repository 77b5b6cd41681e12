import type { AssetOutcome, AssetRequest, AssetSource } from '../../../shared/assets/index.ts';

/** One asker's loads, each under a key by which it can be called off. */
export class Loads<Key> {
  readonly #underWay = new Map<Key, AbortController>();

  /** `deliver` is never called for a load that is called off. */
  start(
    key: Key,
    source: AssetSource,
    request: AssetRequest,
    deliver: (outcome: AssetOutcome) => void,
  ): void {
    const load = new AbortController();
    void source.load(request, load.signal).then((outcome) => {
      if (load.signal.aborted) return;
      this.#underWay.delete(key);
      deliver(outcome);
    });
    this.cancel(key);
    this.#underWay.set(key, load);
  }

  cancel(key: Key): void {
    this.#underWay.get(key)?.abort();
    this.#underWay.delete(key);
  }

  cancelAll(): void {
    for (const key of this.#underWay.keys()) this.cancel(key);
  }
}
