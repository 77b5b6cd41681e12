// The commands that take time, run one after another through the same controls that keys use.

import { TICK_MS } from '../../shared/ipc/receipts.ts';
import { NO_STEERING } from '../physics/locomotion.ts';
import type { World } from '../world/world.ts';
import type { Errand } from './chat-input.ts';

/** Time enough to fall over a kilometre. */
const PATIENCE_S = 30;

type Complain = (message: string) => void;

const ticksIn = (seconds: number) => Math.round((seconds * 1000) / TICK_MS);

/** Returns whether it ended in time. */
function* waitWhile(holds: () => boolean): Generator<void, boolean> {
  for (let ticks = ticksIn(PATIENCE_S); ticks > 0 && holds(); ticks--) yield;
  return !holds();
}

/** Yields once for each tick that the errand takes. */
function* perform(errand: Errand, world: World, complain: Complain): Generator<void> {
  const { pilot } = world;
  const airborne = () => world.player?.placed?.grounded === false;
  const stopping = () => airborne() || world.player?.mover.busy === true;
  if (errand.kind !== 'wait' && !(yield* waitWhile(airborne))) {
    complain(`You were off your feet for ${PATIENCE_S} s, so /${errand.kind} was skipped.`);
    return;
  }
  switch (errand.kind) {
    case 'face':
      pilot.face(errand.headingDeg);
      yield;
      return;
    case 'jump':
      pilot.releaseJump(1);
      yield;
      yield* waitWhile(airborne);
      return;
    case 'run':
    case 'wait':
      if (errand.kind === 'run') pilot.steer({ ...NO_STEERING, forward: 1 });
      for (let ticks = ticksIn(errand.seconds); ticks > 0; ticks--) yield;
      if (errand.kind === 'wait') return;
      pilot.stop();
      yield;
      yield* waitWhile(stopping);
  }
}

export class Errands {
  readonly #world: World;
  readonly #complain: Complain;
  #queue: Generator<void>[] = [];

  constructor(world: World, complain: Complain) {
    this.#world = world;
    this.#complain = complain;
  }

  get busy(): boolean {
    return this.#queue.length > 0;
  }

  add(errand: Errand): void {
    this.#queue.push(perform(errand, this.#world, this.#complain));
  }

  cancel(): void {
    this.#queue = [];
  }

  /** Call before each tick of the world. */
  tick(): void {
    while (this.#queue[0]?.next().done) this.#queue.shift();
  }
}
