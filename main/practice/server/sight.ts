// Whether one cell is in sight of another, by ACE's rules.

import { isIndoors, landblockDistance, landblockOf } from '../../../shared/space/position.ts';
import { roomSight } from '../world/content.ts';

const isOpenToTheSky = (cell: number) => !isIndoors(cell) || roomSight(cell)?.seenOutside === true;

/**
 * A room sees the rooms that it lists. The outdoors, and rooms marked as seen from outside, see one
 * another as far as the neighbouring landblocks.
 */
export function isInSight(from: number, to: number): boolean {
  if (from === to) return true;
  if (landblockDistance(landblockOf(from), landblockOf(to)) > 1) return false;
  if (isOpenToTheSky(from) && isOpenToTheSky(to)) return true;
  return isIndoors(from) && roomSight(from)?.visibleCells.includes(to) === true;
}
