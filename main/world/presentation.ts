// Whether an entity is drawn is derived from what it is now. Nothing remembers or toggles it.

import type { Site } from '../../shared/ipc/receipts.ts';
import { PHYSICS_STATE } from '../protocol/index.ts';
import type { Entity } from './entity.ts';

/** A weapon in a hand is one deep. */
const MAX_HOLDING_DEPTH = 4;

export type Presentation =
  | { readonly drawn: true; readonly site: Site; readonly reason: string }
  | { readonly drawn: false; readonly reason: string };

export function presentationOf(
  entity: Entity,
  find: (guid: number) => Entity | undefined,
  depth = 0,
): Presentation {
  const absent = (reason: string) => ({ drawn: false, reason }) as const;
  if (entity.state & PHYSICS_STATE.hidden) return absent('the server has hidden it');
  if (entity.state & PHYSICS_STATE.noDraw) return absent('the server has marked it NoDraw');
  if (entity.appearance.setup === 0) return absent('it has no model');

  const { holder, placed } = entity;
  if (holder) {
    const parent = find(holder.guid);
    if (!parent || depth >= MAX_HOLDING_DEPTH) return absent('its holder is unknown');
    if (!presentationOf(parent, find, depth + 1).drawn) return absent('its holder is not drawn');
    const site = { kind: 'held', parent: holder.guid, location: holder.location } as const;
    return { drawn: true, site, reason: `${parent.weenie.name} holds it` };
  }
  if (!placed) return absent('it is not in any cell');
  const site = { kind: 'cell', position: placed.body.position, overlaps: [] } as const;
  return { drawn: true, site, reason: 'it is in the world' };
}
