// The hosts' one way to assets: a queue in front of worker threads that bake and cache them.

import { availableParallelism } from 'node:os';
import { Decoder } from 'cbor-x';
import {
  assetKey,
  type AssetOf,
  type AssetOutcome,
  type AssetRequest,
  type AssetSource,
  type Cancellation,
} from '../shared/assets/index.ts';
import { cancellable } from '../shared/assets/cancellable.ts';
import { BakeThread } from './bake-thread.ts';
import type { BakeReply } from './bakery.ts';
import { DatLibrary } from './dat-library.ts';
import { FairQueue } from './fair-queue.ts';

export interface AssetServiceOptions {
  readonly datDir: string;
  readonly cacheDir: string;
  /** Where `bake-worker` is, when it has been bundled. */
  readonly workerUrl?: URL | undefined;
  /** Gets a sentence for the player, once for each fault. */
  readonly onNotice: (text: string) => void;
  readonly maxCacheBytes?: number;
  readonly bakeLimitMs?: number;
}

const MAX_CACHE_BYTES = 2 ** 30;
const BAKE_LIMIT_MS = 60_000;
const MAX_WAITING = 20_000;
const MAX_FAULT_NOTICES = 20;
/** Two at least, so that one long bake does not hold up collision. */
const THREADS = Math.max(2, Math.min(4, availableParallelism() - 1));

const CLOSED = { ok: false, reason: 'the asset service is closed' } as const;
const CROWDED = { ok: false, reason: `${MAX_WAITING} assets are already waiting` } as const;

/** The simulation waits for these, or they are dropped when late. The rest only delay the picture. */
const URGENT = new Set<AssetRequest['kind']>([
  'collision',
  'motion',
  'animation',
  'shape',
  'wave',
  'sounds',
  'interface-sounds',
]);

interface Job {
  readonly request: AssetRequest;
  readonly waiters: Set<(outcome: AssetOutcome) => void>;
}

export class AssetService implements AssetSource {
  readonly iterations: DatLibrary['iterations'];
  readonly identities: Readonly<Record<string, string>>;
  readonly counts = { cacheHits: 0, cacheMisses: 0 };
  readonly #options: AssetServiceOptions;
  readonly #threads: readonly BakeThread[];
  readonly #idle: BakeThread[];
  readonly #queue = new FairQueue<Job>();
  readonly #underWay = new Map<string, Job>();
  readonly #toldFaults = new Set<string>();
  readonly #toldTroubles = new Set<string>();
  // Copied buffers, because cloning a view to the page would copy all of the bytes behind it.
  readonly #cbor = new Decoder({ copyBuffers: true, useRecords: true });
  #closed = false;

  /** Rejects with a UserError if the DATs can't be used. */
  static open(options: AssetServiceOptions): Promise<AssetService> {
    return new Promise((resolve) => {
      const library = DatLibrary.open(options.datDir);
      try {
        resolve(new AssetService(options, library));
      } finally {
        library.close();
      }
    });
  }

  private constructor(options: AssetServiceOptions, library: DatLibrary) {
    const { datDir, cacheDir, maxCacheBytes = MAX_CACHE_BYTES } = options;
    const { workerUrl = new URL('./bake-worker.ts', import.meta.url) } = options;
    const limitMs = options.bakeLimitMs ?? BAKE_LIMIT_MS;
    this.iterations = library.iterations;
    this.identities = library.identities();
    this.#options = options;
    this.#threads = Array.from(
      { length: THREADS },
      () => new BakeThread(workerUrl, { datDir, cacheDir, maxCacheBytes }, limitMs),
    );
    this.#idle = [...this.#threads];
    // The first two to be used start while the login is under way.
    for (const thread of this.#idle.slice(-2)) thread.warmUp();
  }

  /** Callers share a load, which leaves the queue when the last of them calls it off. */
  load<Request extends AssetRequest>(
    request: Request,
    signal?: Cancellation,
  ): Promise<AssetOutcome<Request>> {
    const key = assetKey(request);
    if (this.#closed) return Promise.resolve(CLOSED);
    if (this.#queue.size >= MAX_WAITING) return Promise.resolve(CROWDED);
    return cancellable(signal, (finish) => {
      const job = this.#underWay.get(key) ?? this.#enqueue(key, request);
      job.waiters.add(finish);
      return () => {
        job.waiters.delete(finish);
        if (job.waiters.size === 0 && this.#queue.remove(job)) this.#underWay.delete(key);
      };
    }) as Promise<AssetOutcome<Request>>;
  }

  /** Fails whatever is still waiting. */
  async close(): Promise<void> {
    this.#closed = true;
    for (let job = this.#queue.take(); job; job = this.#queue.take()) this.#finish(job, CLOSED);
    await Promise.all(this.#threads.map((thread) => thread.close()));
  }

  #enqueue(key: string, request: AssetRequest): Job {
    const job: Job = { request, waiters: new Set() };
    this.#queue.add(job, URGENT.has(request.kind));
    this.#underWay.set(key, job);
    const thread = this.#idle.pop();
    if (thread) void this.#drain(thread);
    return job;
  }

  #finish({ request, waiters }: Job, outcome: AssetOutcome): void {
    this.#underWay.delete(assetKey(request));
    for (const finish of waiters) finish(outcome);
  }

  async #drain(thread: BakeThread): Promise<void> {
    for (let job = this.#queue.take(); job; job = this.#queue.take()) {
      const reply = await thread.bake(job.request);
      this.counts[reply.cached ? 'cacheHits' : 'cacheMisses']++;
      this.#finish(job, this.#closed ? CLOSED : this.#outcomeOf(reply));
      if (!this.#closed) this.#report(reply);
    }
    this.#idle.push(thread);
  }

  #outcomeOf({ baked }: BakeReply): AssetOutcome {
    if (!baked.ok) return baked;
    return { ok: true, asset: this.#cbor.decode(baked.bytes) as AssetOf<AssetRequest> };
  }

  #report({ faults, troubles }: BakeReply): void {
    const { cacheDir, onNotice } = this.#options;
    for (const trouble of troubles) {
      if (this.#toldTroubles.has(trouble.kind)) continue;
      this.#toldTroubles.add(trouble.kind);
      onNotice(
        trouble.kind === 'damaged'
          ? `The asset cache in ${cacheDir} was damaged, so it is being rebuilt.`
          : `The asset cache in ${cacheDir} can't be written (${trouble.reason}), so loading will be slower.`,
      );
    }
    for (const fault of faults) {
      if (this.#toldFaults.has(fault) || this.#toldFaults.size > MAX_FAULT_NOTICES) continue;
      this.#toldFaults.add(fault);
      onNotice(
        this.#toldFaults.size > MAX_FAULT_NOTICES
          ? 'More records are missing or damaged; "acdream dat check" lists the damaged ones.'
          : `A placeholder stands in for part of the world: ${fault.replace(/\.$/, '')}.`,
      );
    }
  }
}
