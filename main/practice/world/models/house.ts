// Timber-framed houses. The origin is on the ground at the middle of the front wall, which faces
// north, so a house is placed by its door.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import { DOORS, MASONRY, PLASTER, ROOFING, WINDOW } from '../art/building.ts';
import { plain } from '../art/swatches.ts';
import { TALL_STOREY_M } from '../dwellings.ts';
import { without } from '../mesh/clipping.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { beam, box, cuboid, draw, oblong, panel, prism } from '../mesh/shapes.ts';
import { itemAt } from '../random.ts';
import { doorOutline, facade, gable, PORCH_M, TIMBER, upright, type Trim } from './facade.ts';
import { chimney, gabledRoof } from './roof.ts';

export interface House extends Trim {
  readonly widthM: number;
  readonly depthM: number;
  readonly storeys: number;
  readonly roofing: keyof typeof ROOFING;
  readonly gableToStreet?: boolean;
  readonly stoneBelow?: boolean;
  /** A shell for rooms, with an open doorway and taller storeys. */
  readonly isHollow?: boolean;
  /** Where along the front slope they stand. */
  readonly dormersM?: readonly number[];
}

const STOREY_M = 2.8;
/** How far each floor juts out over the one below. */
const JETTY_M = 0.3;
const FOOTING_M = 1;
/** A body meets the shell only while it touches the doorway, so the shell is open no deeper. */
const RECESS_M = 1.1;

function storeyOf({ isHollow }: House): number {
  return isHollow ? TALL_STOREY_M : STOREY_M;
}

/** A storey's collision, with a way in at the middle of its north side. */
function piercedBlock(middle: Mesh, [widthM, depthM, heightM]: Vec3): void {
  const front = upright(oblong(0, -FOOTING_M, widthM, heightM), depthM / 2);
  for (const piece of without(front, doorOutline(depthM / 2))) {
    middle.solid(prism(piece, [0, -RECESS_M, 0]));
  }
  middle.solid(cuboid([0, -RECESS_M / 2, -FOOTING_M], [widthM, depthM - RECESS_M, heightM]));
}

/** The timber between two storeys. Its middle is left out, where it would cross a stairwell. */
function girdle(level: Mesh, widthM: number, depthM: number): void {
  const sides = cuboid([0, 0, -0.12], [widthM + 0.18, depthM + 0.18, 0.3]);
  const well = itemAt(cuboid([0, 0, 0], [widthM - 3 * JETTY_M, depthM - 3 * JETTY_M, 1]), 4);
  draw(
    level,
    [...sides.slice(0, 4), ...sides.slice(4).flatMap((cap) => without(cap, well))],
    TIMBER,
  );
}

function roofOver(
  mesh: Mesh,
  house: House,
  lengthM: number,
  spanM: number,
  riseM: number,
  scale = 1,
): void {
  const isThatch = house.roofing === 'thatch';
  const isSnowy = house.roofing === 'snow';
  gabledRoof(mesh, {
    lengthM,
    spanM,
    riseM,
    overhangM: 0.65 * scale,
    thicknessM: (isThatch || isSnowy ? 0.55 : 0.3) * scale,
    covering: ROOFING[house.roofing],
    edge: isThatch ? plain('straw', 0.36) : isSnowy ? plain('white', 0.6) : TIMBER,
  });
}

function dormer(mesh: Mesh, house: House): void {
  box(mesh, [0, -1.1, 0], [1.5, 2.2, 1.5], plain('white', 0.42));
  panel(
    mesh,
    [
      [-0.75, 1.5],
      [0.75, 1.5],
      [0, 2.3],
    ],
    0,
    house.plaster,
  );
  panel(mesh, oblong(0, 0.55, 0.9, 1), 0.04, WINDOW);
  roofOver(mesh.at([0, -1.1, 1.5], 90), house, 2.2, 1.5, 0.8, 0.5);
}

function addStorey(middle: Mesh, house: House, floor: number): void {
  const [widthM, depthM] = [house.widthM + 2 * floor * JETTY_M, house.depthM + 2 * floor * JETTY_M];
  const heightM = storeyOf(house);
  const level = middle.at([0, 0, floor * heightM]);
  const door = floor > 0 ? 'none' : house.isHollow ? 'open' : 'painted';
  const isStone = floor === 0 && house.stoneBelow === true;
  for (const side of [0, 1, 2, 3]) {
    const [lengthM, outM] = side % 2 ? [depthM, widthM / 2] : [widthM, depthM / 2];
    const wall = level.at([0, 0, 0], side * 90).at([0, outM, 0]);
    const isFront = side === 0;
    facade(
      wall,
      lengthM,
      {
        heightM,
        isStone,
        door: isFront ? door : 'none',
        isShowy: isFront || (side % 2 === 1 && floor === 0 && !isStone),
      },
      house,
    );
    if (!isStone)
      beam(wall, [lengthM / 2 - 0.08, -0.08, 0], [lengthM / 2 - 0.08, -0.08, heightM], 0.3, TIMBER);
  }
  if (floor > 0) girdle(level, widthM, depthM);
  const baseM = floor === 0 ? -FOOTING_M : 0;
  const size: Vec3 = [widthM + 2 * PORCH_M, depthM + 2 * PORCH_M, heightM - baseM];
  if (door === 'open') piercedBlock(level, size);
  else level.solid(cuboid([0, 0, baseM], size));
}

