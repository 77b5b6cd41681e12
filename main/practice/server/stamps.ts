import type { Sequences } from '../../protocol/index.ts';

/** The counters by which a client tells an object's newer messages from its older ones. */
export class Stamps {
  readonly #counts: { -readonly [Name in keyof Sequences]: number };

  constructor(instance: number) {
    this.#counts = {
      ...{ position: 0, movement: 0, state: 0, vector: 0, teleport: 0, serverControl: 0 },
      ...{ forcePosition: 0, appearance: 0, instance: instance & 0xffff },
    };
  }

  current(): Sequences {
    return { ...this.#counts };
  }

  advance(...names: (keyof Sequences)[]): Sequences {
    for (const name of names) this.#counts[name] = (this.#counts[name] + 1) & 0xffff;
    return this.current();
  }
}
