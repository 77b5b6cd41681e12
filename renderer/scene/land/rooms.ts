// An interior on the GPU. Rooms of one shape and paint share a drawable.

import { mat4 } from 'gl-matrix';
import type { Sphere } from '../../../shared/assets/collision.ts';
import type { Exit, Interior, Room } from '../../../shared/assets/interior.ts';
import {
  PLACEHOLDER_FINISH,
  type Lamp,
  type MeshSection,
  type Rgb,
} from '../../../shared/assets/model.ts';
import { add, rotate, scale } from '../../../shared/space/frame.ts';
import type { Drawable } from '../gpu/drawable.ts';
import type { Holder } from '../resources/holder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { Statics } from './statics.ts';

/** Daylight falls in at each exit, as if from a lamp a little way outside. */
export const DAYLIGHT: Rgb = [0.8, 0.9, 1];
const DAYLIGHT_RADII = 5;

export interface BuiltRoom extends Omit<Room, 'objects' | 'frame' | 'shape'> {
  readonly walls: Sphere & { readonly drawable: Drawable; readonly matrix: mat4 };
  readonly furniture: Statics;
  readonly lamps: readonly Lamp[];
}

export interface Rooms {
  readonly byCell: ReadonlyMap<number, BuiltRoom>;
  /** Those that have exits. */
  readonly entrances: readonly BuiltRoom[];
  /** Triangles that lie on the ground, and keep it from being drawn there. */
  readonly groundHoles: Drawable;
}

export async function loadRooms(
  workshop: Workshop,
  holder: Holder,
  { rooms, shapes, groundHoles }: Interior,
): Promise<Rooms> {
  const { library, queue } = workshop;
  const [drawables, furnishings, holes] = await Promise.all([
    Promise.all(shapes.map((shape) => library.mesh(holder, shape))),
    Promise.all(rooms.map((room) => Statics.load(workshop, holder, room.objects))),
    queue.run(holder, () => library.ornament(holder, unpainted(groundHoles))),
  ]);
  const built = await queue.flatMap(holder, [...rooms.entries()], ([index, room]): BuiltRoom[] => {
    const { cell, seenOutside, visible, portals, exits, frame, shape } = room;
    const [drawable, furniture] = [drawables[shape], furnishings[index]];
    if (!drawable || !furniture) return [];
    const lamps = [...furniture.lamps, ...exits.map(daylightAt)];
    const walls = wallsOf(drawable, frame);
    return [{ cell, seenOutside, visible, portals, exits, lamps, walls, furniture }];
  });
  return {
    byCell: new Map(built.map((room) => [room.cell, room])),
    entrances: built.filter(({ exits }) => exits.length > 0),
    groundHoles: holes,
  };
}

function unpainted(positions: Float32Array): MeshSection {
  const indices = new Uint32Array(positions.length / 3).map((_, corner) => corner);
  return {
    finish: PLACEHOLDER_FINISH,
    positions,
    normals: positions,
    uvs: new Float32Array(),
    indices,
  };
}

function wallsOf(drawable: Drawable, { origin, rotation }: Room['frame']): BuiltRoom['walls'] {
  const matrix = mat4.fromRotationTranslation(mat4.create(), rotation, origin);
  const centre = add(origin, rotate(drawable.centre, rotation));
  return { drawable, matrix, centre, radiusM: drawable.radiusM };
}

function daylightAt({ centre, radiusM, outward }: Exit): Lamp {
  const point = add(centre, scale(outward, radiusM / 2));
  return { point, colour: DAYLIGHT, reachM: radiusM * DAYLIGHT_RADII };
}