function build(mesh: Mesh, house: House): void {
  const { storeys, gableToStreet, dormersM = [] } = house;
  const middle = mesh.at([0, -house.depthM / 2, 0]);
  const footing: Vec3 = [house.widthM + 0.18, house.depthM + 0.18, FOOTING_M + 0.55];
  if (!house.isHollow) box(middle, [0, 0, -FOOTING_M], footing, MASONRY);
  for (let floor = 0; floor < storeys; floor++) addStorey(middle, house, floor);

  const juttingM = 2 * (storeys - 1) * JETTY_M;
  const [widthM, depthM] = [house.widthM + juttingM, house.depthM + juttingM];
  const [lengthM, spanM] = gableToStreet ? [depthM, widthM] : [widthM, depthM];
  const riseM = spanM * 0.6;
  const loft = middle.at([0, 0, storeys * storeyOf(house)], gableToStreet ? 90 : 0);
  box(loft, [0, 0, -0.2], [lengthM + 0.14, spanM + 0.1, 0.24], TIMBER);
  roofOver(loft, house, lengthM, spanM, riseM);
  for (const end of [90, 270])
    gable(loft.at([0, 0, 0], end).at([0, lengthM / 2, 0]), spanM, riseM, house);
  for (const x of dormersM) dormer(loft.at([x, spanM / 2 - 0.45, 0.45]), house);
  chimney(loft.at([lengthM * 0.3, -spanM * 0.14, riseM * 0.5]), riseM * 0.5 + 1.1);
  const end: Vec3[] = [
    [-lengthM / 2, -spanM / 2, 0],
    [-lengthM / 2, spanM / 2, 0],
    [-lengthM / 2, 0, riseM],
  ];
  loft.solid(prism(end, [lengthM, 0, 0]));
}

export function house(plan: House): Design {
  return (mesh) => build(mesh, plan);
}

const { cream, butter, rose, sage } = PLASTER;
const RED = { door: DOORS.red, shutters: 'red', flowers: 'white' } as const;
const BLUE = { door: DOORS.blue, shutters: 'blue', flowers: 'red' } as const;
const TEAL = { door: DOORS.teal, shutters: 'teal', flowers: 'blossom' } as const;
export const TRIMS = { red: RED, blue: BLUE, teal: TEAL };

export const HOUSES = {
  cottage: house({
    widthM: 7.5,
    depthM: 5.5,
    storeys: 1,
    roofing: 'thatch',
    plaster: cream,
    ...BLUE,
  }),
  croft: house({
    widthM: 7,
    depthM: 5.8,
    storeys: 1,
    roofing: 'clay',
    plaster: butter,
    dormersM: [0],
    ...TEAL,
  }),
  bothy: house({
    widthM: 6,
    depthM: 7,
    storeys: 1,
    roofing: 'thatch',
    plaster: rose,
    gableToStreet: true,
    stoneBelow: true,
    ...RED,
  }),
  bakery: house({
    widthM: 6,
    depthM: 7,
    storeys: 2,
    roofing: 'clay',
    plaster: cream,
    gableToStreet: true,
    ...TEAL,
  }),
  chandlery: house({
    widthM: 6,
    depthM: 7,
    storeys: 2,
    roofing: 'slate',
    plaster: butter,
    gableToStreet: true,
    stoneBelow: true,
    ...RED,
  }),
  weavers: house({
    widthM: 7.2,
    depthM: 6,
    storeys: 2,
    roofing: 'clay',
    plaster: rose,
    stoneBelow: true,
    dormersM: [0],
    ...BLUE,
  }),
  apothecary: house({
    widthM: 5.6,
    depthM: 6.5,
    storeys: 3,
    roofing: 'copper',
    plaster: cream,
    gableToStreet: true,
    stoneBelow: true,
    ...RED,
  }),
  manse: house({
    widthM: 7.4,
    depthM: 6,
    storeys: 2,
    roofing: 'slate',
    plaster: sage,
    dormersM: [-1.7, 1.7],
    ...BLUE,
  }),
};
