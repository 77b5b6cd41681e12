// Plays a tape through a fresh client, and compares its receipts with those that were recorded.

import { assetKey, type AssetOutcome, type AssetSource } from '../../../shared/assets/index.ts';
import { messageOf } from '../../../shared/errors.ts';
import { Client } from '../../client/client.ts';
import { digestOf } from '../../client/digest.ts';
import type { ClientEvent, ClientOutput } from '../../client/events.ts';
import type { Probes } from '../../client/probes.ts';
import type { AssetArrival, GameAssetRequest, Report } from '../../game/outlets.ts';
import type { Ending } from '../../net/capture/frame.ts';
import type { Entry } from '../recording/format.ts';
import { versions } from '../store/versions.ts';
import type { Tape } from './tape.ts';

const ENDINGS = {
  'cut-short': 'is cut short, and was replayed as far as it is whole',
  damaged: 'is damaged, and was replayed up to the damage',
};

export interface ReplayOptions {
  readonly assets: AssetSource & { readonly identities: Readonly<Record<string, string>> };
  readonly probes?: Probes | undefined;
  /** For a replay that no window shows. */
  readonly viewless?: boolean;
  /** Gets a sentence for each reason why this is not, or may not be, what was recorded. */
  readonly onProblem: (problem: string) => void;
}

interface Load {
  readonly request: GameAssetRequest;
  readonly outcome: Promise<AssetOutcome>;
  readonly control: AbortController;
}

function mismatches({ origin }: Tape, dats: Readonly<Record<string, string>>): string[] {
  if (!origin) return [];
  const differing = Object.keys({ ...origin.dats, ...dats })
    .filter((name) => origin.dats[name] !== dats[name])
    .map(
      (name) =>
        `${name} (recorded: ${origin.dats[name] ?? 'absent'}; here: ${dats[name] ?? 'absent'})`,
    );
  const [theirs, ours] = [origin.versions.acdream, versions().acdream];
  return [
    differing.length > 0 && `The DATs don't match the recording's: ${differing.join(', ')}.`,
    theirs !== ours &&
      `This was recorded by acdream ${theirs}, and ${ours} may play it differently.`,
  ].filter((problem) => problem !== false);
}

export class Replay {
  readonly client: Client;
  readonly #tape: Tape;
  readonly #options: ReplayOptions;
  readonly #entries: Generator<Entry, Ending>;
  /** Loading begins when the client asks, well before the tape says that the asset came. */
  readonly #asked = new Map<string, Load>();
  #next: Entry | undefined;
  #lastPlay: Client['play'];
  #atMs = 0;
  #firstDifferingTick: number | undefined;
  #failure: { readonly error: unknown } | undefined;

  constructor(tape: Tape, options: ReplayOptions) {
    this.#tape = tape;
    this.#options = options;
    const trace = options.probes?.trace(() => this.client.ticks);
    const { viewless = false } = options;
    this.client = new Client({ ...tape.plan, viewless }, tape.startMs, trace);
    this.#entries = tape.entries();
    for (const problem of mismatches(tape, options.assets.identities)) options.onProblem(problem);
    this.#readNext();
  }

  /** From the tape's start. */
  get atMs(): number {
    return this.#atMs;
  }

  get finished(): boolean {
    return this.#next === undefined;
  }

  /** So far. Null for a capture, which has nothing to compare with. */
  get identical(): boolean | null {
    return this.#tape.origin ? this.#firstDifferingTick === undefined : null;
  }

  get firstDifferingTick(): number | undefined {
    return this.#firstDifferingTick;
  }

  /** What the client threw, if that ended the replay. A recording of a crash ends in it. */
  get failure(): { readonly error: unknown } | undefined {
    return this.#failure;
  }

  /** This and `explain` go by the last moment in the world, since most tapes end in a logout. */
  get entities(): number {
    return this.#lastPlay?.world.entities.size ?? 0;
  }

