// The far towns. Each is a ring of houses round a plaza, with a street in from where people arrive.

import type { Design } from '../mesh/mesh.ts';
import {
  CHALETS,
  DOMED_HOUSES,
  LANTERN_TREE,
  WATCHTOWER,
  PALACE,
  PALM,
  POOL,
  SNOWMAN,
  SNOWY_FIR,
} from '../models/far-lands.ts';
import { PLAZA, STALLS, STREET, STREET_LENGTH_M } from '../models/plaza.ts';
import { BARRELS, BENCH, BUNTING, CRATES, LAMP } from '../models/props.ts';
import { BRAZIER } from '../models/relics.ts';
import { itemAt } from '../random.ts';
import { around, FAR_TOWNS, fromTown, type FarTown } from '../site.ts';
import { place, type Placement } from './furnishings.ts';

/** Places things round a town's middle, on bearings from the street that leads in. */
function surveyor(town: FarTown, streetDeg: number) {
  const middle = fromTown(town, town.middle);
  const facing = (model: Design, turnDeg: number, reachM: number) =>
    place(model, around(middle, streetDeg + turnDeg, reachM), streetDeg + turnDeg + 180);
  const paired = (model: Design, turnDeg: number, reachM: number) => [
    facing(model, turnDeg, reachM),
    facing(model, -turnDeg, reachM),
  ];
  return {
    facing,
    paired,
    paving: (lengths: number) => [
      facing(PLAZA, 0, 0),
      ...Array.from({ length: lengths }, (_, n) =>
        facing(STREET, 0, 18 + (n + 0.5) * STREET_LENGTH_M),
      ),
    ],
    houses: (designs: readonly Design[], turnsDeg: readonly number[], reachM: number) =>
      turnsDeg
        .flatMap((turnDeg) => [turnDeg, -turnDeg])
        .map((turnDeg, n) => ({ ...facing(itemAt(designs, n), turnDeg, reachM), isHouse: true })),
  };
}

function saffronWells(): Placement[] {
  const { facing, paired, paving, houses } = surveyor(FAR_TOWNS.sand, 0);
  return [
    ...paving(2),
    facing(POOL, 0, 0),
    facing(PALM, 0, 0),
    facing(PALACE, 180, 21),
    ...paired(WATCHTOWER, 155, 24),
    ...houses(DOMED_HOUSES, [32, 62, 94, 126], 20),
    ...houses(DOMED_HOUSES, [47, 78, 110], 34),
    ...[STALLS.fruit, STALLS.wool, STALLS.bread].map((stall, n) => facing(stall, 60 + n * 110, 14)),
    ...paired(CRATES, 78, 17),
    ...paired(BARRELS, 110, 17),
    ...paired(BRAZIER, 168, 18),
    facing(BUNTING, 0, 24),
    ...[47, 78, 110, 142].flatMap((turnDeg) => paired(PALM, turnDeg, 21)),
    ...[
      [14, 29],
      [11, 36],
      [30, 44],
      [160, 42],
    ].flatMap(([turnDeg = 0, reachM = 0]) => paired(PALM, turnDeg, reachM)),
  ];
}

function winterholm(): Placement[] {
  const { facing, paired, paving, houses } = surveyor(FAR_TOWNS.snow, 270);
  return [
    ...paving(1),
    facing(LANTERN_TREE, 0, 0),
    ...houses(CHALETS, [36, 68, 100, 132], 20),
    ...[45, 135].flatMap((turnDeg) => [
      ...paired(BRAZIER, turnDeg, 9),
      ...paired(BENCH, turnDeg, 11.5),
    ]),
    ...[16, 84, 158].flatMap((turnDeg) => paired(LAMP, turnDeg, 17.5)),
    facing(STALLS.bread, 110, 14),
    ...paired(BARRELS, 52, 18.5),
    facing(SNOWMAN, 15, 25),
    facing(SNOWMAN, -20, 21),
    facing(BUNTING, 0, 21),
    ...[26, 52, 84, 116, 150].flatMap((turnDeg) => paired(SNOWY_FIR, turnDeg, 31)),
    ...[42, 68, 100, 134, 168].flatMap((turnDeg) => paired(SNOWY_FIR, turnDeg, 39)),
  ];
}

export function farTownPlans(): Placement[] {
  return [...saffronWells(), ...winterholm()];
}
