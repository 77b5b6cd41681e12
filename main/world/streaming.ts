// The two windows of landblocks that follow the player: a wide one to see, a narrow one to stand on.
// In a dungeon, both collapse to its one landblock.

import type { AssetOutcome, RequestOf } from '../../shared/assets/assets.ts';
import {
  columnOf,
  isIndoors,
  landblockAt,
  LANDBLOCK_SIZE_M,
  landblockOf,
  landblockOffset,
  rowOf,
  type Position,
} from '../../shared/space/position.ts';
import type { RoomCollision } from '../../shared/assets/collision.ts';
import { hex } from '../../shared/hex.ts';
import { DEFAULT_SETTINGS } from '../../shared/ipc/settings.ts';
import type { Space } from '../physics/collision/index.ts';
import { sealedRooms } from './dungeons.ts';
import { Holdings, type AssetOutlets } from './holdings.ts';
import type { Trace } from './trace.ts';

/** Takes in the eight neighbours. */
const COLLISION_RADIUS = 1.5;
/** The windows stay put until the player is this far past a seam, so pacing on it loads nothing. */
const HYSTERESIS_M = 12;

export type CollisionRequest = RequestOf<'collision'>;

/** Nearest first. */
export function landblocksAround(centre: number, radius: number): number[] {
  const reach = Math.floor(radius);
  const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return steps
    .flatMap((east) => steps.map((north) => ({ east, north, distance: Math.hypot(east, north) })))
    .filter(({ distance }) => distance <= radius)
    .sort((a, b) => a.distance - b.distance)
    .flatMap(
      ({ east, north }) => landblockAt(columnOf(centre) + east, rowOf(centre) + north) ?? [],
    );
}

function staysAround(centre: number, { cell, origin }: Position): boolean {
  if (landblockOf(cell) === centre) return true;
  const [east, north] = landblockOffset(centre, landblockOf(cell));
  return [east + origin[0], north + origin[1]].every(
    (metres) => metres > -HYSTERESIS_M && metres < LANDBLOCK_SIZE_M + HYSTERESIS_M,
  );
}

interface Window {
  readonly centre: number;
  readonly collapsed: boolean;
  readonly viewDistance: number;
}

export class Streaming {
  /** In landblocks from the centre. */
  viewDistance = DEFAULT_SETTINGS.viewDistance;
  /** The view window. */
  landblocks: readonly number[] = [];
  /** Whether collision has arrived or retired since the last tick. */
  changed = false;
  readonly #space: Space;
  readonly #trace: Trace;
  readonly #collision: Holdings<CollisionRequest>;
  readonly #sealed = new Map<number, ReadonlySet<number>>();
  #window: Window | undefined;
  #arrivals = false;

  constructor(space: Space, outlets: AssetOutlets<CollisionRequest> & { readonly trace: Trace }) {
    this.#space = space;
    this.#trace = outlets.trace;
    this.#collision = new Holdings((landblock) => ({ kind: 'collision', landblock }), outlets);
  }

  /** How many landblocks the collision window has. */
  get size(): number {
    return this.#collision.size;
  }

  get pending(): number {
    return this.#collision.pending;
  }

  isLoading(landblock: number): boolean {
    return this.#collision.isLoading(landblock);
  }

  isLoaded(landblock: number): boolean {
    return this.#collision.assetOf(landblock) !== undefined;
  }

  failureOf(landblock: number): string | undefined {
    return this.#collision.failureOf(landblock);
  }

  roomAt(cell: number): RoomCollision | undefined {
    if (!isIndoors(cell)) return undefined;
    return this.#collision.assetOf(landblockOf(cell))?.rooms.get(cell & 0xffff);
  }

  /** Call before each tick, so that nothing is ever half-retired. */
  follow(position: Position | undefined): void {
    this.changed = this.#arrivals;
    this.#arrivals = false;
    if (!position) return;
    const collapsed = this.#isInDungeon(position.cell);
    const before = this.#window;
    const centre = landblockOf(position.cell);
    const { viewDistance } = this;
    const stays =
      before && (collapsed ? before.centre === centre : staysAround(before.centre, position));
    if (stays && before.collapsed === collapsed && before.viewDistance === viewDistance) return;

    this.#window = { centre, collapsed, viewDistance };
    this.landblocks = landblocksAround(centre, collapsed ? 0 : viewDistance + 0.5);
    this.#trace.at('stream')?.({ event: 'window', centre: hex(centre, 4), collapsed });
    const solid = new Set(landblocksAround(centre, collapsed ? 0 : COLLISION_RADIUS));
    this.#space.expectOnly(solid);
    for (const landblock of this.#collision.holdOnly(solid)) {
      this.#space.removeLandblock(landblock);
      this.#sealed.delete(landblock);
      this.changed = true;
      this.#trace.at('stream')?.({ event: 'retire', landblock: hex(landblock, 4) });
    }
  }

  /** A load that the window has moved on from is dropped. */
  arrive({ landblock }: CollisionRequest, outcome: AssetOutcome<CollisionRequest>): void {
    if (!this.#collision.arrive(landblock, outcome)) return;
    this.#arrivals = true;
    const failure = this.failureOf(landblock);
    this.#trace.at('stream')?.({ event: 'arrive', landblock: hex(landblock, 4), failure });
    if (!outcome.ok) return this.#space.addAbsentLandblock(landblock);
    this.#space.addLandblock(outcome.asset);
    this.#sealed.set(landblock, sealedRooms(outcome.asset));
  }

  /** An interior counts as one until its landblock shows otherwise, which wastes no loads. */
  #isInDungeon(cell: number): boolean {
    return isIndoors(cell) && (this.#sealed.get(landblockOf(cell))?.has(cell & 0xffff) ?? true);
  }
}
