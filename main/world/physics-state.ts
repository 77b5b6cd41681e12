// A new word of physics state bits. It applies when it arrives, whatever is still loading.

import { hex } from '../../shared/hex.ts';
import type { Position } from '../../shared/space/position.ts';
import { EFFECT, PHYSICS_STATE } from '../protocol/index.ts';
import type { Chronicle } from './chronicle.ts';
import type { Entity } from './entity.ts';

const { hidden, ignoreCollisions, reportCollisions } = PHYSICS_STATE;

/** The bits that /why answers for, by the names that servers give them. */
const EXPLAINED_BITS = { hidden: 'Hidden', noDraw: 'NoDraw', ethereal: 'Ethereal' } as const;

/** Hiding and showing overrule what the server said of collisions. */
function finalState(previous: number, requested: number): number {
  if (!((previous ^ requested) & hidden)) return requested;
  const [set, cleared] =
    requested & hidden
      ? [ignoreCollisions, reportCollisions]
      : [reportCollisions, ignoreCollisions];
  return ((requested | set) & ~cleared) >>> 0;
}

/** `source` names the message or hook. `position` is where any effect of it plays. */
export function setState(
  entity: Entity,
  requested: number,
  source: string,
  position: Position | undefined,
  chronicle: Chronicle,
): void {
  const previous = entity.state;
  const final = (entity.state = finalState(previous, requested));
  chronicle.trace.at(
    'vis-state',
    entity.guid,
  )?.({
    source,
    previous: hex(previous),
    requested: hex(requested),
    final: hex(final),
  });
  const changed = previous ^ final;
  for (const bit of ['hidden', 'noDraw', 'ethereal'] as const) {
    if (!(changed & PHYSICS_STATE[bit])) continue;
    const verb = final & PHYSICS_STATE[bit] ? 'set' : 'cleared';
    chronicle.note(entity, bit, `${source} ${verb} the ${EXPLAINED_BITS[bit]} bit`);
  }
  if (!(changed & hidden)) return;
  entity.mover.skipLinks();
  entity.touching = [];
  const effect = final & hidden ? EFFECT.hidden : EFFECT.unhide;
  chronicle.cue(entity, position, { kind: 'effect', effect, intensity: 1 });
}
