// What happens over time is written as a script: a generator that yields the seconds to wait.

export type Script = Generator<number, void>;

interface Entry {
  readonly script: Script;
  readonly owner: object | undefined;
  wakesAtMs: number;
}

export class Agenda {
  readonly #entries = new Set<Entry>();
  #nowMs = 0;

  get nowMs(): number {
    return this.#nowMs;
  }

  /** Runs a script at once, as far as its first wait. A wait of 0 lasts until the next tick. */
  run(script: Script, owner?: object): void {
    const entry = { script, owner, wakesAtMs: Infinity };
    this.#entries.add(entry);
    this.#resume(entry);
  }

  after(seconds: number, action: () => void, owner?: object): void {
    this.run(delayed(seconds, action), owner);
  }

  cancel(owner: object): void {
    for (const entry of this.#entries) if (entry.owner === owner) this.#entries.delete(entry);
  }

  /** A script takes one step a tick at most, so none races to make up for a stall. */
  tick(nowMs: number): void {
    this.#nowMs = nowMs;
    for (const entry of [...this.#entries]) {
      if (nowMs >= entry.wakesAtMs && this.#entries.has(entry)) this.#resume(entry);
    }
  }

  #resume(entry: Entry): void {
    const step = entry.script.next();
    if (step.done) this.#entries.delete(entry);
    else entry.wakesAtMs = this.#nowMs + step.value * 1000;
  }
}

function* delayed(seconds: number, action: () => void): Script {
  yield seconds;
  action();
}
