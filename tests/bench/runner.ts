// Steers a player from one landblock to the next, going round whatever is in the way.

import { SPAWN } from '../../main/practice/world/content.ts';
import { headingOfVector, length, UNROTATED } from '../../shared/space/frame.ts';
import {
  displacement,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../shared/space/position.ts';
import { seededRandom } from '../support/network.ts';

/** Metres east and north of the town's corner: a loop through the island's southern lowland. */
const ROUTE = [
  [96, -700],
  [-800, -900],
  [-1200, -200],
  [-1100, 700],
  [-400, 300],
  [96, -200],
];
const NEAR_ENOUGH_M = 60;
const STUCK_BELOW_M = 3;

export class Runner {
  readonly #random = seededRandom(4);
  #leg = 0;
  #last: Position | undefined;
  #detours = 0;

  /** Which way to run for the next second. */
  nextHeading(position: Position): number {
    const [east, north] = ROUTE[this.#leg % ROUTE.length];
    const origin = [east, north, position.origin[2]] as const;
    const way = displacement(
      position,
      outdoorPosition(landblockOf(SPAWN.cell), { origin, rotation: UNROTATED }),
    );
    const stuck = this.#last && length(displacement(this.#last, position)) < STUCK_BELOW_M;
    this.#last = position;
    if (stuck) this.#detours++;
    if (length(way) < NEAR_ENOUGH_M || this.#detours > 30)
      [this.#leg, this.#detours] = [this.#leg + 1, 0];
    return Math.round(headingOfVector(way) + (stuck ? 90 + this.#random() * 180 : 0));
  }
}
