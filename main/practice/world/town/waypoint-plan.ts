// What stands round the things that servers place: portals, lifestones and targets.

import { FIRING_POINTS, RANGE_LENGTH_M } from '../creatures.ts';
import { PLANTS } from '../models/plants.ts';
import { TORCH } from '../models/props.ts';
import { BUTT, FIRING_STEP, FLAGPOLE } from '../models/range.ts';
import { LIFESTONE_COURT, TOWN_GATE } from '../models/waypoints.ts';
import { around } from '../site.ts';
import { TOWNS } from '../waypoints.ts';
import { place, type Placement } from './furnishings.ts';

const [EAST, WEST] = [90, 270];

export function waypointPlan(): Placement[] {
  const { portal, lifestone } = TOWNS.larkhaven;
  const { archer, caster } = FIRING_POINTS;
  const ferns = [
    ...[20, 55, 125, 160].map((deg) => around(portal.at, deg, 3.9)),
    ...[170, 215, 250, 290, 325, 10].map((deg) => around(lifestone.at, deg, 3.8)),
  ];
  return [
    ...Object.values(TOWNS).flatMap((town) => [
      place(TOWN_GATE, town.portal.at, town.portal.headingDeg),
      place(LIFESTONE_COURT, town.lifestone.at),
    ]),
    ...ferns.map((at, n) => place(PLANTS.fern, at, n * 50)),
    ...[archer, caster].flatMap((at) => [
      place(FIRING_STEP, at, EAST),
      place(BUTT, around(at, EAST, RANGE_LENGTH_M + 2), WEST),
    ]),
    ...[-3.2, 2.5, 8.2].map((northM) =>
      place(TORCH, around(around(caster, 0, northM), EAST, RANGE_LENGTH_M - 1)),
    ),
    ...[3, RANGE_LENGTH_M - 4].flatMap((downM) =>
      [around(archer, 0, 3), around(caster, 180, 3)].map((at) =>
        place(FLAGPOLE, around(at, EAST, downM), 70),
      ),
    ),
  ];
}
