// What stands round the outfitter and in the meadow. The ground between the lairs is kept clear.

import {
  FOOTSTONE,
  OUTFITTERS_STALL,
  SEEDING_THISTLES,
  standingStone,
  TENT,
  THISTLES,
  TOADSTOOLS,
} from '../models/outing.ts';
import { FLOWERS, HAYSTACK, PLANTS } from '../models/plants.ts';
import { BARRELS, CRATES, TORCH } from '../models/props.ts';
import { TREES } from '../models/trees.ts';
import { outdoorGate } from '../models/waypoints.ts';
import type { Design } from '../mesh/mesh.ts';
import { LAIRS, MEADOW, MEADOW_SPOTS, ofMeadow, TOWN_SPOTS, type Standing } from '../outing.ts';
import { hash, itemAt } from '../random.ts';
import { around, type Point } from '../site.ts';
import { place, type Placement } from './furnishings.ts';

const stand = (model: Design, { at, headingDeg }: Standing) => place(model, at, headingDeg);

/** Unevenly spaced, between two distances from a point. */
function ring(
  models: readonly Design[],
  middle: Point,
  count: number,
  [nearM, farM]: readonly [number, number],
): Placement[] {
  return Array.from({ length: count }, (_, n) => {
    const bearingDeg = ((n + hash(n, count)) * 360) / count;
    const reachM = nearM + (farM - nearM) * hash(n, count, 1);
    return place(itemAt(models, n), around(middle, bearingDeg, reachM), n * 77);
  });
}

/** It winds from the arrival, between the lairs, to the chest. */
function trail(): Placement[] {
  const [[x, fromY], [, toY]] = [MEADOW_SPOTS.arrival.at, MEADOW_SPOTS.chest.at];
  const count = 44;
  return Array.from({ length: count }, (_, n) => {
    const share = n / count;
    const swayM = Math.sin(share * 3 * Math.PI) * 3 + (hash(n, count) - 0.5) * 0.6;
    return place(FOOTSTONE, [x + swayM, fromY + (toY - fromY) * share], n * 131);
  });
}

/** Nothing grows at the arrival, in the warden's camp, or through the portal's paving. */
function isWild({ at: [x, y] }: Placement): boolean {
  const { arrival, warden, portal } = MEADOW_SPOTS;
  return [arrival, warden, portal].every(({ at }) => Math.hypot(x - at[0], y - at[1]) > 7);
}

export function outingPlan(): Placement[] {
  const { oak, birch, cherry, maple, elm } = TREES;
  const { poppies, daisies, lupins } = FLOWERS;
  const { chest, portal } = MEADOW_SPOTS;
  const homes = (kind: string) => LAIRS.filter(([name]) => name === kind).map(([, { at }]) => at);
  return [
    stand(OUTFITTERS_STALL, TOWN_SPOTS.stall),
    stand(outdoorGate('meadow', 'blossom'), TOWN_SPOTS.portal),
    stand(outdoorGate('larkhaven', 'teal'), portal),

    place(TENT, ofMeadow([9.5, -26]), 220),
    place(BARRELS, ofMeadow([11.5, -29]), 250),
    place(CRATES, ofMeadow([13.2, -27]), 200),
    place(TORCH, ofMeadow([9, -30.5])),
    place(HAYSTACK, ofMeadow([16, -35])),

    ...trail(),
    ...[2.4, 3.6, 4.8, 3.8, 2.2].map((heightM, n) => {
      const deg = (n - 2) * 38;
      return place(standingStone(heightM), around(chest.at, deg, 4.5), deg + 180);
    }),
    ...[-55, -18, 20, 58].map((deg) => place(PLANTS.fern, around(chest.at, deg, 2.6), deg)),
    ...homes('puffcap').flatMap((at) => ring([TOADSTOOLS.small], at, 4, [2, 4])),
    ...homes('thistlehog').flatMap((at) => ring([THISTLES], at, 6, [2, 6])),
    ...[-100, -62, -30, 35, 70, 112].map((deg) =>
      place(TOADSTOOLS.giant, around(MEADOW.middle, deg, 30), deg * 3),
    ),
    ...[-24, -8, 8, 24].map((north, n) =>
      place(SEEDING_THISTLES, ofMeadow([n % 2 ? 6 : -4, north])),
    ),
    ...ring([daisies, THISTLES, poppies, lupins], MEADOW.middle, 100, [6, 46]).filter(isWild),
    ...ring([birch, oak, cherry, elm, birch, maple], MEADOW.middle, 30, [50, 60]),
    ...ring([oak, elm, oak, maple, elm], MEADOW.middle, 34, [63, 74]),
    ...ring([PLANTS.bush, PLANTS.heather, PLANTS.gorse], MEADOW.middle, 24, [46, 52]),
  ];
}
