// Goes from room to room through the portals in view, narrowing the view at each.

import { OUTSIDE } from '../../../shared/assets/interior.ts';
import type { Vec3 } from '../../../shared/space/frame.ts';
import { Aperture } from './aperture.ts';
import type { Glimpse, Perspective } from './perspective.ts';
import type { BuiltRoom } from './rooms.ts';

/** One walk looks at no more portals than this. It is the farthest rooms that go without. */
export const MAX_PORTALS = 8192;
/** A room that is seen in more ways than this has the closest two joined. */
const MAX_WAYS = 6;
/** Two ways are one if the outline around both is no more than this many times their area. */
const SNUG = 1.02;

export interface Sight {
  /** Where the room's landblock's corner lies in the scene. */
  readonly shift: Vec3;
  /** The separate parts of the picture in which it shows. */
  readonly ways: Aperture[];
}

/** A portal between the outdoors and the room `cell`. */
export interface Threshold extends Glimpse {
  readonly cell: number;
}

export class PortalWalk {
  readonly rooms = new Map<BuiltRoom, Sight>();
  /** The ways out that were seen. */
  readonly exits: Threshold[] = [];
  readonly #perspective: Perspective;
  /** In the order of their finding, so that most ways into a room are joined before it is left. */
  readonly #waiting = new Map<Aperture[], { room: BuiltRoom; shift: Vec3 }>();

  constructor(perspective: Perspective) {
    this.#perspective = perspective;
  }

  enter(room: BuiltRoom, shift: Vec3, aperture: Aperture): void {
    const ways = this.rooms.get(room)?.ways ?? [];
    if (ways.some((way) => way.holds(aperture))) return;
    join(ways, aperture);
    this.rooms.set(room, { shift, ways });
    this.#waiting.set(ways, { room, shift });
  }

  /** Finds all that can be seen from the rooms that were entered. */
  run(): void {
    const followed = new Map<BuiltRoom, readonly Aperture[]>();
    let portalsLeft = MAX_PORTALS;
    for (const [ways, { room, shift }] of this.#waiting) {
      this.#waiting.delete(ways);
      const fresh = ways.filter((way) => !followed.get(room)?.includes(way));
      followed.set(room, [...ways]);
      for (const way of fresh) {
        if ((portalsLeft -= room.portals.length) < 0) return;
        this.#lookAround(room, shift, way);
      }
    }
  }

  #lookAround(room: BuiltRoom, shift: Vec3, way: Aperture): void {
    for (const portal of room.portals) {
      const glimpse = this.#perspective.glimpse(portal, shift, 1, way);
      if (!glimpse) continue;
      const next = room.block.get(portal.to);
      if (next) this.enter(next, shift, glimpse.aperture);
      else if (portal.to === OUTSIDE) this.exits.push({ ...glimpse, cell: room.cell });
    }
  }
}

function join(ways: Aperture[], aperture: Aperture): void {
  const [best] = ways
    .map((way, index) => {
      const both = Aperture.around([way, aperture]);
      return { index, both, growth: both.area / (way.area + aperture.area) };
    })
    .sort((a, b) => a.growth - b.growth);
  if (best && (best.growth <= SNUG || ways.length === MAX_WAYS)) {
    ways.splice(best.index, 1);
    join(ways, best.both);
  } else ways.push(aperture);
}
