// Larkhaven. The high street runs north from the gate to the plaza, where the other street crosses.

import { BEDS, FENCE, FENCE_LENGTH_M, VEGETABLES } from '../models/garden.ts';
import { HOUSES } from '../models/house.ts';
import { FLOWERS, PLANTS } from '../models/plants.ts';
import { FOUNTAIN, PLAZA, STALLS, STREET, STREET_LENGTH_M } from '../models/plaza.ts';
import {
  BARRELS,
  BENCH,
  BUNTING,
  CART,
  CRATES,
  GATEPOST,
  LAMP,
  NOTICEBOARD,
} from '../models/props.ts';
import { CLOCK_TOWER } from '../models/towers.ts';
import { TREES } from '../models/trees.ts';
import type { Design } from '../mesh/mesh.ts';
import { around, PLAZA_MIDDLE as MIDDLE, type Point } from '../site.ts';
import { home, place, type Placement } from './furnishings.ts';

const [NORTH, EAST, SOUTH, WEST] = [0, 90, 180, 270];

const { apothecary, bakery, bothy, chandlery, cottage, croft, manse, weavers } = HOUSES;

/** On a bearing from the fountain, and facing it. */
function onPlaza(model: Design, bearingDeg: number, reachM: number): Placement {
  return place(model, around(MIDDLE, bearingDeg, reachM), bearingDeg + 180);
}

/** Pieces laid end to end from a point. */
function row(
  model: Design,
  from: Point,
  bearingDeg: number,
  count: number,
  stepM: number,
  turnDeg = 0,
): Placement[] {
  return Array.from({ length: count }, (_, n) =>
    place(model, around(from, bearingDeg, (n + 0.5) * stepM), bearingDeg + turnDeg),
  );
}

function fence(from: Point, bearingDeg: number, count: number): Placement[] {
  return row(FENCE, from, bearingDeg, count, FENCE_LENGTH_M, 90);
}

function scattered(model: Design, ...points: Point[]): Placement[] {
  return points.map((point) => place(model, point, point[0] * 37 + point[1] * 11));
}

function paving(): Placement[] {
  return [
    place(PLAZA, MIDDLE),
    ...row(STREET, around(MIDDLE, SOUTH, 18), SOUTH, 4, STREET_LENGTH_M),
    ...[EAST, WEST].flatMap((way) => row(STREET, around(MIDDLE, way, 18), way, 3, STREET_LENGTH_M)),
  ];
}

function plaza(): Placement[] {
  const houses = [
    [apothecary, 27],
    [weavers, 53],
    [chandlery, 121],
    [manse, 147],
    [weavers, 213],
    [bakery, 239],
  ] as const;
  return [
    place(FOUNTAIN, MIDDLE),
    onPlaza(CLOCK_TOWER, NORTH, 22.2),
    ...houses.map(([model, bearing]) => ({ ...onPlaza(model, bearing, 19.2), isHouse: true })),
    onPlaza(STALLS.fruit, 38, 14),
    onPlaza(STALLS.bread, 58, 14),
    onPlaza(STALLS.greens, 134, 14),
    onPlaza(STALLS.wool, 226, 14),
    onPlaza(CRATES, 48, 15.6),
    onPlaza(BARRELS, 145, 14.6),
    onPlaza(CRATES, 238, 14.8),
    onPlaza(BARRELS, 298, 18.4),
    onPlaza(NOTICEBOARD, 345, 18),
    ...[305, 325].map((bearing) => onPlaza(BENCH, bearing, 17.8)),
    ...[20, 72, 108, 162, 198, 252, 288, 340].map((bearing) => onPlaza(LAMP, bearing, 15.8)),
    onPlaza(TREES.cherry, 346, 24),
    onPlaza(TREES.birch, 14, 25),
    onPlaza(TREES.maple, 70, 22),
    onPlaza(TREES.cherry, 291, 21.5),
  ];
}

