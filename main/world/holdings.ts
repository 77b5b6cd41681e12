// Assets that the world has asked the host for, by the one number that names each.

import type { AssetOf, AssetOutcome, AssetRequest } from '../../shared/assets/index.ts';

export interface AssetOutlets<Request> {
  request(request: Request): void;
  cancel(request: Request): void;
}

export class Holdings<Request extends AssetRequest> {
  readonly #requestFor: (id: number) => Request;
  readonly #outlets: AssetOutlets<Request>;
  readonly #held = new Map<number, AssetOutcome<Request> | 'under-way'>();

  constructor(requestFor: (id: number) => Request, outlets: AssetOutlets<Request>) {
    this.#requestFor = requestFor;
    this.#outlets = outlets;
  }

  get size(): number {
    return this.#held.size;
  }

  /** How many are under way. */
  get pending(): number {
    return this.#held.values().reduce((sum, held) => sum + Number(held === 'under-way'), 0);
  }

  isLoading(id: number): boolean {
    return this.#held.get(id) === 'under-way';
  }

  /** Nothing until it has arrived or failed. */
  outcomeOf(id: number): AssetOutcome<Request> | undefined {
    const held = this.#held.get(id);
    return held === 'under-way' ? undefined : held;
  }

  /** Why it could not be loaded, if that is so. */
  failureOf(id: number): string | undefined {
    const outcome = this.outcomeOf(id);
    return outcome?.ok === false ? outcome.reason.replace(/\.$/, '') : undefined;
  }

  assetOf(id: number): AssetOf<Request> | undefined {
    const outcome = this.outcomeOf(id);
    return outcome?.ok ? outcome.asset : undefined;
  }

  /** Asks for these in their order, lets go of all others, and returns those others. */
  holdOnly(ids: ReadonlySet<number>): number[] {
    const retired = [...this.#held.keys().filter((id) => !ids.has(id))];
    for (const id of retired) {
      if (this.#held.get(id) === 'under-way') this.#outlets.cancel(this.#requestFor(id));
      this.#held.delete(id);
    }
    for (const id of ids) {
      if (this.#held.has(id)) continue;
      this.#held.set(id, 'under-way');
      this.#outlets.request(this.#requestFor(id));
    }
    return retired;
  }

  /** Says whether it was still awaited. */
  arrive(id: number, outcome: AssetOutcome<Request>): boolean {
    if (this.#held.get(id) !== 'under-way') return false;
    this.#held.set(id, outcome);
    return true;
  }
}
