// One landblock's collision, as the camera asks about it. Rays are measured from its corner.

import type {
  LandblockCollision,
  RoomCollision,
  RoomShape,
  Sphere,
} from '../../../shared/assets/collision.ts';
import { length, subtract, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove } from '../../../shared/space/plane.ts';
import { cellId } from '../../../shared/space/position.ts';
import { sampleGround } from '../../../shared/terrain/surface.ts';
import { groundTriangles } from '../../../shared/terrain/triangles.ts';
import { facetsOf, firstTouchM } from './facets.ts';
import { Obstacle } from './obstacle.ts';
import { Outlines } from './outline.ts';
import { meetsSphere, pointAlong, rayWithin, spanInside, type Ray, type Span } from './ray.ts';

/** Rooms that meet in a portal may be this far apart, through rounding. */
const SEAM_M = 0.01;

/** A room that a ray comes within its radius of. */
export interface Visit {
  readonly cell: number;
  /** Where the ray's centre is in it, if anywhere. */
  readonly span: Span | undefined;
  /** How far inside it a point on the ray is. Negative is outside. */
  depthAtM(distanceM: number): number;
  readonly hasExit: boolean;
  readonly walls: Obstacle;
  /** Its own and its neighbours', since a thing is listed in only one of the rooms that it fills. */
  readonly furniture: readonly Obstacle[];
}

export class SolidBlock {
  readonly #collision: LandblockCollision;
  readonly #outlines = new Outlines();
  /** By the room that lists them. */
  readonly #solids = new Map<number | undefined, Obstacle[]>();
  readonly #entrances: { readonly room: number; readonly bounds: Sphere }[] = [];

  constructor(collision: LandblockCollision) {
    this.#collision = collision;
    for (const { model, frame, scale: size, room } of collision.solids) {
      const shape = collision.shapes.get(model);
      const listed = this.#solids.get(room) ?? [];
      if (shape) listed.push(new Obstacle(shape, frame, size, this.#outlines));
      this.#solids.set(room, listed);
    }
    for (const [room, { exits, frame, shape }] of collision.rooms) {
      const walls = exits.length > 0 ? collision.roomShapes[shape]?.walls : undefined;
      if (!walls) continue;
      const { centre, radiusM } = new Obstacle(walls, frame, 1, this.#outlines).bounds;
      this.#entrances.push({ room, bounds: { centre, radiusM: radiusM || Infinity } });
    }
  }

  get outdoorSolids(): readonly Obstacle[] {
    return this.#solids.get(undefined) ?? [];
  }

  get allSolids(): Obstacle[] {
    return [...this.#solids.values()].flat();
  }

  roomsNear(point: Vec3, reachM: number): Pick<Visit, 'cell' | 'walls'>[] {
    const { rooms, roomShapes, landblock } = this.#collision;
    return [...rooms].flatMap(([low, { frame, shape }]) => {
      const solid = roomShapes[shape]?.walls;
      const walls = solid && new Obstacle(solid, frame, 1, this.#outlines);
      const near = walls && length(subtract(walls.bounds.centre, point)) < reachM;
      return near ? { cell: cellId(landblock, low), walls } : [];
    });
  }

  groundHeightM(xM: number, yM: number): number {
    return sampleGround(this.#collision, xM, yM).heightM;
  }

  groundTouchM(ray: Ray): number {
    const [from, to] = [ray.from, pointAlong(ray, ray.lengthM)];
    const range = (axis: 0 | 1) =>
      [
        Math.min(from[axis], to[axis]) - ray.radiusM,
        Math.max(from[axis], to[axis]) + ray.radiusM,
      ] as const;
    return firstTouchM(ray, facetsOf(groundTriangles(this.#collision, range(0), range(1))));
  }

  /** A body's cell is only where its foot is, so the search starts in the next rooms too. */
  visitsFromRoom(ray: Ray, room: number): Visit[] {
    return this.#visits(ray, [room, ...(this.#collision.rooms.get(room)?.neighbours ?? [])]);
  }

  visitsFromOutdoors(ray: Ray): Visit[] {
    const near = this.#entrances.filter(({ bounds }) => meetsSphere(ray, bounds));
    return this.#visits(
      ray,
      near.map(({ room }) => room),
    );
  }

  /** Goes by portals, because rooms that aren't joined may lie in the same space. */
  #visits(ray: Ray, starts: readonly number[]): Visit[] {
    const { rooms, roomShapes } = this.#collision;
    const visits: Visit[] = [];
    const reached = new Set(starts);
    for (const low of reached) {
      const room = rooms.get(low);
      const shape = room && roomShapes[room.shape];
      const visit = shape && this.#visit(ray, low, room, shape);
      if (!visit) continue;
      visits.push(visit);
      for (const next of room.neighbours) reached.add(next);
    }
    return visits;
  }

  #visit(ray: Ray, low: number, room: RoomCollision, shape: RoomShape): Visit | undefined {
    const within = rayWithin(ray, room.frame);
    if (!spanInside(within, shape.sides, ray.radiusM + SEAM_M)) return undefined;
    return {
      cell: cellId(this.#collision.landblock, low),
      span: spanInside(within, shape.sides, SEAM_M),
      depthAtM: (distanceM) => {
        const point = pointAlong(within, distanceM);
        return Math.min(...shape.sides.map((side) => heightAbove(side, point)));
      },
      hasExit: room.exits.length > 0,
      walls: new Obstacle(shape.walls, room.frame, 1, this.#outlines),
      furniture: [low, ...room.neighbours].flatMap((each) => this.#solids.get(each) ?? []),
    };
  }
}
