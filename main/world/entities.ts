// The objects that the server has told us of, by guid.

import { GuidMap } from '../../shared/guid-map.ts';
import type { Position } from '../../shared/space/position.ts';
import type { Chronicle } from './chronicle.ts';
import { whereaboutsOf, type Entity } from './entity.ts';

/** A coin in a pouch in a pack is three deep. A longer chain is a loop. */
export const MAX_CARRYING_DEPTH = 4;
/** How many that have gone /why can still explain. */
const MAX_DEPARTED = 256;

/** The guid of whoever holds or carries it, unless it has a place of its own. */
function bearerOf(entity: Entity): number | undefined {
  const { holder, weenie } = entity;
  if (holder) return holder.guid;
  return whereaboutsOf(entity) ? undefined : weenie.wielder || weenie.container;
}

export class Entities {
  readonly playerGuid: number;
  /** Nobody steers the player, who follows the server as a remote does. */
  spectating = false;
  readonly #chronicle: Chronicle;
  readonly #byGuid = new GuidMap<Entity>();
  readonly #vacated: number[] = [];
  readonly #departed = new Map<number, Entity>();

  constructor(playerGuid: number, chronicle: Chronicle) {
    this.playerGuid = playerGuid;
    this.#chronicle = chronicle;
  }

  get size(): number {
    return this.#byGuid.size;
  }

  get player(): Entity | undefined {
    return this.#byGuid.get(this.playerGuid);
  }

  get(guid: number): Entity | undefined {
    return this.#byGuid.get(guid);
  }

  all(): MapIterator<Entity> {
    return this.#byGuid.values();
  }

  /** The last few that were deleted or forgotten, and have not come back. */
  departed(): MapIterator<Entity> {
    return this.#departed.values();
  }

  /** The guids that have lost or changed their entity since the last call. */
  takeVacated(): number[] {
    return this.#vacated.splice(0);
  }

  /** It replaces any earlier incarnation. */
  add(entity: Entity): void {
    if (this.get(entity.guid) !== entity) this.#vacated.push(entity.guid);
    this.#departed.delete(entity.guid);
    this.#byGuid.set(entity.guid, entity);
  }

  /** What it holds or carries goes with it. The player never goes. */
  remove(entity: Entity, cause: string): void {
    const { guid, incarnation } = entity;
    if (guid === this.playerGuid || !this.#byGuid.delete(guid)) return;
    this.#chronicle.note(entity, 'end', cause);
    this.#chronicle.trace.at('vis-create', guid)?.({ event: 'delete', incarnation, cause });
    this.#vacated.push(guid);
    this.#departed.set(guid, entity);
    const [oldest = 0] = this.#departed.keys();
    if (this.#departed.size > MAX_DEPARTED) this.#departed.delete(oldest);
    for (const other of this.all()) {
      if (bearerOf(other) === guid) this.remove(other, 'its bearer went');
    }
  }

  /** Where it is, or where whoever holds or carries it is. */
  locate(entity: Entity): Position | undefined {
    let bearer: Entity | undefined = entity;
    for (let depth = 0; bearer && depth <= MAX_CARRYING_DEPTH; depth++) {
      const position = whereaboutsOf(bearer);
      if (position) return position;
      bearer = this.get(bearerOf(bearer) ?? 0);
    }
    return undefined;
  }
}
