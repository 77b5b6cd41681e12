// Timber-framed houses. The origin is on the ground at the middle of the front wall, which faces
// north, so a house is placed by its door.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import { DOORS, INN_SIGN, MASONRY, PLASTER, ROOFING, WINDOW } from '../art/building.ts';
import { plain } from '../art/swatches.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { beam, box, cuboid, oblong, panel, prism } from '../mesh/shapes.ts';
import { facade, gable, TIMBER, type Trim } from './facade.ts';
import { lantern } from './props.ts';
import { chimney, gabledRoof } from './roof.ts';

interface House extends Trim {
  readonly widthM: number;
  readonly depthM: number;
  readonly storeys: number;
  readonly roofing: keyof typeof ROOFING;
  readonly gableToStreet?: boolean;
  readonly stoneBelow?: boolean;
  /** Where along the front slope they stand. */
  readonly dormersM?: readonly number[];
}

const STOREY_M = 2.8;
/** How far each floor juts out over the one below. */
const JETTY_M = 0.3;
const FOOTING_M = 1;

function roofOver(
  mesh: Mesh,
  house: House,
  lengthM: number,
  spanM: number,
  riseM: number,
  scale = 1,
): void {
  const isThatch = house.roofing === 'thatch';
  gabledRoof(mesh, {
    lengthM,
    spanM,
    riseM,
    overhangM: 0.65 * scale,
    thicknessM: (isThatch ? 0.55 : 0.3) * scale,
    covering: ROOFING[house.roofing],
    edge: isThatch ? plain('straw', 0.36) : TIMBER,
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
  const level = middle.at([0, 0, floor * STOREY_M]);
  const isStone = floor === 0 && house.stoneBelow === true;
  for (const side of [0, 1, 2, 3]) {
    const [lengthM, outM] = side % 2 ? [depthM, widthM / 2] : [widthM, depthM / 2];
    const wall = level.at([0, 0, 0], side * 90).at([0, outM, 0]);
    const isFront = side === 0;
    facade(
      wall,
      lengthM,
      {
        heightM: STOREY_M,
        isStone,
        hasDoor: isFront && floor === 0,
        isShowy: isFront || (side % 2 === 1 && floor === 0 && !isStone),
      },
      house,
    );
    if (!isStone)
      beam(
        wall,
        [lengthM / 2 - 0.08, -0.08, 0],
        [lengthM / 2 - 0.08, -0.08, STOREY_M],
        0.3,
        TIMBER,
      );
  }
  if (floor > 0)
    box(middle, [0, 0, floor * STOREY_M - 0.12], [widthM + 0.18, depthM + 0.18, 0.3], TIMBER);
  const baseM = floor === 0 ? -FOOTING_M : 0;
  level.solid(cuboid([0, 0, baseM], [widthM + 0.2, depthM + 0.2, STOREY_M - baseM]));
}

function build(mesh: Mesh, house: House): void {
  const { storeys, gableToStreet, dormersM = [] } = house;
  const middle = mesh.at([0, -house.depthM / 2, 0]);
  box(
    middle,
    [0, 0, -FOOTING_M],
    [house.widthM + 0.18, house.depthM + 0.18, FOOTING_M + 0.55],
    MASONRY,
  );
  for (let floor = 0; floor < storeys; floor++) addStorey(middle, house, floor);

  const juttingM = 2 * (storeys - 1) * JETTY_M;
  const [widthM, depthM] = [house.widthM + juttingM, house.depthM + juttingM];
  const [lengthM, spanM] = gableToStreet ? [depthM, widthM] : [widthM, depthM];
  const riseM = spanM * 0.6;
  const loft = middle.at([0, 0, storeys * STOREY_M], gableToStreet ? 90 : 0);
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

function house(plan: House): Design {
  return (mesh) => build(mesh, plan);
}

const { cream, butter, rose, sage } = PLASTER;
const RED = { door: DOORS.red, shutters: 'red', flowers: 'white' } as const;
const BLUE = { door: DOORS.blue, shutters: 'blue', flowers: 'red' } as const;
const TEAL = { door: DOORS.teal, shutters: 'teal', flowers: 'blossom' } as const;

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

export const INN: Design = (mesh) => {
  build(mesh, {
    widthM: 13.6,
    depthM: 7.5,
    storeys: 2,
    roofing: 'clay',
    plaster: cream,
    stoneBelow: true,
    dormersM: [-4, 0, 4],
    ...TEAL,
  });
  const iron = plain('iron');
  beam(mesh, [1.05, 0.3, 4.3], [1.05, 2.3, 4.3], 0.07, iron);
  beam(mesh, [1.05, 0.3, 5.1], [1.05, 1.7, 4.3], 0.05, iron);
  for (const heading of [90, 270])
    panel(mesh.at([1.05, 1.5, 0], heading), oblong(0, 2.9, 1.35, 1.35), 0.02, INN_SIGN);
  lantern(mesh.at([-1.1, 0.25, 2]));
};
