// An interior on the GPU. Rooms of one shape and paint share a drawable.

import { mat4 } from 'gl-matrix';
import type { Sphere } from '../../../shared/assets/collision.ts';
import { OUTSIDE, type Interior, type Portal, type Room } from '../../../shared/assets/interior.ts';
import type { Lamp, Rgb } from '../../../shared/assets/model.ts';
import { add, length, rotate, scale, subtract } from '../../../shared/space/frame.ts';
import { fenceAround } from '../../../shared/space/outline.ts';
import { heightAbove } from '../../../shared/space/plane.ts';
import type { Drawable } from '../gpu/drawable.ts';
import type { Holder } from '../resources/holder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { Statics } from './statics.ts';

/** Daylight falls in at each exit, as if from a lamp a little way outside. */
export const DAYLIGHT: Rgb = [0.8, 0.9, 1];
const DAYLIGHT_RADII = 5;
const MAX_ROOMS_LIT = 64;

interface Furniture {
  readonly statics: Statics;
  /** The room that lists it. */
  readonly cell: number;
  /** The other cells that it reaches into. */
  readonly overlaps: readonly number[];
}

export interface BuiltRoom extends Pick<Room, 'cell' | 'seenOutside' | 'visible' | 'portals'> {
  readonly walls: Sphere & { readonly drawable: Drawable; readonly matrix: mat4 };
  /** All that stands in it, whichever room lists it. */
  readonly furniture: Furniture[];
  /** All whose light can get to it. */
  readonly lamps: Set<Lamp>;
  /** The rooms that were loaded with it, by the low half of each id. */
  readonly block: ReadonlyMap<number, BuiltRoom>;
}

export interface Rooms {
  readonly byCell: ReadonlyMap<number, BuiltRoom>;
  readonly entrances: readonly { readonly room: BuiltRoom; readonly portal: Portal }[];
}

export async function loadRooms(
  workshop: Workshop,
  holder: Holder,
  { rooms, shapes }: Interior,
): Promise<Rooms> {
  const { library, queue } = workshop;
  const furnish = ({ cell, furnishings }: Room) =>
    furnishings.map(async ({ objects, overlaps }) => ({
      cell,
      overlaps: overlaps.map((low) => cellBeyond(cell, low)),
      statics: await Statics.load(workshop, holder, objects),
    }));
  const [drawables, furniture] = await Promise.all([
    Promise.all(shapes.map((shape) => library.mesh(holder, shape))),
    Promise.all(rooms.flatMap(furnish)),
  ]);
  const block = new Map<number, BuiltRoom>();
  const built = await queue.flatMap(holder, rooms, (room): BuiltRoom[] => {
    const { cell, seenOutside, visible, portals, frame, shape } = room;
    const drawable = drawables[shape];
    if (!drawable) return [];
    const walls = wallsOf(drawable, frame);
    return [{ cell, seenOutside, visible, portals, walls, furniture: [], lamps: new Set(), block }];
  });
  for (const room of built) block.set(room.cell & 0xffff, room);
  const byCell = new Map(built.map((room) => [room.cell, room]));
  await queue.flatMap(holder, furniture, (piece) => {
    for (const cell of [piece.cell, ...piece.overlaps]) byCell.get(cell)?.furniture.push(piece);
    const home = byCell.get(piece.cell);
    if (home) for (const lamp of piece.statics.lamps) shed(lamp, home);
    return [];
  });
  const entrances = await queue.flatMap(holder, built, (room) => {
    for (const exit of room.portals) if (exit.to === OUTSIDE) shed(daylightAt(exit), room);
    return room.portals.filter(({ isEntrance }) => isEntrance).map((portal) => ({ room, portal }));
  });
  return { byCell, entrances };
}

/** The cell that a room's portal leads to. Any outdoor cell does for `OUTSIDE`. */
export function cellBeyond(room: number, to: number): number {
  return room - (room & 0xffff) + (to === OUTSIDE ? 1 : to);
}

function wallsOf(drawable: Drawable, { origin, rotation }: Room['frame']): BuiltRoom['walls'] {
  const matrix = mat4.fromRotationTranslation(mat4.create(), rotation, origin);
  const centre = add(origin, rotate(drawable.centre, rotation));
  return { drawable, matrix, centre, radiusM: drawable.radiusM };
}

function daylightAt({ centre, radiusM, plane }: Portal): Lamp {
  const point = add(centre, scale(plane.normal, -radiusM / 2));
  return { point, colour: DAYLIGHT, reachM: radiusM * DAYLIGHT_RADII };
}

/** Light goes round corners, from portal to portal, for as far as it reaches. */
function shed(lamp: Lamp, home: BuiltRoom): void {
  const lit = new Map([[home, { from: lamp.point, leftM: lamp.reachM }]]);
  for (const [room, { from, leftM }] of lit) {
    room.lamps.add(lamp);
    for (const { to, corners, plane } of lit.size < MAX_ROOMS_LIT ? room.portals : []) {
      const next = room.block.get(to);
      if (!next || lit.has(next)) continue;
      const nearest = fenceAround(corners, plane.normal).reduce(
        (point, side) => add(point, scale(side.normal, Math.max(0, -heightAbove(side, point)))),
        add(from, scale(plane.normal, -heightAbove(plane, from))),
      );
      const spentM = length(subtract(nearest, from));
      if (spentM < leftM) lit.set(next, { from: nearest, leftM: leftM - spentM });
    }
  }
}
