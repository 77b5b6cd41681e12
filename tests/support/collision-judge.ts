// Judges a body's position from the DAT records themselves, by brute force. It shares no code with
// the collision folder, and reads no physics BSP tree.

import { mat4, vec3 } from 'gl-matrix';
import type { DatLibrary } from '../../dat-cache/dat-library.ts';
import type { LandblockCollision, Sphere } from '../../shared/assets/index.ts';
import {
  envCell,
  environment,
  gfxObj,
  setup,
  unpackFrames,
  vertexFinder,
} from '../../shared/records/index.ts';
import { hex } from '../../shared/hex.ts';
import type { Frame, Vec3 } from '../../shared/space/frame.ts';
import type { Position } from '../../shared/space/position.ts';
import { isWater, sampleGround, unpackTerrain } from '../../shared/terrain/surface.ts';

const ALLOWED_M = 0.002;
const DEEPEST_WATER_M = 0.9;
const SQUARE_M = 4;

type Triangle = [Vec3, Vec3, Vec3];
type Piece = { name: string } & (
  | { triangle: Triangle; closed: boolean }
  | { base: Vec3; radiusM: number; heightM: number }
  | { centre: Vec3; radiusM: number }
);

const minus = (a: Vec3, b: Vec3) => vec3.subtract([0, 0, 0], a, b) as Vec3;
const moved = (point: Vec3, by: mat4) => vec3.transformMat4([0, 0, 0], point, by) as Vec3;
const matrixOf = ({ origin, rotation }: Frame, size = 1) =>
  mat4.fromRotationTranslationScale(Array(16).fill(0), rotation, origin, [size, size, size]);

function distanceToSegment(point: Vec3, a: Vec3, b: Vec3) {
  const along = vec3.dot(minus(point, a), minus(b, a)) / vec3.sqrDist(a, b);
  return vec3.dist(point, vec3.lerp([0, 0, 0], a, b, Math.max(0, Math.min(1, along || 0))));
}

function distanceToTriangle(point: Vec3, [a, b, c]: Triangle) {
  const normal = vec3.cross([0, 0, 0], minus(b, a), minus(c, a));
  const edges = [
    [a, b],
    [b, c],
    [c, a],
  ];
  const over = edges.every(
    ([from, to]) =>
      vec3.dot(vec3.cross([0, 0, 0], minus(to, from), minus(point, from)), normal) > 0,
  );
  if (over) return Math.abs(vec3.dot(minus(point, a), normal)) / vec3.len(normal);
  return Math.min(...edges.map(([from, to]) => distanceToSegment(point, from, to)));
}

/** 1 where a ray going straight up from the point leaves a solid, and -1 where it enters one. */
function crossing([x, y, z]: Vec3, [a, b, c]: Triangle) {
  const side = (p: Vec3, q: Vec3) => (q[0] - p[0]) * (y - p[1]) - (q[1] - p[1]) * (x - p[0]);
  const weights = [side(b, c), side(c, a), side(a, b)];
  const total = weights[0] + weights[1] + weights[2];
  if (!weights.every((weight) => weight * total > 0)) return 0;
  const heightM = (weights[0] * a[2] + weights[1] * b[2] + weights[2] * c[2]) / total;
  return heightM > z ? Math.sign(total) : 0;
}

function trianglesOf({ vertices, physicsPolygons }, matrix: mat4): Triangle[] {
  const find = vertexFinder(vertices);
  return [...(physicsPolygons?.values() ?? [])].flatMap(({ vertexIds }) => {
    const corners = vertexIds.map((id) => moved(find(id).position, matrix));
    return corners.slice(2).map((corner, n) => [corners[0], corners[n + 1], corner]);
  });
}

export class Judge {
  readonly #library: DatLibrary;
  readonly #lands = new Map<number, LandblockCollision>();
  /** By the square of the whole map that they come within a metre of. */
  readonly #pieces = new Map<string, (Piece & { landblock: number })[]>();
  readonly #rooms = new Map<number, { inverse: mat4; tree }>();

