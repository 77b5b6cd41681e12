// Who is in whose way.

import { hasState, type Collider } from './body.ts';

/** An `ethereal` object is passed through, but the meeting is reported. */
export type Passage = 'solid' | 'ethereal' | 'ignored';

function playersPass({ kind: a }: Collider, { kind: b }: Collider): boolean {
  const gentle = (kind: Collider['kind']) =>
    kind === 'player' || kind === 'pk' || kind === 'pk-lite';
  return gentle(a) && gentle(b) && (a !== b || a === 'player');
}

export function passageOf(mover: Collider, other: Collider): Passage {
  if (other.id === mover.id || hasState(other, 'hidden') || hasState(other, 'missile')) {
    return 'ignored';
  }
  if (other.id === mover.spares || playersPass(mover, other)) return 'ignored';
  if (hasState(other, 'ethereal')) {
    const unfelt = hasState(other, 'ignoreCollisions') || hasState(mover, 'missile');
    return unfelt ? 'ignored' : 'ethereal';
  }
  return hasState(mover, 'ethereal') && !hasState(other, 'static') ? 'ethereal' : 'solid';
}

/** Whether an object in a doorway keeps the door from becoming solid. */
export function wedgesDoors(collider: Collider): boolean {
  return (['static', 'ethereal', 'hidden'] as const).every((bit) => !hasState(collider, bit));
}
