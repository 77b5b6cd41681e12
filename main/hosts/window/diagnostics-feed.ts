// Main's figures for the debug panel, which are gathered only while it is open.

import type { AssetService } from '../../../dat-cache/asset-service.ts';
import type { Diagnostics } from '../../../shared/ipc/diagnostics.ts';
import type { Client } from '../../client/client.ts';
import type { StepTimer } from '../runtime/step-timer.ts';

const INTERVAL_MS = 500;

export interface Measured {
  readonly client: Client;
  readonly assets: AssetService;
  readonly timer: StepTimer;
}

export function diagnose({ client, assets, timer }: Measured, recordedBytes: number): Diagnostics {
  const { heapUsed, rss } = process.memoryUsage();
  const { landblocks = 0, entities = 0, parked = 0, pending = 0 } = client.world?.census ?? {};
  const { roundTripMs, datagramsReceived, droppedDatagrams, resends, resendRequests } =
    client.stats;
  return {
    ...timer.figures,
    ...{ landblocks, entities, parked, pending },
    heapBytes: heapUsed,
    residentBytes: rss,
    ...assets.counts,
    roundTripMs: roundTripMs ?? null,
    ...{ datagramsReceived, droppedDatagrams, resends, resendRequests },
    recordedBytes,
  };
}

export class DiagnosticsFeed {
  readonly #measure: () => Diagnostics | null;
  readonly #show: (diagnostics: Diagnostics | null) => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(measure: () => Diagnostics | null, show: (diagnostics: Diagnostics | null) => void) {
    this.#measure = measure;
    this.#show = show;
  }

  watch(watching: boolean): void {
    if (watching === (this.#timer !== undefined)) return;
    clearInterval(this.#timer);
    this.#timer = watching
      ? setInterval(() => this.#show(this.#measure()), INTERVAL_MS)
      : undefined;
    this.#show(watching ? this.#measure() : null);
  }
}
