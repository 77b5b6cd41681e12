// How much of the veil, which hides the world, and of the tunnel over it shows in each state.

import type { TransitState } from '../../../shared/ipc/transit.ts';

/** For a layer that is not where a state with no fade of its own wants it. */
const CATCH_UP_MS = 250;
const STEPS = 100;

/** Retail's easing: the running sum of half a sine wave, in 100 steps. */
export const FADE_CURVE: readonly number[] = (() => {
  let sum = 0;
  const sums = Array.from({ length: STEPS }, (_, step) => {
    return (sum += Math.sin((step / (STEPS - 1)) * Math.PI));
  });
  return sums.map((each) => each / sum);
})();

/** A layer goes from wherever it is, so a teleport that cuts in on another makes no jump. */
export interface Fade {
  readonly to: 0 | 1;
  readonly overMs: number;
}

export function fadesOf(
  state: TransitState,
  lastsMs: number | null,
): Record<'veil' | 'tunnel', Fade> {
  const overMs = lastsMs ?? CATCH_UP_MS;
  const shut: Fade = { to: 1, overMs: 0 };
  const catchUp = (to: 0 | 1): Fade => ({ to, overMs: CATCH_UP_MS });
  switch (state) {
    case 'world-fade-out':
      return { veil: { to: 1, overMs }, tunnel: catchUp(0) };
    case 'tunnel-fade-in':
      return { veil: shut, tunnel: { to: 1, overMs } };
    case 'tunnel':
    case 'tunnel-continue':
      return { veil: shut, tunnel: catchUp(1) };
    case 'tunnel-fade-out':
      return { veil: shut, tunnel: { to: 0, overMs } };
    case 'world-fade-in':
      return { veil: { to: 0, overMs }, tunnel: { to: 0, overMs: Math.min(overMs, CATCH_UP_MS) } };
    case 'off':
      return { veil: catchUp(0), tunnel: catchUp(0) };
  }
}

/** Whether nothing of the world can be seen. */
export function hidesWorld(state: TransitState): boolean {
  return fadesOf(state, null).veil.overMs === 0;
}
