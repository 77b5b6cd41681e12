// ACE forgets that we know an object once it has been out of our sight a while, and says nothing.

import { isIndoors, landblockDistance, landblockOf } from '../../shared/space/position.ts';
import { whereaboutsOf, type Entity } from './entity.ts';
import type { Realm } from './realm.ts';
import type { Streaming } from './streaming.ts';

/** ACE's 25 s, and time for it to have heard late of our own movement. */
const LAPSE_AFTER_MS = 27_000;
/**
 * ACE acts on those 25 s only at its next heartbeat, up to 5 s on. Until then an object can come
 * back with no create, so it must be kept, unseen, for longer than that.
 */
const FORGET_AFTER_MS = 40_000;
/** Word of an object after this long shows that the server has it in sight, whatever we think. */
const SILENT_AFTER_MS = 32_000;
const RECENT_MS = 3000;

export function wasJustHeard({ heardMs }: Entity, nowMs: number): boolean {
  return nowMs - heardMs < RECENT_MS;
}

/** A room that has not loaded is taken to be in sight, since to forget too soon is the worse fault. */
function sees(from: number, cell: number, streaming: Streaming): boolean {
  if (from === cell) return true;
  const apart = landblockDistance(landblockOf(from), landblockOf(cell));
  if (apart > 1) return false;
  if (!isIndoors(from)) return streaming.roomAt(cell)?.seenOutside ?? true;
  const room = streaming.roomAt(from);
  return !room || room.seenOutside || (apart === 0 && room.sees.includes(cell & 0xffff));
}

function lapse(entity: Entity, lapsed: boolean, { chronicle, solids }: Realm): void {
  if (entity.lapsed === lapsed) return;
  entity.lapsed = lapsed;
  solids.file(entity);
  chronicle.note(entity, 'sight', lapsed ? 'it had been out of sight for 27 s' : 'it came back');
}

export function forgetUnseen(realm: Realm): void {
  const { entities, streaming, chronicle } = realm;
  const { nowMs } = chronicle;
  const here = entities.player && whereaboutsOf(entities.player);
  if (!here) return;
  for (const entity of entities.all()) {
    const there = entities.locate(entity);
    const inSight = there !== undefined && sees(here.cell, there.cell, streaming);
    // What is carried lasts as long as its bearer, who has a count of their own.
    const carried = there !== undefined && !entity.placed && !entity.parked;
    const known = !entity.lapsed || wasJustHeard(entity, nowMs);
    if (carried || (inSight && known)) entity.unseenSinceMs = undefined;
    else if (entity.heardMs - (entity.unseenSinceMs ??= nowMs) > SILENT_AFTER_MS)
      entity.unseenSinceMs = nowMs;

    const unseenMs = nowMs - (entity.unseenSinceMs ?? nowMs);
    lapse(entity, unseenMs >= LAPSE_AFTER_MS, realm);
    if (unseenMs >= FORGET_AFTER_MS) entities.remove(entity, 'it was forgotten, out of sight');
  }
}
