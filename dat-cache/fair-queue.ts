/** Urgent work goes first, but no more than this many times while other work waits. */
const URGENT_RUN = 4;

/** Two first-come lanes, of which neither can starve the other. */
export class FairQueue<Item> {
  readonly #urgent: Item[] = [];
  readonly #ordinary: Item[] = [];
  #run = 0;

  get size(): number {
    return this.#urgent.length + this.#ordinary.length;
  }

  add(item: Item, urgent: boolean): void {
    (urgent ? this.#urgent : this.#ordinary).push(item);
  }

  take(): Item | undefined {
    if (this.#ordinary.length === 0) return this.#urgent.shift();
    if (this.#urgent.length > 0 && this.#run < URGENT_RUN) {
      this.#run++;
      return this.#urgent.shift();
    }
    this.#run = 0;
    return this.#ordinary.shift();
  }
}
