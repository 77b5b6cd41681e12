import type { Action } from '../../input/actions.ts';
import { chordLabel, keysOf } from '../../input/bindings.ts';
import { usePage } from './context.ts';

/** The key that an action has now. */
export function KeyHint({ action }: { action: Action }) {
  const [chord] = keysOf(action, usePage().page.keys.value);
  return chord ? <kbd aria-hidden="true">{chordLabel(chord)}</kbd> : null;
}
