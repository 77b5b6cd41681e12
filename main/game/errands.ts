// The commands that take time, run one after another through the same controls that keys use.

import { TICK_MS } from '../../shared/ipc/receipts.ts';
import { NO_STEERING } from '../physics/locomotion.ts';
import type { World } from '../world/world.ts';
import type { Context, Verb } from './faculty.ts';

/** Time enough to fall over a kilometre. */
const PATIENCE_S = 30;
/** A day. */
const MAX_SECONDS = 86_400;

type Errand =
  | { readonly kind: 'run' | 'wait'; readonly seconds: number }
  | { readonly kind: 'face'; readonly headingDeg: number }
  | { readonly kind: 'jump' };

type Complain = (message: string) => void;

const ticksIn = (seconds: number) => Math.round((seconds * 1000) / TICK_MS);

function numberIn(text: string): number {
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
}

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
  readonly verbs: readonly Verb[] = [
    {
      names: ['run'],
      takes: 'SECONDS',
      does: 'Runs forward.',
      run: (seconds) => this.#time('run', seconds),
    },
    {
      names: ['face'],
      takes: 'DEGREES',
      does: 'Turns to a heading, clockwise from north.',
      run: (degrees) => this.#face(degrees),
    },
    { names: ['jump'], does: 'Jumps at full power.', run: () => this.#add({ kind: 'jump' }) },
    {
      names: ['wait'],
      takes: 'SECONDS',
      does: "Holds a script's next line.",
      run: (seconds) => this.#time('wait', seconds),
    },
  ];
  readonly #context: Context;
  #queue: Generator<void>[] = [];

  constructor(context: Context) {
    this.#context = context;
  }

  get busy(): boolean {
    return this.#queue.length > 0;
  }

  cancel(): void {
    this.#queue = [];
  }

  /** Call before each tick of the world. */
  tick(): void {
    while (this.#queue[0]?.next().done) this.#queue.shift();
  }

  #time(kind: 'run' | 'wait', text: string): void {
    const seconds = numberIn(text);
    if (seconds >= 0 && seconds <= MAX_SECONDS) return this.#add({ kind, seconds });
    this.#context.complain(
      `/${kind} takes a number of seconds from 0 to ${MAX_SECONDS}, such as /${kind} 2.5.`,
    );
  }

  #face(text: string): void {
    const headingDeg = numberIn(text) % 360;
    if (Number.isFinite(headingDeg)) return this.#add({ kind: 'face', headingDeg });
    this.#context.complain('/face takes degrees clockwise from north, such as /face 90.');
  }

  #add(errand: Errand): void {
    const context = this.#context;
    this.#queue.push(perform(errand, context.world, (message) => context.complain(message)));
  }
}
