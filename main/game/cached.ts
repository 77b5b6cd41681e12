/** A derived value that is worked out again only after what it comes from has changed. */
export class Cached<Value> {
  readonly #derive: () => Value;
  #held: { readonly value: Value } | undefined;

  constructor(derive: () => Value) {
    this.#derive = derive;
  }

  get value(): Value {
    return (this.#held ??= { value: this.#derive() }).value;
  }

  expire(): void {
    this.#held = undefined;
  }
}
