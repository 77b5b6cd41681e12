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
import type { Space } from '../physics/collision/index.ts';
import { sealedRooms } from './dungeons.ts';
import { Holdings, type AssetOutlets } from './holdings.ts';

const VIEW_RADIUS = 4.5;
/** Takes in the eight neighbours. */
const COLLISION_RADIUS = 1.5;
/** The windows stay put until the player is this far past a seam, so pacing on it loads nothing. */
const HYSTERESIS_M = 12;

export type CollisionRequest = RequestOf<'collision'>;

/** Nearest first. */
function landblocksAround(centre: number, radius: number): number[] {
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

export class Streaming {
  /** The view window. */
  landblocks: readonly number[] = [];
  readonly #space: Space;
  readonly #collision: Holdings<CollisionRequest>;
  readonly #sealed = new Map<number, ReadonlySet<number>>();
  #window: { readonly centre: number; readonly collapsed: boolean } | undefined;

  constructor(space: Space, outlets: AssetOutlets<CollisionRequest>) {
    this.#space = space;
    this.#collision = new Holdings((landblock) => ({ kind: 'collision', landblock }), outlets);
  }

  get loading(): boolean {
    return this.#collision.loading;
  }

  /** Why a landblock's collision could not be loaded, if that is so. */
  failureOf(landblock: number): string | undefined {
    const outcome = this.#collision.outcomeOf(landblock);
    return outcome?.ok === false ? outcome.reason : undefined;
  }

  follow(position: Position): void {
    const collapsed = this.#isInDungeon(position.cell);
    const before = this.#window;
    const centre = landblockOf(position.cell);
    const stays =
      before && (collapsed ? before.centre === centre : staysAround(before.centre, position));
    if (stays && before.collapsed === collapsed) return;

    this.#window = { centre, collapsed };
    this.landblocks = landblocksAround(centre, collapsed ? 0 : VIEW_RADIUS);
    const solid = new Set(landblocksAround(centre, collapsed ? 0 : COLLISION_RADIUS));
    for (const landblock of this.#collision.holdOnly(solid)) {
      this.#space.removeLandblock(landblock);
      this.#sealed.delete(landblock);
    }
  }

  /** A load that the window has moved on from is dropped. */
  arrive({ landblock }: CollisionRequest, outcome: AssetOutcome<CollisionRequest>): void {
    if (!this.#collision.arrive(landblock, outcome)) return;
    if (!outcome.ok) return this.#space.addAbsentLandblock(landblock);
    this.#space.addLandblock(outcome.asset);
    this.#sealed.set(landblock, sealedRooms(outcome.asset));
  }

  /** An interior counts as one until its landblock shows otherwise, which wastes no loads. */
  #isInDungeon(cell: number): boolean {
    return isIndoors(cell) && (this.#sealed.get(landblockOf(cell))?.has(cell & 0xffff) ?? true);
  }
}
