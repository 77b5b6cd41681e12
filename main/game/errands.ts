// The commands that take time, run one after another through the same controls that keys use.

import { TICK_MS } from '../../shared/ipc/receipts.ts';
import { NO_STEERING } from '../physics/locomotion.ts';
import type { World } from '../world/world.ts';
import type { Errand } from './chat-input.ts';

/** Yields once for each tick that the errand takes. */
function* perform(errand: Errand, world: World): Generator<void> {
  const { pilot } = world;
  const airborne = () => world.player?.placed?.grounded === false;
  const stopping = () => airborne() || world.player?.mover.busy === true;
  if (errand.kind !== 'wait') while (airborne()) yield;
  switch (errand.kind) {
    case 'face':
      pilot.face(errand.headingDeg);
      yield;
      return;
    case 'jump':
      pilot.releaseJump(1);
      do yield;
      while (airborne());
      return;
    case 'run':
    case 'wait':
      if (errand.kind === 'run') pilot.steer({ ...NO_STEERING, forward: 1 });
      for (let ticks = Math.round((errand.seconds * 1000) / TICK_MS); ticks > 0; ticks--) yield;
      if (errand.kind === 'wait') return;
      pilot.stop();
      do yield;
      while (stopping());
  }
}

export class Errands {
  readonly #world: World;
  #queue: Generator<void>[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  get busy(): boolean {
    return this.#queue.length > 0;
  }

  add(errand: Errand): void {
    this.#queue.push(perform(errand, this.#world));
  }

  cancel(): void {
    this.#queue = [];
  }

  /** Call before each tick of the world. */
  tick(): void {
    while (this.#queue[0]?.next().done) this.#queue.shift();
  }
}
