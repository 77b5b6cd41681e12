import type { LandblockCollision } from '../../shared/assets/collision.ts';

/**
 * The rooms from which no chain of portals leads outdoors, by the low halves of their ids. One
 * landblock can hold a town above and a dungeon below, and a cellar is not a dungeon.
 */
export function sealedRooms({ rooms }: LandblockCollision): Set<number> {
  const open = new Set<number>();
  for (const [id, room] of rooms) if (room.seenOutside || room.exits.length > 0) open.add(id);
  for (const id of open) for (const next of rooms.get(id)?.neighbours ?? []) open.add(next);
  return new Set(rooms.keys().filter((id) => !open.has(id)));
}
