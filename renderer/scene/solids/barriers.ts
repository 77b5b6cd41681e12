// How far the camera, or a line of sight, can go through the landblocks around the player.

import { subtract, UNROTATED, type Vec3 } from '../../../shared/space/frame.ts';
import {
  isIndoors,
  LANDBLOCK_SIZE_M,
  landblockOf,
  landblockOffset,
  outdoorPosition,
} from '../../../shared/space/position.ts';
import type { Obstacle } from './obstacle.ts';
import { holds, partOf, pointAlong, rayBetween, type Ray, type Span } from './ray.ts';
import type { SolidBlock, Visit } from './solid-block.ts';
import { Tally } from './tally.ts';

/** Stands for any outdoor cell. */
export const OUTDOORS = 0;

/** Anything slimmer is clutter: the camera keeps out of it, but looks past it. */
const WALL_GIRTH_M = 1.5;
/** A leaf of a double door is narrower. */
const DOOR_GIRTH_M = 0.6;
/** How far a building may reach beyond its own landblock. */
const OVERHANG_M = 60;

/** A point in the scene, and the cell that it is in or next to. */
export interface Spot {
  readonly cell: number;
  readonly point: Vec3;
}

export interface Passage {
  readonly lengthM: number;
  /** How much of that length comes before the first wall. */
  readonly clearM: number;
  /** The farthest that the ball can rest, up to `distanceM`, without being in clutter. */
  restM(distanceM: number): number;
  spotAt(distanceM: number): Spot;
}

/** A block, and the ray as measured from its corner. */
interface Leg {
  readonly landblock: number;
  readonly block: SolidBlock;
  readonly ray: Ray;
}

export class Barriers {
  readonly #origin: number;
  readonly #blocks: ReadonlyMap<number, SolidBlock>;
  readonly #fixtures: readonly Obstacle[];

  /** Points are measured from the landblock `origin`. `fixtures` are doors and the like. */
  constructor(
    origin: number,
    blocks: ReadonlyMap<number, SolidBlock>,
    fixtures: readonly Obstacle[] = [],
  ) {
    this.#fixtures = fixtures;
    this.#origin = origin;
    this.#blocks = blocks;
  }

  /**
   * Sends a ball from one point towards another. As in the game's physics, the ground and the
   * shells of buildings count only outdoors, for a cellar stair goes through both.
   */
  trace(from: Spot, to: Vec3, radiusM: number): Passage {
    const ray = rayBetween(from.point, to, radiusM);
    const { stays, open } = this.#route(ray, from.cell);
    const visits = stays.flatMap((stay) => stay.visits);
    const gaps = gapsBetween(visits, ray.lengthM);
    const whole = { startM: 0, endM: ray.lengthM };
    const outdoors = (open ? gaps : []).map(({ startM, endM }) => ({
      startM: Math.max(0, startM - radiusM),
      endM: Math.min(ray.lengthM, endM + radiusM),
    }));

    // Where no room has been loaded, there is nothing to go into.
    const tally = new Tally(open || !gaps[0] ? ray.lengthM : Math.max(0, gaps[0].startM - radiusM));
    tally.meet(this.#fixtures, ray, whole, DOOR_GIRTH_M);
    for (const { block, ray: local, visits: rooms } of stays) {
      for (const { walls } of rooms) tally.stopAt(walls.firstTouchM(local));
      tally.meet(new Set(rooms.flatMap(({ furniture }) => furniture)), local, whole, WALL_GIRTH_M);
      for (const span of outdoors) {
        tally.stopAt(span.startM + block.groundTouchM(partOf(local, span)));
        tally.meet(block.outdoorSolids, local, span, WALL_GIRTH_M);
      }
    }

    return {
      lengthM: ray.lengthM,
      clearM: tally.clearM,
      restM: (distanceM) => tally.restM(distanceM),
      spotAt: (distanceM) => {
        const [room] = visits
          .filter(({ span }) => span && holds(span, distanceM))
          .sort((a, b) => b.depthAtM(distanceM) - a.depthAtM(distanceM));
        const isOut = room ? room.hasExit && room.depthAtM(distanceM) < 0 : open;
        const cell = isOut ? OUTDOORS : (room?.cell ?? from.cell);
        return { cell, point: pointAlong(ray, distanceM) };
      },
    };
  }

  /** Nothing where the land isn't loaded. */
  groundHeightM(point: Vec3): number | undefined {
    const position = outdoorPosition(this.#origin, { origin: point, rotation: UNROTATED });
    if (!position) return undefined;
    const [xM, yM] = position.origin;
    return this.#blocks.get(landblockOf(position.cell))?.groundHeightM(xM, yM);
  }

  /** The rooms that a ray comes near in each landblock, and whether it can reach the outdoors. */
  #route(ray: Ray, cell: number) {
    const stays = this.#legs(ray, cell).map((leg) => {
      const startsHere = isIndoors(cell) && leg.landblock === landblockOf(cell);
      return { ...leg, visits: startsHere ? leg.block.visitsFromRoom(leg.ray, cell & 0xffff) : [] };
    });
    const open =
      !isIndoors(cell) || stays.some(({ visits }) => visits.some(({ hasExit }) => hasExit));
    for (const stay of open ? stays : [])
      stay.visits.push(...stay.block.visitsFromOutdoors(stay.ray));
    return { stays, open };
  }

  #legs(ray: Ray, cell: number): Leg[] {
    const reachM = OVERHANG_M + ray.radiusM;
    return [...this.#blocks].flatMap(([landblock, block]) => {
      const local = { ...ray, from: subtract(ray.from, landblockOffset(this.#origin, landblock)) };
      const to = pointAlong(local, ray.lengthM);
      const overlaps = (axis: 0 | 1) =>
        Math.max(local.from[axis], to[axis]) > -reachM &&
        Math.min(local.from[axis], to[axis]) < LANDBLOCK_SIZE_M + reachM;
      // A dungeon may stretch far beyond its landblock.
      const near = landblock === landblockOf(cell) || (overlaps(0) && overlaps(1));
      return near ? { landblock, block, ray: local } : [];
    });
  }
}

/** The stretches of a ray that are in no room. */
function gapsBetween(visits: readonly Visit[], lengthM: number): Span[] {
  const spans = visits.flatMap(({ span }) => span ?? []).sort((a, b) => a.startM - b.startM);
  const gaps: Span[] = [];
  let reachedM = 0;
  for (const { startM, endM } of [...spans, { startM: lengthM, endM: lengthM }]) {
    if (startM > reachedM) gaps.push({ startM: reachedM, endM: startM });
    reachedM = Math.max(reachedM, endM);
  }
  return gaps;
}
