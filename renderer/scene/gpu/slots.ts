/** Hands out small numbers, and uses again those that come back. */
export class Slots {
  readonly #returned: number[] = [];
  #end = 0;

  /** One more than the highest that it has ever handed out. */
  get end(): number {
    return this.#end;
  }

  get taken(): number {
    return this.#end - this.#returned.length;
  }

  take(): number {
    return this.#returned.pop() ?? this.#end++;
  }

  give(slot: number): void {
    this.#returned.push(slot);
  }
}