  /** Takes only heights, and the list of what stands where, from the baked landblocks. */
  constructor(library: DatLibrary, lands: LandblockCollision[]) {
    this.#library = library;
    for (const land of lands) {
      this.#lands.set(land.landblock, land);
      for (const solid of land.solids) this.addSolid(land.landblock, solid);
      for (const low of land.rooms.keys()) this.#addRoom(((land.landblock << 16) | low) >>> 0);
    }
  }

  /** What is wrong with the position of an upright body, if anything. */
  faultOf({ cell, origin }: Position, spheres: readonly Sphere[]): string | undefined {
    const centres = spheres.map(({ centre }) => vec3.add([0, 0, 0], origin, centre) as Vec3);
    const indoors = (cell & 0xffff) >= 0x100;
    if (indoors && !this.#holds(cell, centres[0], ALLOWED_M)) return 'outside its room';
    const misplaced =
      !indoors && (this.#offLand(cell, origin) ?? this.#inAnyRoom(cell, centres[0]));
    if (misplaced) return misplaced;
    for (const [index, centre] of centres.entries()) {
      const fault = this.#insideSolid(cell, centre, spheres[index].radiusM, indoors);
      if (fault) return fault;
    }
    return undefined;
  }

  #holds(room: number, centre: Vec3, marginM: number) {
    const { inverse, tree } = this.#rooms.get(room);
    const local = moved(centre, inverse);
    for (let node = tree; node?.plane; node = node.positive) {
      if (vec3.dot(node.plane.normal, local) + node.plane.d < -marginM) return false;
    }
    return true;
  }

  #inAnyRoom(cell: number, centre: Vec3) {
    for (const low of this.#lands.get(cell >>> 16).rooms.keys()) {
      const room = ((cell & 0xffff0000) | low) >>> 0;
      if (this.#holds(room, centre, -ALLOWED_M)) return `outdoors, but in ${hex(room)}`;
    }
    return undefined;
  }

  #offLand(cell: number, [x, y, z]: Vec3) {
    const [column, row] = [x, y].map((metres) => Math.floor(metres / 24));
    const inBlock = Math.min(x, y) >= 0 && Math.max(x, y) < 192;
    if (!inBlock || (cell & 0xffff) !== column * 8 + row + 1) return 'outside its cell';
    const land = this.#lands.get(cell >>> 16);
    const { heightM, normal } = sampleGround(land, x, y);
    const wet = [0, 1, 9, 10].some((corner) =>
      isWater(unpackTerrain(land.terrain[column * 9 + row + corner]).type),
    );
    const lowestM = heightM - (wet ? DEEPEST_WATER_M / normal[2] : 0) - ALLOWED_M;
    return z < lowestM ? 'under the ground' : undefined;
  }

