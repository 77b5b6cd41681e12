/** Assumed until the first echo returns. */
const FIRST_ROUND_TRIP_MS = 200;
const MAX_SAMPLE_MS = 10_000;
const SMOOTHING = 1 / 4;

/** The round-trip time and the server's clock, from echoes and time syncs. */
export class ServerClock {
  /** A second before the session began: ACE takes an echo time of 0 for none. */
  readonly #originMs: number;
  #roundTripMs: number | undefined;
  #serverAheadS: number | undefined;

  constructor(nowMs: number) {
    this.#originMs = nowMs - 1000;
  }

  get roundTripMs(): number | undefined {
    return this.#roundTripMs;
  }

  /** How long to wait for an answer before taking it for lost. */
  get patienceMs(): number {
    return Math.min(1000, 100 + 1.5 * (this.#roundTripMs ?? FIRST_ROUND_TRIP_MS));
  }

  /** Real seconds, which ACE's speed check compares with its own. */
  echoTimeS(nowMs: number): number {
    return (nowMs - this.#originMs) / 1000;
  }

  serverTimeS(nowMs: number): number | undefined {
    return this.#serverAheadS === undefined ? undefined : this.#serverAheadS + nowMs / 1000;
  }

  sync(serverTimeS: number, nowMs: number): void {
    if (!Number.isFinite(serverTimeS)) return;
    this.#serverAheadS = serverTimeS - (nowMs - (this.#roundTripMs ?? 0) / 2) / 1000;
  }

  /** An echo from before `lastResendMs` may have waited behind a gap, so it measures nothing. */
  echoReturned(echoTimeS: number, nowMs: number, lastResendMs: number): void {
    const sentMs = this.#originMs + echoTimeS * 1000;
    const sampleMs = Math.max(0, nowMs - sentMs);
    if (!(sentMs > lastResendMs && sampleMs < MAX_SAMPLE_MS)) return;
    const previousMs = this.#roundTripMs ?? sampleMs;
    this.#roundTripMs = previousMs + (sampleMs - previousMs) * SMOOTHING;
  }
}
