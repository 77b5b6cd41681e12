// The page's part in a transit: it says when its view is ready, and shows none that is not.

import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Passage, TransitState } from '../../../shared/ipc/transit.ts';

export interface ArrivalParts {
  readonly passage: ReadonlySignal<Passage | null>;
  /** Rises when the scene is emptied, as by a seek in a replay. */
  readonly epoch: ReadonlySignal<number>;
  readonly announce: (trip: number) => void;
}

export class Arrival {
  /**
   * Main's state, but the tunnel for as long as this page has no whole view of where the player
   * is. Main does not wait for a page that was hidden, or that attached later.
   */
  readonly state: ReadonlySignal<TransitState>;
  readonly #parts: ArrivalParts;
  /** Names the place that the player is at or bound for. There is none until it is known. */
  readonly #visit: ReadonlySignal<string | undefined>;
  readonly #seen = signal<string | undefined>(undefined);
  readonly #ready = computed(
    () => this.#visit.value !== undefined && this.#visit.value === this.#seen.value,
  );

  constructor(parts: ArrivalParts) {
    const { passage, epoch } = parts;
    let trip: number | undefined;
    this.#parts = parts;
    this.#visit = computed(() => {
      const now = passage.value;
      if (now && now.cause !== 'logout') {
        if (now.awaiting === 'server' || now.awaiting === 'land') return undefined;
        trip = now.trip;
      }
      return `${epoch.value} ${String(trip)}`;
    });
    this.state = computed(() => {
      const { state = 'off', cause } = passage.value ?? {};
      const leaving = cause === 'logout' && state !== 'world-fade-out';
      return this.#ready.value || leaving ? state : 'tunnel';
    });
  }

  /** Returns the way to stop. */
  watch(whenViewReady: () => Promise<void>): () => void {
    const { passage, announce } = this.#parts;
    const stopAsking = effect(() => {
      const visit = this.#visit.value;
      let current = true;
      this.#seen.value = undefined;
      if (visit === undefined) return undefined;
      void untracked(whenViewReady).then(() => {
        if (current) this.#seen.value = visit;
      });
      return () => void (current = false);
    });
    const awaited = computed(() =>
      passage.value?.awaiting === 'view' ? passage.value.trip : undefined,
    );
    const stopAnnouncing = effect(() => {
      if (this.#ready.value && awaited.value !== undefined) announce(awaited.value);
    });
    return () => {
      stopAsking();
      stopAnnouncing();
    };
  }
}
