// Where everyone stood in one frame, and the questions that are asked of that.

import type { Vec3 } from '../../../shared/space/frame.ts';
import { Barriers } from '../solids/barriers.ts';
import type { SolidBlock } from '../solids/solid-block.ts';
import type { Standing } from './cast.ts';
import { pick } from './picking.ts';
import { PLATE_REACH_M, type Viewpoint } from './sighting.ts';

/** A thing may be sunk this far into what it stands on, and still be picked. */
const SUNK_M = 0.15;

export class Tableau {
  readonly standings: ReadonlyMap<number, Standing>;
  /** Those near the camera that nobody holds. */
  readonly nearby: readonly Standing[];
  readonly #origin: number;
  readonly #solids: ReadonlyMap<number, SolidBlock>;

  constructor(
    standings: ReadonlyMap<number, Standing>,
    origin: number,
    [xM, yM, zM]: Vec3,
    solids: ReadonlyMap<number, SolidBlock>,
  ) {
    this.standings = standings;
    this.nearby = [...standings.values()].filter(({ shown, bearer, frame: { origin: at } }) => {
      const squared = (at[0] - xM) ** 2 + (at[1] - yM) ** 2 + (at[2] - zM) ** 2;
      return bearer === shown.placed.guid && squared < PLATE_REACH_M ** 2;
    });
    this.#origin = origin;
    this.#solids = solids;
  }

  find(guid: number | undefined): Standing | undefined {
    return guid === undefined ? undefined : this.standings.get(guid);
  }

  /** With the solid parts of doors and other things. Creatures never stop the camera. */
  barriers(except?: Standing): Barriers {
    const fixtures = this.nearby
      .filter((each) => each.shown.placed.role === 'object' && each !== except)
      .flatMap(({ figure, frame }) => figure?.obstacles(frame) ?? []);
    return new Barriers(this.#origin, this.#solids, fixtures);
  }

  pick({ view, eye, outlook }: Viewpoint, xShare: number, yShare: number, past?: number) {
    const candidates = [...this.standings.values()].filter(
      ({ gate, bearer }) =>
        gate === 'drawn' && bearer !== past && this.find(bearer)?.shown.placed.selectable,
    );
    return pick(candidates, view, [xShare, yShare], (standing, point) => {
      const { clearM, lengthM } = this.barriers(standing).trace(eye, point, 0);
      return clearM >= lengthM - SUNK_M && outlook.exposes(standing, point);
    });
  }
}