  #insideSolid(cell: number, at: Vec3, radiusM: number, indoors: boolean) {
    const home = cell >>> 16;
    const windings = new Map<string, number>();
    const [x, y] = onMap(home, at);
    for (const piece of this.#pieces.get(squareOf(x, y)) ?? []) {
      // Rooms lie inside their building's shell, which is solid only from outdoors.
      if (indoors && piece.name.startsWith('building')) continue;
      const [eastM, northM] = onMap(piece.landblock, [0, 0, 0]);
      const centre: Vec3 = [x - eastM, y - northM, at[2]];
      if (depthIn(piece, centre, radiusM) > ALLOWED_M) return `overlapping ${piece.name}`;
      if ('triangle' in piece && piece.closed) {
        windings.set(
          piece.name,
          (windings.get(piece.name) ?? 0) + crossing(centre, piece.triangle),
        );
      }
    }
    const around = [...windings].find(([, winding]) => winding > 0);
    if (around) return `inside ${around[0]}`;
    return undefined;
  }

  #addRoom(id: number) {
    const record = this.#library.cell(envCell, id);
    const shapes = this.#library.portal(environment, record.environment);
    const structure = shapes.structures.get(record.structure);
    const matrix = matrixOf(record.frame);
    const inverse = mat4.invert(Array(16).fill(0), matrix);
    this.#rooms.set(id, { inverse, tree: structure.cellBsp });
    for (const triangle of trianglesOf(structure, matrix)) {
      this.#add(id >>> 16, { name: `a wall of ${hex(id)}`, triangle, closed: false }, triangle, 0);
    }
  }

  addSolid(landblock: number, { role, model, frame, scale }) {
    const name = `${role} ${hex(model)} at ${frame.origin.map((metres) => metres.toFixed(2))}`;
    const matrix = matrixOf(frame, scale);
    const record = model >>> 24 === 2 ? this.#library.portal(setup, model) : undefined;
    const pose = record && (record.placements.get(101) ?? record.placements.get(0));
    const triangles = (record?.parts ?? [model]).flatMap((part, index) => {
      const inModel =
        pose && matrixOf(unpackFrames(pose.partFrames)[index], record.scales?.[index][2]);
      const placed = inModel ? mat4.multiply(inModel, matrix, inModel) : matrix;
      return trianglesOf(this.#library.portal(gfxObj, part) as never, placed);
    });
    for (const triangle of triangles)
      this.#add(landblock, { name, triangle, closed: true }, triangle, 0);
    if (triangles.length > 0 || !record) return;
    for (const { base, radius, height } of record.cylinders) {
      const piece = {
        name,
        base: moved(base, matrix),
        radiusM: radius * scale,
        heightM: height * scale,
      };
      this.#add(landblock, piece, [piece.base], piece.radiusM);
    }
    for (const { center, radius } of record.cylinders.length > 0 ? [] : record.spheres) {
      const piece = { name, centre: moved(center, matrix), radiusM: radius * scale };
      this.#add(landblock, piece, [piece.centre], piece.radiusM);
    }
  }

  #add(landblock: number, piece: Piece, points: Vec3[], radiusM: number) {
    const [xs, ys] = [0, 1].map((axis) => {
      const all = points.map((point) => onMap(landblock, point)[axis]);
      const first = Math.floor((Math.min(...all) - radiusM - 1) / SQUARE_M);
      const last = Math.floor((Math.max(...all) + radiusM + 1) / SQUARE_M);
      return Array.from({ length: last - first + 1 }, (_, n) => (first + n) * SQUARE_M);
    });
    const placed = { ...piece, landblock };
    for (const square of xs.flatMap((x) => ys.map((y) => squareOf(x, y)))) {
      if (!this.#pieces.has(square)) this.#pieces.set(square, []);
      this.#pieces.get(square).push(placed);
    }
  }
}

const onMap = (landblock: number, [x, y]: Vec3) => [
  (landblock >> 8) * 192 + x,
  (landblock & 0xff) * 192 + y,
];

const squareOf = (x: number, y: number) =>
  `${Math.floor(x / SQUARE_M)} ${Math.floor(y / SQUARE_M)}`;

function depthIn(piece: Piece, centre: Vec3, radiusM: number) {
  if ('triangle' in piece) {
    const [a, b, c] = piece.triangle;
    for (let axis = 0; axis < 3; axis++) {
      if (centre[axis] + radiusM < Math.min(a[axis], b[axis], c[axis])) return 0;
      if (centre[axis] - radiusM > Math.max(a[axis], b[axis], c[axis])) return 0;
    }
    return radiusM - distanceToTriangle(centre, piece.triangle);
  }
  if ('centre' in piece) return radiusM + piece.radiusM - vec3.dist(centre, piece.centre);
  const [x, y, z] = minus(centre, piece.base);
  const asideM = Math.max(0, Math.hypot(x, y) - piece.radiusM);
  return radiusM - Math.hypot(asideM, Math.max(0, -z, z - piece.heightM));
}
