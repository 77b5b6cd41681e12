import type { Action } from '../../input/actions.ts';
import { chordLabel, keysOf } from '../../input/bindings.ts';
import { usePage } from './context.ts';

/** The key that an action has now. Only one that is `spoken` is read out, as part of a sentence. */
export function KeyHint({ action, spoken }: { action: Action; spoken?: boolean }) {
  const [chord] = keysOf(action, usePage().page.keys.value);
  return chord ? <kbd aria-hidden={!spoken}>{chordLabel(chord)}</kbd> : null;
}
