/** Urgent work goes first, but no more than this many times while other work waits. */
const URGENT_RUN = 4;

/** Two first-come lanes, of which neither can starve the other. */
export class FairQueue<Item> {
  readonly #urgent = new Set<Item>();
  readonly #ordinary = new Set<Item>();
  #run = 0;

  get size(): number {
    return this.#urgent.size + this.#ordinary.size;
  }

  add(item: Item, urgent: boolean): void {
    (urgent ? this.#urgent : this.#ordinary).add(item);
  }

  /** Says whether the item was still waiting. */
  remove(item: Item): boolean {
    return this.#urgent.delete(item) || this.#ordinary.delete(item);
  }

  take(): Item | undefined {
    const [item] = this.#nextLane();
    if (item !== undefined) this.remove(item);
    return item;
  }

  #nextLane(): Set<Item> {
    if (this.#ordinary.size === 0) return this.#urgent;
    if (this.#urgent.size > 0 && this.#run < URGENT_RUN) {
      this.#run++;
      return this.#urgent;
    }
    this.#run = 0;
    return this.#ordinary;
  }
}
