import { quat } from 'gl-matrix';
import { TICK_MS } from '../../../shared/ipc/receipts.ts';
import { add, scale } from '../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../shared/space/position.ts';

interface Sample {
  readonly timeMs: number;
  readonly position: Position;
}

const MAX_SAMPLES = 12;

/** Where an entity was at its last few ticks. */
export class Track {
  readonly #earlier: Sample[] = [];
  #latest: Sample;

  constructor(timeMs: number, position: Position) {
    this.#latest = { timeMs, position };
  }

  get latest(): Position {
    return this.#latest.position;
  }

  add(timeMs: number, position: Position): void {
    const last = this.#latest;
    if (timeMs > last.timeMs) this.#earlier.push(last);
    // An entity at rest gets no receipts, so it was still there a tick ago.
    if (timeMs - last.timeMs > TICK_MS * 1.5) {
      this.#earlier.push({ timeMs: timeMs - TICK_MS, position: last.position });
    }
    this.#earlier.splice(0, this.#earlier.length - MAX_SAMPLES);
    this.#latest = { timeMs, position };
  }

  /** Between two ticks, this is in the later one's cell and may lie a little outside it. */
  at(timeMs: number): Position {
    const index = this.#earlier.findLastIndex((sample) => sample.timeMs <= timeMs);
    const from = this.#earlier[index];
    const to = this.#earlier[index + 1] ?? this.#latest;
    if (!from || timeMs >= to.timeMs) return to.position;
    const left = (to.timeMs - timeMs) / (to.timeMs - from.timeMs);
    const rotation: [number, number, number, number] = [0, 0, 0, 1];
    quat.slerp(rotation, to.position.rotation, from.position.rotation, left);
    const origin = add(to.position.origin, scale(displacement(to.position, from.position), left));
    return { cell: to.position.cell, origin, rotation };
  }
}
