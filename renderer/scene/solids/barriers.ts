// How far the camera, or a line of sight, can go through the landblocks around the player.

import { dot, subtract, UNROTATED, type Vec3 } from '../../../shared/space/frame.ts';
import {
  isIndoors,
  LANDBLOCK_SIZE_M,
  landblockOf,
  landblockOffset,
  outdoorPosition,
} from '../../../shared/space/position.ts';
import { meetsSphere, partOf, pointAlong, rayBetween, type Ray, type Span } from './ray.ts';
import type { Obstacle, SolidBlock, Visit } from './solid-block.ts';

/** Stands for any outdoor cell. */
export const OUTDOORS = 0;

/** Anything slimmer is clutter: the camera keeps out of it, but looks past it. */
const WALL_GIRTH_M = 1.5;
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

  /** `origin` is the landblock that points are measured from. */
  constructor(origin: number, blocks: ReadonlyMap<number, SolidBlock>) {
    this.#origin = origin;
    this.#blocks = blocks;
  }

  /**
   * Sends a ball from one point towards another. As in the game's physics, the ground and the
   * shells of buildings count only outdoors, for a cellar stair goes through both.
   */
  trace(from: Spot, to: Vec3, radiusM: number): Passage {
    const ray = rayBetween(from.point, to, radiusM);
    const legs = this.#legs(ray, from.cell);
    const home = legs.find(({ landblock }) => landblock === landblockOf(from.cell));
    const inside = isIndoors(from.cell) && home?.block.visitsFromRoom(home.ray, from.cell & 0xffff);
    const open = !isIndoors(from.cell) || (inside && inside.some(({ hasExit }) => hasExit));
    const stays = legs.map((leg) => ({
      ...leg,
      visits: [
        ...((leg === home && inside) || []),
        ...(open ? leg.block.visitsFromOutdoors(leg.ray) : []),
      ],
    }));
    const visits = stays.flatMap((stay) => stay.visits);
    const gaps = gapsBetween(visits, ray.lengthM);

    // Where no room has been loaded, there is nothing to go into.
    let clearM = open || !gaps[0] ? ray.lengthM : Math.max(0, gaps[0].startM - radiusM);
    const clutter: Span[] = [];
    const meet = (obstacles: Iterable<Obstacle>, local: Ray, part: Ray, startM: number) => {
      for (const obstacle of obstacles) {
        if (!meetsSphere(part, obstacle.bounds)) continue;
        if (obstacle.girthM < WALL_GIRTH_M) clutter.push(spanThrough(obstacle, local));
        else clearM = Math.min(clearM, startM + obstacle.firstTouchM(part));
      }
    };
    for (const { block, ray: local, visits: rooms } of stays) {
      for (const { walls } of rooms) clearM = Math.min(clearM, walls.firstTouchM(local));
      meet(new Set(rooms.flatMap(({ furniture }) => furniture)), local, local, 0);
      for (const gap of open ? gaps : []) {
        const startM = Math.max(0, gap.startM - radiusM);
        const part = partOf(local, { startM, endM: Math.min(ray.lengthM, gap.endM + radiusM) });
        clearM = Math.min(clearM, startM + block.groundTouchM(part));
        meet(block.outdoorSolids, local, part, startM);
      }
    }

    clutter.sort((a, b) => b.startM - a.startM);
    return {
      lengthM: ray.lengthM,
      clearM,
      restM: (distanceM) =>
        clutter.reduce(
          (restM, span) => (holds(span, restM) ? Math.max(0, span.startM) : restM),
          distanceM,
        ),
      spotAt: (distanceM) => {
        const [room] = visits
          .filter(({ span }) => span && holds(span, distanceM))
          .sort((a, b) => b.depthAtM(distanceM) - a.depthAtM(distanceM));
        const cell = room?.cell ?? (open ? OUTDOORS : from.cell);
        return { cell, point: pointAlong(ray, distanceM) };
      },
    };
  }

  /** Whether no wall, hill or large thing stands between two points. */
  sees(from: Spot, to: Vec3): boolean {
    const { clearM, lengthM } = this.trace(from, to, 0);
    return clearM >= lengthM;
  }

  /** Nothing where the land isn't loaded. */
  groundHeightM(point: Vec3): number | undefined {
    const position = outdoorPosition(this.#origin, { origin: point, rotation: UNROTATED });
    if (!position) return undefined;
    const [xM, yM] = position.origin;
    return this.#blocks.get(landblockOf(position.cell))?.groundHeightM(xM, yM);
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

function holds({ startM, endM }: Span, distanceM: number): boolean {
  return distanceM >= startM && distanceM <= endM;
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

/** From the ball's first touch to its last, along the whole line. It is empty for a miss. */
function spanThrough(obstacle: Obstacle, ray: Ray): Span {
  const middleM = dot(subtract(obstacle.bounds.centre, ray.from), ray.direction);
  const reachM = obstacle.bounds.radiusM + ray.radiusM;
  const [beforeM, beyondM] = [middleM - reachM, middleM + reachM];
  return {
    startM: beforeM + obstacle.firstTouchM(partOf(ray, { startM: beforeM, endM: beyondM })),
    endM: beyondM - obstacle.firstTouchM(partOf(ray, { startM: beyondM, endM: beforeM })),
  };
}
