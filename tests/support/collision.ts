// Small worlds for the collision code, built from boxes.

import { shapeOf } from '../../dat-cache/bake/solid-shape.ts';
import {
  placeBody,
  Space,
  stepBody,
  type Body,
  type Collider,
  type Stride,
} from '../../main/physics/collision/index.ts';
import type { LandblockCollision, SolidShape } from '../../shared/assets/index.ts';
import { encodeSolidMesh } from '../../shared/assets/solid-mesh.ts';
import { PHYSICS_STATE } from '../../shared/physics-state.ts';
import { IDENTITY, scale, UNROTATED, ZERO, type Vec3 } from '../../shared/space/frame.ts';
import { planeThrough } from '../../shared/space/plane.ts';
import { cellId, outdoorPosition, type Position } from '../../shared/space/position.ts';

export const HOME = 0x4050;
export const TICK_S = 1 / 30;
export const WALKER_STATE =
  PHYSICS_STATE.gravity | PHYSICS_STATE.edgeSlide | PHYSICS_STATE.reportCollisions;

export const ball = (radiusM: number, z = radiusM) =>
  shapeOf({ spheres: [{ centre: [0, 0, z], radiusM }] });

export const post = (radiusM: number, heightM: number) =>
  shapeOf({ cylinders: [{ base: ZERO, radiusM, heightM }] });

const FIGURE = shapeOf({
  spheres: [0.5, 1.3].map((z) => ({ centre: [0, 0, z] as const, radiusM: 0.5 })),
  stepUpM: 0.6,
  stepDownM: 1.5,
});

export const colliderOf = (changes: Partial<Collider> = {}): Collider => ({
  id: 1,
  shape: FIGURE,
  scale: 1,
  state: WALKER_STATE,
  kind: 'player',
  ...changes,
});

const SIDES = ['west', 'east', 'south', 'north', 'floor', 'top'] as const;
type Side = (typeof SIDES)[number];

/** In the order of `SIDES`, each anticlockwise from outside. */
function boxFaces(low: Vec3, high: Vec3): Vec3[][] {
  const corners = ['0462', '1375', '0154', '2673', '0231', '4576'];
  return corners.map((digits) =>
    [...digits].map(Number).map((bits) => {
      const [x, y, z] = [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? high : low)[axis]);
      return [x, y, z] as const;
    }),
  );
}

/** A convex solid, or with `hollow` the walls of a convex room, which face inward. */
function hullOf(faces: Vec3[][], hollow: boolean): SolidShape {
  const sphere = { center: faces[0][0], radius: 100 };
  const leaf = (polygonIds: number[]) =>
    ({ tag: 'LEAF', index: 0, solid: polygonIds.length > 0, sphere, polygonIds }) as const;
  const chain = (index: number) => {
    if (index === faces.length) return leaf(hollow ? [] : [...faces.keys()]);
    const { normal, distanceM } = planeThrough(faces[index]);
    const [positive, negative] = hollow
      ? [chain(index + 1), leaf([...faces.keys()])]
      : [leaf([]), chain(index + 1)];
    return { tag: 'BPnN', plane: { normal, d: distanceM }, sphere, positive, negative };
  };
  const mesh = encodeSolidMesh(new Map(faces.entries()), chain(0));
  const centre = scale(
    faces.flat().reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]),
    1 / faces.flat().length,
  );
  const radiusM = Math.max(
    ...faces.flat().map((at) => Math.hypot(...at.map((part, axis) => part - centre[axis]))),
  );
  return shapeOf({ hulls: [{ frame: IDENTITY, scale: 1, bounds: { centre, radiusM }, mesh }] });
}

export const box = (low: Vec3, high: Vec3) => hullOf(boxFaces(low, high), false);

interface RoomPlan {
  low: Vec3;
  high: Vec3;
  /** Each open side leads to a room, by its place in the list, or outdoors. */
  open?: Partial<Record<Side, number | 'outdoors'>>;
}

export interface LandPlan {
  /** By a vertex's column and row. */
  heightM?: (x: number, y: number) => number;
  wet?: (x: number, y: number) => boolean;
  /** Statics, with their shapes in the landblock's frame unless they have a place. */
  solids?: { shape: SolidShape; at?: Vec3; scale?: number; room?: number }[];
  rooms?: RoomPlan[];
}

