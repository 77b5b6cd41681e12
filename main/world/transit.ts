// Portal space. One controller runs login, portals, recall, death and logout.

import { TICK_MS } from '../../shared/ipc/receipts.ts';
import type { Passage, TransitCause, TransitState } from '../../shared/ipc/transit.ts';

const FADE_MS = 1000;
/** Retail cuts an outgoing fade short once its easing has passed 1001 of 1024. */
const OUTGOING_FADE_MS = 900;
const QUICK_FADE_MS = 200;
/** The tunnel loops, and after its least time it ends at the next chance in the loop. */
const TUNNEL = { leastMs: 2000, loopMs: 3000, exitFromMs: 1700, exitToMs: 1900 };
const PROGRESS_AFTER_MS = 2000;
const PROBLEM_AFTER_MS = 15_000;
/** A page that never reports its view must not keep the player out of the world. */
const VIEW_PATIENCE_MS = 30_000;

export type Awaited = NonNullable<Passage['awaiting']>;

const PROBLEMS: Readonly<Record<Awaited, string>> = {
  server: 'The server has not said where you are going.',
  land: 'Your surroundings are still loading from your DATs.',
  view: 'The window is still preparing the view.',
};

/** The state after each that has a set length. */
const NEXT = {
  'world-fade-out': 'tunnel-fade-in',
  'tunnel-fade-in': 'tunnel',
  'tunnel-continue': 'tunnel-fade-out',
  'tunnel-fade-out': 'world-fade-in',
  'world-fade-in': 'off',
} as const;

/** How far the world has got with the destination. */
export interface Readiness {
  /** The server has given it. */
  readonly known: boolean;
  /** The share of its collision, and of the player's own body, that has loaded or failed. */
  readonly loadedShare: number;
}

export interface TransitOutlets {
  changed(state: TransitState, cause: TransitCause): void;
  /** The player has control again. */
  arrived(): void;
}

function continuationMs(ageMs: number): number {
  const { leastMs, loopMs, exitFromMs, exitToMs } = TUNNEL;
  const phaseMs = (ageMs + leastMs) % loopMs;
  const open = phaseMs >= exitFromMs && phaseMs < exitToMs;
  return leastMs + (open ? 0 : (exitFromMs - phaseMs + loopMs) % loopMs);
}

export class Transit {
  quick = false;
  /** Whether a window is drawing the world. */
  watched = false;
  readonly #outlets: TransitOutlets;
  #state: TransitState = 'off';
  #cause: TransitCause = 'login';
  #trip = 0;
  #viewedTrip = 0;
  #inStateMs = 0;
  #lastsMs = Infinity;
  #awaited: Awaited | undefined;
  #awaitedMs = 0;
  #loadedShare = 0;

  constructor(outlets: TransitOutlets) {
    this.#outlets = outlets;
  }

  get state(): TransitState {
    return this.#state;
  }

  get leaving(): boolean {
    return this.#cause === 'logout';
  }

  /** While it holds, the player is not put down. */
  get holding(): boolean {
    return this.#awaited !== undefined && !this.leaving;
  }

  get passage(): Passage | null {
    const [state, awaited] = [this.#state, this.#awaited];
    if (state === 'off') return null;
    const slow = awaited !== undefined && this.#inStateMs >= PROGRESS_AFTER_MS;
    const stuck = awaited !== undefined && this.#awaitedMs >= PROBLEM_AFTER_MS;
    const problem = this.leaving
      ? 'The server has not let you go yet.'
      : awaited && PROBLEMS[awaited];
    return {
      state,
      cause: this.#cause,
      trip: this.#trip,
      lastsMs: state === 'tunnel' ? null : this.#lastsMs,
      awaiting: awaited ?? null,
      progress: slow && !this.leaving ? this.#loadedShare : null,
      problem: stuck && problem ? problem : null,
    };
  }

  /** It cuts in on any arrival that is under way. Nothing cuts in on a logout. */
  begin(cause: TransitCause): void {
    if (this.leaving) return;
    // Somebody who has not yet arrived for the first time is still logging in.
    const loggingIn = this.#state !== 'off' && this.#cause === 'login' && cause === 'portal';
    if (!loggingIn) this.#cause = cause;
    this.#trip++;
    this.#loadedShare = 0;
    const inTheOpen = this.#state === 'off' || this.#state === 'world-fade-in';
    this.#enter(cause === 'logout' && inTheOpen ? 'world-fade-out' : 'tunnel');
  }

  /** A destination has come. Unless one was awaited, it is a second, with no word beforehand. */
  redirect(): void {
    if (this.#state !== 'off' && this.#awaited !== 'server') this.begin('portal');
  }

  takeView(trip: number): void {
    if (trip === this.#trip && this.#awaited === 'view') this.#viewedTrip = trip;
  }

  /** The one test of readiness. Call in the tunnel, before a tick's placements. */
  assess({ known, loadedShare }: Readiness): void {
    const outwaited = this.#awaited === 'view' && this.#awaitedMs >= VIEW_PATIENCE_MS;
    this.#loadedShare = known ? loadedShare : 0;
    if (this.leaving || !known) this.#await('server');
    else if (loadedShare < 1) this.#await('land');
    else
      this.#await(
        this.watched && this.#viewedTrip !== this.#trip && !outwaited ? 'view' : undefined,
      );
  }

  /** Call after a tick's placements. */
  advance(): void {
    const state = this.#state;
    if (state === 'off') return;
    this.#inStateMs += TICK_MS;
    this.#awaitedMs += TICK_MS;
    if (state === 'tunnel') {
      if (!this.#awaited) this.#enter('tunnel-continue');
    } else if (this.#inStateMs >= this.#lastsMs - 1e-6) {
      this.#enter(NEXT[state]);
      if (this.#state === 'off') this.#outlets.arrived();
    }
  }

  #await(awaited: Awaited | undefined): void {
    if (awaited !== this.#awaited) this.#awaitedMs = 0;
    this.#awaited = awaited;
  }

  #enter(state: TransitState): void {
    const changed = state !== this.#state;
    this.#lastsMs = this.#lengthOf(state);
    this.#state = state;
    if (changed) this.#inStateMs = 0;
    this.#awaited = state === 'tunnel' ? 'server' : undefined;
    this.#awaitedMs = 0;
    if (changed) this.#outlets.changed(state, this.#cause);
  }

  #lengthOf(state: TransitState): number {
    if (state === 'tunnel-continue') return this.quick ? 0 : continuationMs(this.#inStateMs);
    if (this.quick) return QUICK_FADE_MS;
    return state === 'world-fade-out' || state === 'tunnel-fade-out' ? OUTGOING_FADE_MS : FADE_MS;
  }
}
