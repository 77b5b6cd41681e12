// The service's handle on one worker thread, which bakes one asset at a time.

import { Worker } from 'node:worker_threads';
import type { AssetRequest } from '../shared/assets/index.ts';
import { messageOf } from '../shared/errors.ts';
import type { BakeReply, BakerySettings } from './bakery.ts';

/** A worker gets requests, then null when it should close its files and end. */
export type WorkerOrder = AssetRequest | null;

const CLOSE_LIMIT_MS = 2000;

export class BakeThread {
  readonly #url: URL;
  readonly #settings: BakerySettings;
  readonly #limitMs: number;
  #worker: Worker | undefined;
  #settle: ((reply: BakeReply) => void) | undefined;

  constructor(url: URL, settings: BakerySettings, limitMs: number) {
    this.#url = url;
    this.#settings = settings;
    this.#limitMs = limitMs;
  }

  /** Has the worker load its code before it is needed. */
  warmUp(): void {
    this.#withWorker(() => undefined);
  }

  /** Never rejects. A worker that crashes or stalls fails this request, and is replaced. */
  bake(request: AssetRequest): Promise<BakeReply> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#abandon('it took too long'), this.#limitMs);
      this.#settle = (reply) => {
        clearTimeout(timer);
        this.#settle = undefined;
        resolve(reply);
      };
      this.#withWorker((worker) => worker.postMessage(request satisfies WorkerOrder));
    });
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    this.#fail('it was closed');
    if (!worker) return;
    const timer = setTimeout(() => void worker.terminate(), CLOSE_LIMIT_MS);
    await new Promise((resolve) => {
      worker.once('exit', resolve).postMessage(null satisfies WorkerOrder);
    });
    clearTimeout(timer);
  }

  #withWorker(use: (worker: Worker) => void): void {
    try {
      use((this.#worker ??= this.#start()));
    } catch (error) {
      this.#abandon(messageOf(error));
    }
  }

  #start(): Worker {
    const worker = new Worker(this.#url, { workerData: this.#settings });
    const onLoss = (cause: string) => {
      if (worker === this.#worker) this.#abandon(cause);
    };
    return worker
      .on('message', (reply: BakeReply) => {
        if (worker === this.#worker) this.#settle?.(reply);
      })
      .on('error', (error) => onLoss(messageOf(error)))
      .on('messageerror', (error) => onLoss(messageOf(error)))
      .on('exit', (code) => onLoss(`it ended with code ${code}`));
  }

  #abandon(cause: string): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
    this.#fail(cause);
  }

  #fail(cause: string): void {
    const reason = `the baking thread failed (${cause})`;
    this.#settle?.({ baked: { ok: false, reason }, faults: [reason], troubles: [] });
  }
}
