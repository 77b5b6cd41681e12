// What stands round the outfitter and in the meadow. The ground between the lairs is kept clear.

import { OUTFITTERS_STALL, TENT, THISTLES, TOADSTOOLS } from '../models/outing.ts';
import { FLOWERS, HAYSTACK, PLANTS, ROCKS } from '../models/plants.ts';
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
    place(CRATES, ofMeadow([7, -24]), 200),
    place(TORCH, ofMeadow([9, -30.5])),
    place(HAYSTACK, ofMeadow([16, -35])),

    ...[-75, -38, 0, 38, 75].map((deg) => place(ROCKS.boulder, around(chest.at, deg, 4.5), deg)),
    ...[-55, -18, 20, 58].map((deg) => place(PLANTS.fern, around(chest.at, deg, 2.6), deg)),
    ...homes('puffcap').flatMap((at) => ring([TOADSTOOLS.small], at, 4, [2, 4])),
    ...homes('thistlehog').flatMap((at) => ring([THISTLES], at, 6, [2, 6])),
    ...[-100, -62, -30, 35, 70, 112].map((deg) =>
      place(TOADSTOOLS.giant, around(MEADOW.middle, deg, 30), deg * 3),
    ),
    ...ring([daisies, THISTLES, poppies, lupins], MEADOW.middle, 44, [6, 44]),
    ...ring([birch, oak, cherry, elm, birch, maple], MEADOW.middle, 30, [50, 64]),
    ...ring([PLANTS.bush, PLANTS.heather, PLANTS.gorse], MEADOW.middle, 24, [46, 52]),
  ];
}
