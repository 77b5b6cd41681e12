// What a server needs to know about the practice world. Importing it generates nothing.

import type { Position } from '../../../shared/space/position.ts';
import { inTown } from './site.ts';

export { GHOST, RANGE, TARGET } from './creatures.ts';
export { DOOR, DOORS } from './dwellings.ts';
export { GEAR, HOLD, PLACEMENT } from './gear.ts';
export { dressingFor } from './person/dressing.ts';
export { MOTION_S } from './person/timing.ts';
export { PERSON } from './person/wardrobe.ts';
export { PLACES } from './places.ts';
export { roomSight } from './room-sight.ts';
export { SOUND_TABLES } from './sound/ids.ts';
export { TOWNSFOLK } from './townsfolk.ts';
export { HOMEWARD, LIFESTONE, LIFESTONES, PORTAL, PORTALS } from './waypoints.ts';

/** At the town gate, looking north up the high street to the fountain. */
export const SPAWN: Position = inTown([96, 18.5], 0);

export const ITERATIONS = { portal: 1, cell: 1, language: 1 } as const;
