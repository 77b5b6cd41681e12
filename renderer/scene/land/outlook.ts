// Which cells one frame shows, in which stage, and through what part of the picture.

import type { Lamp } from '../../../shared/assets/model.ts';
import { add, dot, subtract, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove, type Plane } from '../../../shared/space/plane.ts';
import type { Portal } from '../../../shared/assets/interior.ts';
import { isIndoors, landblockOf, landblockOffset } from '../../../shared/space/position.ts';
import { NO_CLIP, Showing, STAGE, type DrawList } from '../gpu/draw-list.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { View } from '../view.ts';
import { Aperture } from './aperture.ts';
import { Perspective, type Glimpse } from './perspective.ts';
import { PortalWalk, type Threshold } from './portal-walk.ts';
import { cellBeyond, type BuiltRoom } from './rooms.ts';
import type { Vicinity } from './vicinity.ts';

/** From farther than this, a doorway is a few pixels. */
const DOORWAY_REACH_M = 150;
const NOWHERE = [] as const;

/** The cells that something is in. */
interface Whereabouts {
  readonly cell: number;
  readonly overlaps?: readonly number[];
}

type Admission = Pick<Showing, 'stage' | 'clip'>;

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
  readonly #list: DrawList;
  readonly #perspective: Perspective;
  /** From the camera's own room, and from the buildings' doorways. */
  readonly #near: PortalWalk;
  readonly #far: PortalWalk;
  readonly #doorways: Threshold[] = [];
  /** The portals in view that join the outdoors to a room. */
  readonly #thresholds: readonly Threshold[];
  /** By the cells in question, of which there are few different sets. */
  readonly #admissions = new Map<string, Admission>();
  /** Each with the rooms whose lamps light what is drawn with it. */
  readonly #clips = new Map<number, { cone: Plane[]; rooms: readonly BuiltRoom[] }>();
  readonly #clipped = new Map<Whereabouts, number>();

  /** `cell` is the camera's. The list must have begun its frame before anything is admitted. */
  constructor(vicinity: Vicinity, view: View, cell: number, list: DrawList) {
    this.#vicinity = vicinity;
    this.#view = view;
    this.#list = list;
    this.#perspective = new Perspective(view);
    this.#near = new PortalWalk(this.#perspective);
    this.#far = new PortalWalk(this.#perspective);
    const own = vicinity.roomAt(cell);
    if (own) this.#near.enter(own, this.#shiftOf(cell), Aperture.WHOLE);
    this.#near.run();
    const { exits } = this.#near;
    this.outdoors = !isIndoors(cell) || exits.length > 0;
    for (const exit of isIndoors(cell) ? exits : [undefined]) this.#lookInAtDoorways(exit);
    this.#far.run();
    this.#thresholds = [...exits, ...this.#doorways];
    for (const [{ lamps }, { shift }] of [...this.#near.rooms, ...this.#far.rooms]) {
      for (const lamp of lamps) this.lamps.set(lamp, add(lamp.point, shift));
    }
  }

  get roomCount(): number {
    return new Set([...this.#near.rooms.keys(), ...this.#far.rooms.keys()]).size;
  }

  shelterOf(cell: number): number {
    if (!isIndoors(cell)) return SHELTER.none;
    return seesOutdoors(this.#vicinity, cell) ? SHELTER.roof : SHELTER.deep;
  }

  shows(cell: number): boolean {
    return this.#admissionOf([cell]).stage !== 0;
  }

  /**
   * Says whether any cell that something overlaps is visible, and sets the stages and the clip to
   * draw it with. A body is drawn between two ticks, and is larger than its collision, so the
   * portals that its sphere passes through count too.
   */
  admit(showing: Showing, thing: Whereabouts, centre: Vec3, radiusM: number): boolean {
    const { cell, overlaps = NOWHERE } = thing;
    if (this.#thresholds.length === 0 && !isIndoors(cell) && !overlaps.some(isIndoors)) {
      showing.stage = STAGE.outdoors;
      showing.clip = NO_CLIP;
      return this.outdoors;
    }
    const cells = [cell, ...overlaps];
    if (isIndoors(cell)) {
      const shift = this.#shiftOf(cell);
      for (const portal of this.#vicinity.roomAt(cell)?.portals ?? []) {
        if (passes(portal, shift, centre, radiusM)) cells.push(cellBeyond(cell, portal.to));
      }
    } else {
      for (const way of this.#thresholds) {
        if (passes(way.portal, way.shift, centre, radiusM)) cells.push(way.cell);
      }
    }
    ({ stage: showing.stage, clip: showing.clip } = this.#admissionOf(cells));
    if (showing.clip !== NO_CLIP) this.#clipped.set(thing, showing.clip);
    return showing.stage !== 0;
  }

  /** Whether a point of something that was admitted escapes its clip. */
  exposes(thing: Whereabouts, point: Vec3): boolean {
    const cone = this.#clips.get(this.#clipped.get(thing) ?? NO_CLIP)?.cone ?? [];
    return cone.every((side) => heightAbove(side, point) >= 0);
  }

  /** Lists the rooms, their furniture, and the openings between the stages. The land comes after. */
  draw(timeMs: number): void {
    const [list, view] = [this.#list, this.#view];
    const showing = new Showing();
    const stages = [
      [STAGE.indoors, this.#near],
      [STAGE.throughDoorways, this.#far],
    ] as const;
    for (const [stage, { rooms }] of stages) {
      for (const [room, { shift, ways }] of rooms) {
        showing.stage = stage;
        showing.shelter = this.shelterOf(room.cell);
        for (const way of ways) {
          showing.clip = this.#clipTo(way, [room]);
          list.add(room.walls.drawable, room.walls.matrix, showing, shift);
        }
      }
    }
    const rooms = stages.flatMap(([, walk]) => [...walk.rooms.keys()]);
    for (const { cell, overlaps, statics } of new Set(rooms.flatMap((room) => room.furniture))) {
      const [shelter, shift] = [this.shelterOf(cell), this.#shiftOf(cell)];
      const admission = this.#admissionOf([cell, ...overlaps]);
      statics.draw(list, view, { ...admission, shelter, shift, timeMs });
    }
    const masksOf = (ways: readonly Glimpse[]) => ways.map((way) => this.#perspective.maskOf(way));
    list.mask('exits', masksOf(this.#near.exits));
    list.mask('doorways', masksOf(this.#doorways));
    const hollow = this.#perspective.hollowBefore(this.#near.exits);
    if (hollow) list.hollow(hollow.planes, hollow.reachM);
  }

  /** Keeps the rooms' own lamps out of the rooms that they can't reach. `lit` is by slot. */
  shade(lit: readonly Lamp[]): void {
    const bitsOf = (has: (lamp: Lamp) => boolean) =>
      lit.reduce((bits, lamp, slot) => bits | (Number(has(lamp)) << slot), 0);
    const seen = [...this.#near.rooms.keys(), ...this.#far.rooms.keys()];
    const reaching = new Map(seen.map((room) => [room, bitsOf((lamp) => room.lamps.has(lamp))]));
    const bitsIn = (rooms: readonly BuiltRoom[]) =>
      rooms.reduce((bits, room) => bits | (reaching.get(room) ?? 0), 0);
    const fixed = bitsIn(seen);
    this.#clips.forEach(({ rooms }, clip) => this.#list.shade(clip, fixed & ~bitsIn(rooms)));
  }

  #shiftOf(cell: number): Vec3 {
    return landblockOffset(this.#view.origin, landblockOf(cell));
  }

  /** With no exit to look through, the camera is outdoors. */
  #lookInAtDoorways(exit: Glimpse | undefined): void {
    const { origin, eye } = this.#view;
    for (const [landblock, { entrances }] of this.#vicinity.buildings) {
      const shift = landblockOffset(origin, landblock);
      const from = subtract(eye, shift);
      for (const { room, portal } of entrances) {
        const ray = subtract(portal.centre, from);
        if (dot(ray, ray) > DOORWAY_REACH_M ** 2 || portal === exit?.portal) continue;
        if (exit && -dot(exit.normal, ray) + portal.radiusM < exit.gapM) continue;
        const way = this.#perspective.glimpse(portal, shift, -1, exit?.aperture ?? Aperture.WHOLE);
        if (!way) continue;
        this.#doorways.push({ ...way, cell: room.cell });
        this.#far.enter(room, shift, way.aperture);
      }
    }
  }

  #admissionOf(cells: readonly number[]): Admission {
    const indoors = cells.filter(isIndoors);
    const outside = this.outdoors && indoors.length < cells.length ? STAGE.outdoors : 0;
    if (indoors.length === 0) return { stage: outside, clip: NO_CLIP };
    const key = `${outside} ${indoors.join()}`;
    const known = this.#admissions.get(key);
    if (known) return known;
    const rooms = indoors.flatMap((cell) => this.#vicinity.roomAt(cell) ?? []);
    const waysIn = (walk: PortalWalk) => rooms.flatMap((room) => walk.rooms.get(room)?.ways ?? []);
    const [near, far] = [waysIn(this.#near), waysIn(this.#far)];
    const stage = outside | (near[0] ? STAGE.indoors : 0) | (far[0] ? STAGE.throughDoorways : 0);
    const ways = outside ? [Aperture.WHOLE] : [...near, ...far];
    const admission = { stage, clip: stage ? this.#clipTo(Aperture.around(ways), rooms) : NO_CLIP };
    this.#admissions.set(key, admission);
    return admission;
  }

  #clipTo(aperture: Aperture, rooms: readonly BuiltRoom[]): number {
    const cone = this.#perspective.coneThrough(aperture);
    const clip = this.#list.clip(cone);
    this.#clips.set(clip, { cone, rooms });
    return clip;
  }
}

/** Whether a sphere in the scene reaches through a portal, or may. */
function passes(portal: Portal, shift: Vec3, centre: Vec3, radiusM: number): boolean {
  const x = centre[0] - shift[0] - portal.centre[0];
  const y = centre[1] - shift[1] - portal.centre[1];
  const z = centre[2] - portal.centre[2];
  if (x * x + y * y + z * z > (radiusM + portal.radiusM) ** 2) return false;
  return Math.abs(dot(portal.plane.normal, [x, y, z])) < radiusM;
}
