import type { Holder } from './holder.ts';

const ITEMS_PER_JOB = 32;

/** Building and uploading wait here, so that each frame does only as much as it has time for. */
export class WorkQueue {
  readonly #clockMs: () => number;
  readonly #jobs = new Set<() => void>();

  constructor(clockMs: () => number) {
    this.#clockMs = clockMs;
  }

  get waiting(): number {
    return this.#jobs.size;
  }

  /** Runs `job` when its turn comes, unless the holder has let go by then. */
  run<Value>(holder: Holder, job: () => Value): Promise<Value> {
    return new Promise((resolve) => {
      this.#jobs.add(() =>
        resolve(
          Promise.try(() => {
            holder.assertHeld();
            return job();
          }),
        ),
      );
    });
  }

  /** Makes a resource for the holder when its turn comes. */
  make<Resource extends { dispose(): void }>(
    holder: Holder,
    create: () => Resource,
  ): Promise<Resource> {
    return this.run(holder, () => holder.own(create));
  }

  /** As an array's `flatMap`, a few items at a time. */
  async flatMap<Item, Value>(
    holder: Holder,
    items: readonly Item[],
    convert: (item: Item) => readonly Value[],
  ): Promise<Value[]> {
    const jobs = Array.from({ length: Math.ceil(items.length / ITEMS_PER_JOB) }, (_, job) => {
      const some = items.slice(job * ITEMS_PER_JOB, (job + 1) * ITEMS_PER_JOB);
      return this.run(holder, () => some.flatMap(convert));
    });
    return (await Promise.all(jobs)).flat();
  }

  /** Starts jobs, oldest first, until the time is spent. */
  work(budgetMs: number): void {
    const untilMs = this.#clockMs() + budgetMs;
    for (const job of this.#jobs) {
      this.#jobs.delete(job);
      job();
      if (this.#clockMs() >= untilMs) return;
    }
  }
}
