/** A map for hot paths. Most guids are too large to be small integers, and so are slow as keys. */
export class GuidMap<Value> {
  readonly #values = new Map<number, Value>();

  get size(): number {
    return this.#values.size;
  }

  get(guid: number): Value | undefined {
    return this.#values.get(guid | 0);
  }

  set(guid: number, value: Value): void {
    this.#values.set(guid | 0, value);
  }

  delete(guid: number): boolean {
    return this.#values.delete(guid | 0);
  }

  values(): MapIterator<Value> {
    return this.#values.values();
  }
}
