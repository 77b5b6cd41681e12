// How an entity shows is derived from what it is now. Nothing remembers or toggles it.

import { DESCRIPTION_FLAG, PHYSICS_STATE } from '../protocol/index.ts';
import { MAX_CARRYING_DEPTH, type Entities } from './entities.ts';
import type { Entity } from './entity.ts';

/** What decides an entity's presentation, and the reason that /why gives for it. */
export const GATES = {
  placed: 'it is in the world',
  held: 'it is held',
  hidden: 'its Hidden bit is set',
  noDraw: 'its NoDraw bit is set',
  lapsed: 'it was out of sight for so long that the server has forgotten that we know it',
  parked: 'it is parked until its destination is ready',
  nowhere: 'it is not in any cell',
  modelless: 'it has no model',
  orphaned: 'its holder is unknown',
  'holder-unseen': 'its holder is not drawn',
} as const;

export interface Presentation {
  readonly gate: keyof typeof GATES;
  readonly drawn: boolean;
  readonly onRadar: boolean;
  readonly selectable: boolean;
  /** Collision knows of it, though it may be passed through. */
  readonly present: boolean;
  readonly solid: boolean;
  readonly lit: boolean;
}

/** Shown while moving, while attacking, and always. Retail shows all three all the time. */
const RADAR_BEHAVIOURS = { least: 2, most: 4 };

function absent(gate: Presentation['gate'], drawn = false, lit = false): Presentation {
  return { gate, drawn, onRadar: false, selectable: false, present: false, solid: false, lit };
}

function unseenBy({ state, appearance }: Entity) {
  if (state & PHYSICS_STATE.noDraw) return 'noDraw';
  return appearance.setup === 0 ? 'modelless' : undefined;
}

/** Whether collision knows of it. It is the `present` of its presentation, for a hot path. */
export function isPresent({ placed, holder, state, lapsed }: Entity): boolean {
  return placed !== undefined && !holder && !lapsed && !(state & PHYSICS_STATE.hidden);
}

export function presentationOf(entity: Entity, entities: Entities, depth = 0): Presentation {
  const { state, holder, weenie } = entity;
  if (state & PHYSICS_STATE.hidden) return absent('hidden');
  if (entity.lapsed) return absent('lapsed');
  const unseen = unseenBy(entity);
  const lit = (state & PHYSICS_STATE.lightingOn) !== 0;

  if (holder) {
    const parent = depth < MAX_CARRYING_DEPTH ? entities.get(holder.guid) : undefined;
    if (!parent) return absent('orphaned');
    const inherited = presentationOf(parent, entities, depth + 1);
    if (unseen ?? !inherited.drawn) return absent(unseen ?? 'holder-unseen');
    return absent('held', true, lit || inherited.lit);
  }
  if (!isPresent(entity)) return absent(entity.parked ? 'parked' : 'nowhere');

  const { radarBehavior = 0, descriptionFlags } = weenie;
  const listed = !(descriptionFlags & DESCRIPTION_FLAG.uiHidden);
  const blips = radarBehavior >= RADAR_BEHAVIOURS.least && radarBehavior <= RADAR_BEHAVIOURS.most;
  const onRadar = listed && blips && entity.guid !== entities.playerGuid;
  const missile = (state & PHYSICS_STATE.missile) !== 0;
  return {
    gate: unseen ?? 'placed',
    drawn: !unseen,
    onRadar,
    selectable: onRadar || (listed && !unseen && !missile),
    present: true,
    solid: !missile && !(state & PHYSICS_STATE.ethereal),
    lit,
  };
}