export function landOf(landblock: number, plan: LandPlan = {}): LandblockCollision {
  const { heightM = () => 0, wet = () => false, solids = [], rooms = [] } = plan;
  const vertices = Array.from({ length: 81 }, (_, n) => [Math.floor(n / 9), n % 9] as const);
  const built = rooms.map(({ low, high, open = {} }, index) => {
    const faces = boxFaces(low, high).map((face) => face.toReversed());
    const leading = SIDES.map((side) => open[side]);
    const exits = faces.filter((_, side) => leading[side] === 'outdoors').map(planeThrough);
    const neighbours = leading.filter((to) => typeof to === 'number').map((to) => 0x100 + to);
    const walls = faces.filter((_, side) => leading[side] === undefined);
    return {
      room: {
        frame: IDENTITY,
        shape: index,
        neighbours,
        exits,
        seenOutside: exits.length > 0,
        sees: Uint16Array.from(neighbours),
      },
      shape: { sides: faces.map(planeThrough), walls: hullOf(walls, true) },
      // A shell that is all doorway.
      shell: { ...shapeOf({}), bounds: box(low, high).bounds },
    };
  });
  const statics = solids.map(({ shape, at = ZERO, scale = 1, room }) => ({
    shape,
    solid: {
      role: 'static' as const,
      frame: { origin: at, rotation: UNROTATED },
      scale,
      ...(room !== undefined && { room: 0x100 + room }),
    },
  }));
  const buildings = built.flatMap(({ room, shell }, index) => {
    const solid = {
      role: 'building' as const,
      frame: IDENTITY,
      scale: 1,
      entrances: [0x100 + index],
    };
    return room.seenOutside ? { shape: shell, solid } : [];
  });
  const all = [...buildings, ...statics];
  return {
    landblock,
    heights: Float32Array.from(vertices, ([x, y]) => heightM(x, y)),
    terrain: Uint16Array.from(vertices, ([x, y]) => (wet(x, y) ? 18 << 2 : 0)),
    solids: all.map(({ solid }, model) => ({ ...solid, model })),
    shapes: new Map(all.map(({ shape }, model) => [model, shape])),
    rooms: new Map(built.map(({ room }, index) => [0x100 + index, room])),
    roomShapes: built.map(({ shape }) => shape),
  };
}

export function spaceOf(plan: LandPlan = {}, ...others: LandblockCollision[]) {
  const space = new Space();
  for (const land of [landOf(HOME, plan), ...others]) space.addLandblock(land);
  return space;
}

/** Measured from `HOME`. */
export const outdoorsAt = (x: number, y: number, z = 0) =>
  outdoorPosition(HOME, { origin: [x, y, z], rotation: UNROTATED });

export const roomId = (index: number) => cellId(HOME, 0x100 + index);

export const inRoom = (index: number, x: number, y: number, z = 0): Position => ({
  cell: roomId(index),
  origin: [x, y, z],
  rotation: UNROTATED,
});

/** A body that is placed and then stepped, and that throws at any other outcome. */
export class Mover {
  readonly space: Space;
  collider: Collider;
  body: Body;
  readonly hitObjects = new Set<number>();
  hitWorld = false;

  constructor(space: Space, position: Position, changes: Partial<Collider> = {}) {
    this.space = space;
    this.collider = colliderOf(changes);
    const outcome = placeBody(space, this.collider, position, 'exact');
    if (outcome.kind !== 'placed') throw new Error(`not placed: ${JSON.stringify(outcome)}`);
    this.body = outcome.body;
  }

  get origin() {
    return this.body.position.origin;
  }

  step(stride: Partial<Stride> = {}) {
    const whole = { travel: ZERO, turnDeg: 0, elapsedS: TICK_S, ...stride };
    const outcome = stepBody(this.space, this.collider, this.body, whole);
    if (outcome.kind !== 'stepped') throw new Error(`not stepped: ${JSON.stringify(outcome)}`);
    this.body = outcome.body;
    for (const id of outcome.hits.objects) this.hitObjects.add(id);
    this.hitWorld ||= outcome.hits.world;
    return this;
  }

  /** Walks at a velocity. `each` sees every step. */
  walk(eastMps: number, northMps: number, seconds: number, each?: (body: Body) => void) {
    for (let tick = 0; tick < Math.round(seconds / TICK_S); tick++) {
      this.step({ travel: [eastMps * TICK_S, northMps * TICK_S, 0] });
      each?.(this.body);
    }
    return this;
  }

  wait(seconds: number, each?: (body: Body) => void) {
    return this.walk(0, 0, seconds, each);
  }
}