  /** The answer to /why. It does not enter the step function, so the replay stays the same. */
  explain(wanted: string): Report[] {
    const text = 'The replay has not entered the world.';
    return (
      this.#lastPlay?.explain(wanted) ?? [{ event: 'chat', line: { channel: 'system', text } }]
    );
  }

  /** Plays all that happened up to `untilMs` from the start, or until `enough` says so. */
  async playUntil(
    untilMs: number,
    listener: (output: ClientOutput) => void,
    enough?: () => boolean,
  ): Promise<void> {
    for (let entry = this.#next; entry; entry = this.#next) {
      if (entry.atMs - this.#tape.startMs > untilMs) {
        this.#atMs = Math.max(this.#atMs, untilMs);
        return;
      }
      this.#atMs = entry.atMs - this.#tape.startMs;
      const { event, atMs, digest } = entry;
      try {
        if (event.type === 'asset') {
          listener(await this.#supply(event.request, atMs, event.failure));
        } else {
          // Once the tape no longer says when assets came, each comes as soon as it is asked for.
          const unscripted =
            event.type === 'tick' && !this.identical ? [...this.#asked.values()] : [];
          for (const { request } of unscripted) listener(await this.#supply(request, atMs, null));
          const output = this.#step(event, atMs);
          if (this.identical && digest !== undefined && digest !== digestOf(output.batches)) {
            this.#noteDifference();
          }
          listener(output);
        }
      } catch (error) {
        this.#fail(error);
        return;
      }
      this.#readNext();
      if (enough?.()) return;
    }
  }

  close(): void {
    this.#entries.return('complete');
    this.#next = undefined;
    for (const key of this.#asked.keys()) this.#callOff(key);
  }

  #fail(error: unknown): void {
    this.#failure = { error };
    this.#options.onProblem(`The client failed at tick ${this.client.ticks}: ${messageOf(error)}`);
    // The recorded client went on from here, so it did not fail.
    if (this.identical && !this.#entries.next().done) this.#noteDifference();
    this.close();
  }

  #callOff(key: string): void {
    this.#asked.get(key)?.control.abort();
    this.#asked.delete(key);
  }

  #readNext(): void {
    const { done, value } = this.#entries.next();
    this.#next = done ? undefined : value;
    if (done && value in ENDINGS) {
      this.#options.onProblem(`${this.#tape.name} ${ENDINGS[value as keyof typeof ENDINGS]}.`);
    }
  }

  async #supply(request: GameAssetRequest, atMs: number, failure: string | null) {
    const key = assetKey(request);
    const loading = this.#asked.get(key)?.outcome;
    this.#asked.delete(key);
    const outcome =
      failure === null
        ? await (loading ?? this.#options.assets.load(request))
        : { ok: false, reason: failure };
    const arrival = { kind: request.kind, request, outcome } as AssetArrival;
    return this.#step({ type: 'asset', arrival }, atMs);
  }

  #step(event: ClientEvent, atMs: number): ClientOutput {
    const output = this.client.step(event, atMs);
    this.#lastPlay = this.client.play ?? this.#lastPlay;
    for (const request of output.assetCancellations) this.#callOff(assetKey(request));
    for (const request of output.assetRequests) {
      const control = new AbortController();
      const outcome = this.#options.assets.load(request, control.signal);
      this.#asked.set(assetKey(request), { request, outcome, control });
    }
    // What the tester asked of their own host is not done again.
    const reports = output.reports.filter(
      ({ event }) => !['probe', 'bug-report', 'log', 'version'].includes(event),
    );
    return { ...output, reports };
  }

  #noteDifference(): void {
    const tick = (this.#firstDifferingTick = this.client.ticks);
    this.#options.onProblem(
      `The replay first differs from the recording at tick ${tick}, ${(this.#atMs / 1000).toFixed(2)} s in.`,
    );
  }
}
