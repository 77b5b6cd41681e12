// Which rooms one frame shows, and whether it shows the outdoors, by the cells' own lists.

import { mat4 } from 'gl-matrix';
import type { Exit } from '../../../shared/assets/interior.ts';
import type { Lamp } from '../../../shared/assets/model.ts';
import { add, dot, length, subtract, type Vec3 } from '../../../shared/space/frame.ts';
import { cellId, isIndoors, landblockOf, landblockOffset } from '../../../shared/space/position.ts';
import { Showing, STAGE, type DrawList } from '../gpu/draw-list.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { View } from '../view.ts';
import type { BuiltRoom } from './rooms.ts';
import type { Vicinity } from './vicinity.ts';

/** From farther than this, a doorway is a few pixels. */
const DOORWAY_REACH_M = 150;

/** Whether a camera in this cell can see the outdoors. It can't while the cell is loading. */
export function seesOutdoors(vicinity: Vicinity, cell: number): boolean {
  return !isIndoors(cell) || vicinity.roomAt(cell)?.seenOutside === true;
}

export class Outlook {
  /** From a room, the outdoors is drawn only while a way out is in view. */
  readonly outdoors: boolean;
  /** Each with its place in the scene. Whatever is drawn may add its own. */
  readonly lamps = new Map<Lamp, Vec3>();
  /** The same, for the lights that stand outdoors. */
  readonly lanterns = new Map<Lamp, Vec3>();
  readonly #vicinity: Vicinity;
  readonly #view: View;
  readonly #rooms = new Map<number, BuiltRoom>();

  /** `cell` is the camera's. */
  constructor(vicinity: Vicinity, view: View, cell: number) {
    this.#vicinity = vicinity;
    this.#view = view;
    const own = vicinity.roomAt(cell);
    if (own) this.#lookFrom(own);
    const wayOut = ({ cell: home, exits }: BuiltRoom) =>
      exits.some(({ centre, radiusM }) => view.sees(...add(centre, this.#shiftOf(home)), radiusM));
    this.outdoors = own ? own.seenOutside && this.#rooms.values().some(wayOut) : !isIndoors(cell);
    for (const [landblock, { entrances }] of this.outdoors ? vicinity.buildings : []) {
      const shift = landblockOffset(view.origin, landblock);
      for (const room of entrances) {
        if (room.exits.some((exit) => this.#looksInAt(exit, shift))) this.#lookFrom(room);
      }
    }
    for (const { cell: home, lamps } of this.#rooms.values()) {
      for (const lamp of lamps) this.lamps.set(lamp, add(lamp.point, this.#shiftOf(home)));
    }
  }

  get roomCount(): number {
    return this.#rooms.size;
  }

  shelterOf(cell: number): number {
    if (!isIndoors(cell)) return SHELTER.none;
    return seesOutdoors(this.#vicinity, cell) ? SHELTER.roof : SHELTER.deep;
  }

  /** Whether to draw someone whose feet are in this cell. They may be leaning out of its door. */
  shows(cell: number): boolean {
    return this.#rooms.has(cell) || (this.outdoors && seesOutdoors(this.#vicinity, cell));
  }

  draw(list: DrawList, timeMs: number): void {
    const view = this.#view;
    const showing = new Showing();
    showing.stage = STAGE.indoors;
    for (const { cell, walls, furniture } of this.#rooms.values()) {
      const shift = this.#shiftOf(cell);
      showing.shelter = this.shelterOf(cell);
      // However small a room is, leaving it out would leave a hole.
      if (view.sees(...add(walls.centre, shift), walls.radiusM)) {
        list.add(walls.drawable, walls.matrix, showing, shift);
      }
      const { shelter, stage, clip } = showing;
      furniture.draw(list, view, { shelter, stage, clip, shift, timeMs });
    }
    showing.stage = STAGE.groundHoles;
    for (const [landblock, { groundHoles }] of this.outdoors ? this.#vicinity.buildings : []) {
      list.add(groundHoles, mat4.create(), showing, landblockOffset(view.origin, landblock));
    }
  }

  #shiftOf(cell: number): Vec3 {
    return landblockOffset(this.#view.origin, landblockOf(cell));
  }

  #lookFrom(room: BuiltRoom): void {
    this.#rooms.set(room.cell, room);
    for (const low of room.visible) {
      const seen = this.#vicinity.roomAt(cellId(landblockOf(room.cell), low));
      if (seen) this.#rooms.set(seen.cell, seen);
    }
  }

  #looksInAt({ centre, radiusM, outward }: Exit, shift: Vec3): boolean {
    const point = add(centre, shift);
    const toEye = subtract(this.#view.eye, point);
    const facing = dot(toEye, outward) > -radiusM && length(toEye) < DOORWAY_REACH_M;
    return facing && this.#view.sees(...point, radiusM);
  }
}
