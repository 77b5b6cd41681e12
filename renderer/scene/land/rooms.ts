// An interior on the GPU. Rooms of one shape are instances of the same batches.

import { mat4 } from 'gl-matrix';
import type { Exit, Interior, Room } from '../../../shared/assets/interior.ts';
import type { Lamp, Rgb } from '../../../shared/assets/model.ts';
import { add, rotate, scale } from '../../../shared/space/frame.ts';
import type { Batch } from '../gpu/batches.ts';
import type { Holder } from '../resources/holder.ts';
import type { Drawable } from '../resources/model-library.ts';
import type { Workshop } from '../resources/workshop.ts';
import { loadModels, place, type Static } from './statics.ts';

/** Daylight falls in at each exit, as if from a lamp a little way outside. */
const DAYLIGHT: Rgb = [0.8, 0.9, 1];
const DAYLIGHT_RADII = 5;

export interface BuiltRoom extends Omit<Room, 'objects' | 'frame' | 'shape'> {
  readonly walls: Static;
  readonly furniture: readonly Static[];
}

export interface Rooms {
  readonly byCell: ReadonlyMap<number, BuiltRoom>;
  /** Those that have exits. */
  readonly entrances: readonly BuiltRoom[];
  readonly groundHoles: Batch | undefined;
}

export async function loadRooms(
  { library, queue, batches }: Workshop,
  holder: Holder,
  { rooms, shapes, groundHoles }: Interior,
): Promise<Rooms> {
  const objects = rooms.flatMap((room) => room.objects);
  const [drawables, models, holes] = await Promise.all([
    Promise.all(shapes.map((shape) => library.mesh(holder, shape))),
    loadModels(library, holder, objects),
    groundHoles.length > 0 ? queue.make(holder, () => batches.createHoles(groundHoles)) : undefined,
  ]);
  const built = await queue.flatMap(holder, rooms, (room): BuiltRoom[] => {
    const { objects: own, frame, shape, ...facts } = room;
    const drawable = drawables[shape];
    if (!drawable) return [];
    const furniture = own.flatMap((object) => place(models, object));
    const lamps = [...room.lamps, ...room.exits.map(daylightAt)];
    return [{ ...facts, lamps, walls: wallsOf(drawable, frame), furniture }];
  });
  return {
    byCell: new Map(built.map((room) => [room.cell, room])),
    entrances: built.filter(({ exits }) => exits.length > 0),
    groundHoles: holes,
  };
}

function wallsOf(drawable: Drawable, { origin, rotation }: Room['frame']): Static {
  const matrix = mat4.fromRotationTranslation(mat4.create(), rotation, origin);
  const centre = add(origin, rotate(drawable.centre, rotation));
  return { pieces: [{ drawable, matrix }], centre, radiusM: drawable.radiusM };
}

function daylightAt({ centre, radiusM, outward }: Exit): Lamp {
  const point = add(centre, scale(outward, radiusM / 2));
  return { point, colour: DAYLIGHT, reachM: radiusM * DAYLIGHT_RADII };
}