function highStreet(): Placement[] {
  return [
    ...scattered(LAMP, [91, 33], [101, 33]),
    ...[90.8, 101.2].map((x) => place(GATEPOST, [x, 6])),
    place(BUNTING, [96, 38.5]),
    place(BUNTING, [96, 50]),
    home(chandlery, [89.5, 43.5], EAST),
    home(bakery, [102.5, 43], WEST),
    home(cottage, [84, 33], 125),
    home(croft, [108, 33], 235),
    place(BARRELS, [90.6, 47.6], EAST),
    place(CRATES, [101.8, 47.4], WEST),
    ...fence([101.4, 12], NORTH, 5),
    ...fence([90.6, 12], WEST, 5),
    ...fence([101.4, 12], EAST, 5),
    place(BEDS.warm, [87.5, 12.7]),
    ...[22, 25.2].map((y) => place(BEDS.cool, [100.8, y], EAST)),
    place(PLANTS.bush, [104, 37.5]),
    place(BEDS.cool, [89.5, 30.5], 125),
    place(BEDS.warm, [102.8, 30], 55),
    place(VEGETABLES, [82.5, 23.5], EAST),
    place(CART, [78, 17], 300),
    ...scattered(TREES.cherry, [88, 37.6], [119, 9]),
    ...scattered(TREES.birch, [134, 20], [77, 24]),
  ];
}

function sideStreets(): Placement[] {
  return [
    home(bakery, [123.5, 78], SOUTH),
    home(cottage, [149, 81], SOUTH),
    home(croft, [126, 65.5], NORTH),
    home(bothy, [137, 65], NORTH),
    home(bothy, [56, 79], SOUTH),
    home(apothecary, [67.5, 66], NORTH),
    home(croft, [57, 65.5], NORTH),
    home(cottage, [41, 62], 10),
    place(BUNTING, [119, 72], EAST),
    place(BUNTING, [73, 72], EAST),
    ...scattered(LAMP, [128.4, 77], [143, 67], [61.5, 77], [49, 67]),
    ...[
      [151, 66.8],
      [151, 77.2],
      [41, 66.8],
      [41, 77.2],
    ].map(([x = 0, y = 0]) => place(GATEPOST, [x, y])),
    ...fence([140, 77.2], EAST, 2),
    ...fence([42, 77.2], EAST, 3),
    place(BEDS.warm, [143, 78.4]),
    place(BEDS.cool, [46.5, 78.4]),
    place(BEDS.warm, [131.6, 66.4]),
    place(BEDS.cool, [62.6, 66.4]),
    place(VEGETABLES, [46, 84]),
    place(VEGETABLES, [146, 60]),
    place(CART, [139.8, 81], 170),
  ];
}

function greenery(): Placement[] {
  return [
    ...scattered(
      TREES.oak,
      [70, 44],
      [124, 44],
      [78, 104],
      [124, 100],
      [52, 98],
      [150, 44],
      [62, 14],
    ),
    ...scattered(
      TREES.elm,
      [58, 48],
      [136, 50],
      [108, 110],
      [140, 96],
      [64, 96],
      [132, 8],
      [36, 44],
    ),
    ...scattered(
      TREES.poplar,
      [73, 36],
      [119, 35],
      [88, 108],
      [103, 106],
      [156, 64],
      [156, 86],
      [35, 82],
      [104, -6],
      [88, -14],
      [104, -22],
    ),
    ...scattered(TREES.maple, [128, 28], [50, 30], [94, 124]),
    ...scattered(TREES.cherry, [66, 28], [142, 24], [118, 118], [68, 118], [118, -3]),
    ...scattered(
      PLANTS.bush,
      [79, 28],
      [113.5, 30],
      [103.5, 14],
      [81.5, 14],
      [121, 58],
      [72, 57],
      [144, 86],
      [50, 58],
      [100.5, 96],
      [91, 97],
    ),
    ...scattered(
      FLOWERS.daisies,
      [87.5, 21.5],
      [110, 13.5],
      [86, 27],
      [106, 27],
      [74, 18],
      [120, 26],
      [146, 54],
      [105, 9],
    ),
    ...scattered(
      FLOWERS.poppies,
      [114, 14],
      [86, 24],
      [80, 16],
      [118, 28],
      [70, 10],
      [103, 2],
      [44, 52],
    ),
  ];
}

export function townPlan(): Placement[] {
  return [...paving(), ...plaza(), ...highStreet(), ...sideStreets(), ...greenery()];
}
