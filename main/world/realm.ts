import type { Chronicle } from './chronicle.ts';
import type { Entities } from './entities.ts';
import type { Solids } from './solids.ts';
import type { Streaming } from './streaming.ts';
import type { Transit } from './transit.ts';

/** The parts of a world that placing and moving an entity need. */
export interface Realm {
  readonly entities: Entities;
  readonly solids: Solids;
  readonly streaming: Streaming;
  readonly transit: Transit;
  readonly chronicle: Chronicle;
}
