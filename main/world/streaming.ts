// The two windows of landblocks that follow the player: a wide one to see, a narrow one to stand on.

import type { AssetOutcome, RequestOf } from '../../shared/assets/assets.ts';
import {
  columnOf,
  landblockAt,
  LANDBLOCK_SIZE_M,
  landblockOf,
  landblockOffset,
  rowOf,
  type Position,
} from '../../shared/space/position.ts';
import type { Terrain } from '../physics/ground.ts';

const VIEW_RADIUS = 4.5;
/** Takes in the eight neighbours. */
const COLLISION_RADIUS = 1.5;
/** The windows stay put until the player is this far past a seam, so pacing on it loads nothing. */
const HYSTERESIS_M = 12;

export type CollisionRequest = RequestOf<'collision'>;
type Load = AssetOutcome<CollisionRequest> | 'under-way';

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
  readonly #request: (request: CollisionRequest) => void;
  #centre: number | undefined;
  #loads = new Map<number, Load>();

  constructor(request: (request: CollisionRequest) => void) {
    this.#request = request;
  }

  readonly terrain: Terrain = (landblock) => {
    const load = this.#loads.get(landblock);
    return typeof load === 'object' && load.ok ? load.asset : undefined;
  };

  get loading(): boolean {
    return this.#loads.values().some((load) => load === 'under-way');
  }

  /** Why a landblock's collision could not be loaded, if that is so. */
  failureOf(landblock: number): string | undefined {
    const load = this.#loads.get(landblock);
    return typeof load === 'object' && !load.ok ? load.reason : undefined;
  }

  follow(position: Position): void {
    if (this.#centre !== undefined && staysAround(this.#centre, position)) return;
    this.#centre = landblockOf(position.cell);
    this.landblocks = landblocksAround(this.#centre, VIEW_RADIUS);
    const before = this.#loads;
    this.#loads = new Map();
    for (const landblock of landblocksAround(this.#centre, COLLISION_RADIUS)) {
      this.#loads.set(landblock, before.get(landblock) ?? 'under-way');
      if (!before.has(landblock)) this.#request({ kind: 'collision', landblock });
    }
  }

  /** A load that the window has moved on from is dropped. */
  arrive({ landblock }: CollisionRequest, outcome: AssetOutcome<CollisionRequest>): void {
    if (this.#loads.has(landblock)) this.#loads.set(landblock, outcome);
  }
}
