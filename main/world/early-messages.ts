// Messages that came before the object that they are about. Its create replays them.

import type { ServerMessage } from '../protocol/index.ts';

/** Retail keeps them as long. After that, the guid may be another object's. */
const KEEP_MS = 25_000;
const MAX_OBJECTS = 4096;
const MAX_PER_OBJECT = 16;

interface Kept {
  readonly atMs: number;
  readonly message: ServerMessage;
}

export class EarlyMessages {
  /** In the order that they were last added to. */
  readonly #byGuid = new Map<number, Kept[]>();

  /** How many objects are awaited. */
  get size(): number {
    return this.#byGuid.size;
  }

  has(guid: number): boolean {
    return this.#byGuid.has(guid);
  }

  keep(guid: number, message: ServerMessage, nowMs: number): void {
    const kept = this.#byGuid.get(guid) ?? [];
    this.#byGuid.delete(guid);
    if (kept.length >= MAX_PER_OBJECT) {
      // Only one that a later one of its kind supersedes may go, or positions would push out a state.
      const names = [...kept.map((entry) => entry.message.name), message.name];
      const superseded = names.findIndex((name, index) => names.lastIndexOf(name) > index);
      kept.splice(superseded, 1);
    }
    this.#byGuid.set(guid, [...kept, { atMs: nowMs, message }]);
    const [oldest = 0] = this.#byGuid.keys();
    if (this.#byGuid.size > MAX_OBJECTS) this.#byGuid.delete(oldest);
  }

  take(guid: number, nowMs: number): ServerMessage[] {
    const kept = this.#byGuid.get(guid) ?? [];
    this.#byGuid.delete(guid);
    return kept.filter(({ atMs }) => nowMs - atMs < KEEP_MS).map(({ message }) => message);
  }

  expire(nowMs: number): void {
    for (const [guid, kept] of this.#byGuid) {
      if (kept.some(({ atMs }) => nowMs - atMs < KEEP_MS)) return;
      this.#byGuid.delete(guid);
    }
  }
}
