// The objects that the server has told us of, by guid.

import { GuidMap } from '../../shared/guid-map.ts';
import type { Position } from '../../shared/space/position.ts';
import type { Chronicle } from './chronicle.ts';
import { whereaboutsOf, type Entity } from './entity.ts';
import { Ties } from './ties.ts';

/** A coin in a pouch in a pack is three deep. A longer chain is a loop. */
export const MAX_CARRYING_DEPTH = 4;
/** Many times a busy town, with a full pack. */
const MAX_ENTITIES = 20_000;
/** How many that have gone /why can still explain. */
const MAX_DEPARTED = 256;

function namedBearerOf({ holder, weenie }: Entity): number | undefined {
  return holder ? holder.guid : weenie.wielder || weenie.container;
}

/** The guid of whoever holds or carries it, unless it has a place of its own. */
function bearerOf(entity: Entity): number | undefined {
  return !entity.holder && whereaboutsOf(entity) ? undefined : namedBearerOf(entity);
}

export class Entities {
  readonly playerGuid: number;
  /** Nobody steers the player, who follows the server as a remote does. */
  spectating = false;
  /** To the target of each one's last movement, which it may since have reached. */
  readonly pursuits = new Ties();
  readonly #burdens = new Ties();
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

  hasDeparted(guid: number): boolean {
    return this.#departed.has(guid);
  }

  /** The guids that have lost or changed their entity since the last call. */
  takeVacated(): number[] {
    return this.#vacated.splice(0);
  }

  hasRoomFor(guid: number): boolean {
    return this.size < MAX_ENTITIES || guid === this.playerGuid || this.get(guid) !== undefined;
  }

  /** It replaces any earlier incarnation. */
  add(entity: Entity): void {
    const before = this.get(entity.guid);
    if (before && before !== entity) this.#vacate(before);
    this.#departed.delete(entity.guid);
    this.#byGuid.set(entity.guid, entity);
  }

  /** What it holds or carries goes with it. The player never goes. */
  remove(first: Entity, cause: string): void {
    const going = [first];
    for (const entity of going) {
      if (entity.guid === this.playerGuid || !this.#byGuid.delete(entity.guid)) continue;
      this.#depart(entity, entity === first ? cause : 'its bearer went');
      going.push(...this.borneBy(entity.guid));
    }
  }

  hand(entity: Entity, holder: Entity['holder']): void {
    entity.holder = holder;
    this.noteBearer(entity);
  }

  /** Call when its description has changed. */
  noteBearer(entity: Entity): void {
    this.#burdens.tie(entity, namedBearerOf(entity));
  }

  borneBy(guid: number): Entity[] {
    return this.#burdens.to(guid).filter((entity) => bearerOf(entity) === guid);
  }

  /** Whether `bearer` holds or carries it, be it in a pack. */
  isBorneBy(entity: Entity, bearer: number): boolean {
    let next: Entity | undefined = entity;
    for (let depth = 0; next && depth < MAX_CARRYING_DEPTH; depth++) {
      const guid = bearerOf(next);
      if (guid === bearer) return true;
      next = this.get(guid ?? 0);
    }
    return false;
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

  #vacate(entity: Entity): void {
    this.#vacated.push(entity.guid);
    this.#burdens.tie(entity);
    this.pursuits.tie(entity);
  }

  #depart(entity: Entity, cause: string): void {
    const { guid, incarnation } = entity;
    this.#vacate(entity);
    this.#chronicle.note(entity, 'end', cause);
    this.#chronicle.trace.at('vis-create', guid)?.({ event: 'delete', incarnation, cause });
    this.#departed.set(guid, entity);
    const [oldest = 0] = this.#departed.keys();
    if (this.#departed.size > MAX_DEPARTED) this.#departed.delete(oldest);
  }
}
