// What has happened to entities: for probes as it happens, for /why afterwards, and as cues.

import type { Cue, Happening } from '../../shared/ipc/cues.ts';
import type { Position } from '../../shared/space/position.ts';
import type { Entity, Topic } from './entity.ts';
import type { Trace } from './trace.ts';

/** In one tick. */
const MAX_CUES = 512;

export class Chronicle {
  readonly trace: Trace;
  /** The simulation's clock at the last tick. */
  nowMs = 0;
  /** Creates whose outcome the spawn probe is still to hear. */
  readonly spawning = new Set<Entity>();
  #cues: Cue[] = [];

  constructor(trace: Trace) {
    this.trace = trace;
  }

  note({ history }: Entity, topic: Topic, text: string, position?: Position): void {
    history.delete(topic);
    history.set(topic, { atMs: this.nowMs, text, position });
  }

  /** Something that is nowhere has no effects. */
  cue({ guid, appearance }: Entity, position: Position | undefined, happening: Happening): void {
    if (!position || (this.#cues.length >= MAX_CUES && happening.kind !== 'gone')) return;
    const { setup, soundTable, effectTable } = appearance;
    this.#cues.push({ ...happening, guid, position, setup, soundTable, effectTable });
  }

  takeCues(): Cue[] {
    const cues = this.#cues;
    this.#cues = [];
    return cues;
  }
}
