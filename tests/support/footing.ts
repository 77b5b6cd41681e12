// Places in the practice world where a person can stand, found without a client.

import { placeBody, Space, type Collider } from '../../main/physics/collision/index.ts';
import { PERSON, SPAWN } from '../../main/practice/world/content.ts';
import { add, headingRotation, scale, subtract } from '../../shared/space/frame.ts';
import {
  cellId,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../shared/space/position.ts';
import { sampleGround } from '../../shared/terrain/surface.ts';
import { metresBetween } from './distance.ts';
import type { Practice } from './practice.ts';
import { ALIVE } from './prop.ts';

export const TOWN = landblockOf(SPAWN.cell);

/** `practice.load` must be ready before the first question. */
export class Footing {
  readonly #practice: Pick<Practice, 'load'>;
  readonly #space = new Space();
  readonly #loaded = new Set<number>();

  constructor(practice: Pick<Practice, 'load'>) {
    this.#practice = practice;
  }

  /** On the terrain, so many metres from the town's corner, whatever stands there. */
  ground(eastM: number, northM: number, headingDeg = 0, aboveM = 0): Position {
    const rotation = headingRotation(headingDeg);
    const { cell, origin } = outdoorPosition(TOWN, { origin: [eastM, northM, 0], rotation });
    const { heightM } = sampleGround(this.collision(landblockOf(cell)), origin[0], origin[1]);
    return { cell, origin: [origin[0], origin[1], heightM + aboveM], rotation };
  }

  /** The nearest clear spot to that. */
  clear(eastM: number, northM: number, headingDeg = 0): Position {
    return (
      this.settle(this.ground(eastM, northM, headingDeg, 0.1)) ??
      this.clear(eastM + 5, northM, headingDeg)
    );
  }

  /** Where a person who is put there comes to be, if anywhere. */
  settle(position: Position, placing: 'search' | 'exact' = 'search'): Position | undefined {
    const { asset: shape } = this.#practice.load({ kind: 'shape', id: PERSON.setup }) as { asset };
    const collider: Collider = { id: 1, shape, scale: 1, state: ALIVE, kind: 'creature' };
    const outcome = placeBody(this.#space, collider, position, placing);
    if (outcome.kind !== 'unloaded')
      return outcome.kind === 'placed' ? outcome.body.position : undefined;
    if (this.#loaded.has(outcome.landblock)) throw new Error('A loaded landblock was asked for.');
    this.#loaded.add(outcome.landblock);
    this.#space.addLandblock(this.collision(outcome.landblock));
    return this.settle(position, placing);
  }

  /** The middle of the nearest room of that dungeon that is not in a room's visible list. */
  beyondSightOf(cell: number): Position {
    const { rooms } = this.collision(landblockOf(cell));
    const { sees } = rooms.get(cell & 0xffff);
    const unseen = [...rooms].filter(([low]) => low !== (cell & 0xffff) && !sees.includes(low));
    return unseen.map(([low]) => this.#middleOf(landblockOf(cell), low)).find(Boolean);
  }

  /** Two level rooms of that dungeon that each have only two ways out, and a spot on their seam. */
  corridorOf(cell: number) {
    const landblock = landblockOf(cell);
    const { rooms } = this.collision(landblock);
    const isCorridor = (low: number) => rooms.get(low).neighbours.length === 2;
    for (const low of [...rooms.keys()].filter(isCorridor)) {
      for (const next of rooms.get(low).neighbours.filter(isCorridor)) {
        const [from, to] = [low, next].map((room) => this.#middleOf(landblock, room));
        if (!from || !to || Math.abs(from.origin[2] - to.origin[2]) > 0.01) continue;
        const way = subtract(to.origin, from.origin);
        const spots = Array.from({ length: 100 }, (_, n) => add(from.origin, scale(way, n / 100)));
        const boundary = spots
          .map((origin) => this.settle({ ...from, origin }, 'exact'))
          .find((spot) => spot?.cell === to.cell);
        const roomy = boundary && [from, to].every((end) => metresBetween(end, boundary) > 2);
        if (roomy) return { from, to, boundary };
      }
    }
    throw new Error('The dungeon has no corridor.');
  }

  #middleOf(landblock: number, low: number): Position | undefined {
    const { origin } = this.collision(landblock).rooms.get(low).frame;
    const cell = cellId(landblock, low);
    const spot = this.settle({ cell, origin, rotation: headingRotation(0) }, 'exact');
    return spot?.cell === cell ? spot : undefined;
  }

  collision(landblock: number) {
    const outcome = this.#practice.load({ kind: 'collision', landblock });
    if (outcome.ok === false) throw new Error(outcome.reason);
    return outcome.asset as Parameters<Space['addLandblock']>[0];
  }
}
