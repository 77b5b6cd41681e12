// What stands at the ends of the roads.

import { CLEARINGS, RAVINE } from '../island/geography.ts';
import { BRIDGE, BROOK } from '../models/bridge.ts';
import { HOUSES } from '../models/house.ts';
import { FLOWERS, HAYSTACK, PLANTS, ROCKS } from '../models/plants.ts';
import { BARRELS, BENCH, CART, CRATES, LAMP, SIGNPOST } from '../models/props.ts';
import { LIGHTHOUSE, WINDMILL } from '../models/towers.ts';
import { TREES } from '../models/trees.ts';
import { BOAT, GREAT_OAK, JETTY, STONE_CIRCLE } from '../models/waysides.ts';
import { around } from '../site.ts';
import { home, place, type Placement } from './furnishings.ts';

export function landmarkPlan(): Placement[] {
  const { windmill, lighthouse, stones, oak } = CLEARINGS;
  return [
    place(WINDMILL, windmill.at, 165),
    home(HOUSES.cottage, around(windmill.at, 250, 15), 100),
    place(CART, around(windmill.at, 120, 10), 200),
    place(CRATES, around(windmill.at, 195, 6), 190),
    place(HAYSTACK, around(windmill.at, 80, 14)),
    place(HAYSTACK, around(windmill.at, 62, 17)),

    place(LIGHTHOUSE, around(lighthouse.at, 135, 9), 315),
    home(HOUSES.bothy, around(lighthouse.at, 40, 8), 225),
    place(BARRELS, around(lighthouse.at, 85, 8), 250),
    place(BENCH, around(lighthouse.at, 215, 12), 215),

    place(STONE_CIRCLE, stones.at),
    ...[20, 95, 150, 230, 300].map((deg) => place(PLANTS.heather, around(stones.at, deg, 15), deg)),
    ...[60, 200, 270].map((deg) => place(FLOWERS.lupins, around(stones.at, deg, 12), deg)),

    place(GREAT_OAK, oak.at),
    place(BENCH, around(oak.at, 20, 3.4), 20),
    ...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((n) =>
      place(FLOWERS.poppies, around(oak.at, n * 61, 9 + n), n * 40),
    ),

    place(BRIDGE, RAVINE.crossing),
    place(BROOK, RAVINE.crossing),
    ...[-40, -22, -9, 11, 27, 46].map((x, n) =>
      place(PLANTS.reeds, [96 + x, n % 2 ? -93.6 : -98.4], x * 20),
    ),
    ...[-30, -15, 19, 38].map((x, n) => place(ROCKS.boulder, [96 + x, n % 2 ? -100 : -92], x * 20)),

    ...[0, 1, 2, 3, 4].map((n) =>
      place(TREES.pine, around([180, -36], n * 80, 4 + n * 1.5), n * 50),
    ),
    ...[-62, -50, -22, -9].map((y) => place(ROCKS.boulder, [143, y], y * 20)),

    place(JETTY, [264, 72], 90),
    place(BOAT, [292, 76.5], 80),
    place(BOAT, [310, 48], 30),
    place(CRATES, [258, 77], 100),
    place(BARRELS, [259, 67.5], 70),
    place(LAMP, [244, 76]),
    place(ROCKS.boulder, [262, 96]),
    home(HOUSES.bothy, [250, 60], 20),

    place(SIGNPOST, [221, 77.5], 0),
    place(SIGNPOST, [-42.5, 192], 315),
  ];
}
