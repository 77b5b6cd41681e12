// The houses that can be entered, and what is in them.

import { INN_SIGN, PLASTER } from '../art/building.ts';
import { plain } from '../art/swatches.ts';
import { ADDRESSES, type Address } from '../dwellings.ts';
import { houseRooms, OUTER_WALL_M, type Floorplan } from '../interiors/house-rooms.ts';
import { piece, type Room } from '../interiors/room.ts';
import type { Design } from '../mesh/mesh.ts';
import { swaying } from '../mesh/parts.ts';
import { beam, oblong, panel } from '../mesh/shapes.ts';
import {
  BEDSTEADS,
  BOOKCASE,
  CASKS,
  CHANDELIER,
  CHEST,
  COUNTER,
  DRESSER,
  HEARTH,
  LONG_TABLE,
  ROUND_TABLE,
  RUGS,
  SACKS,
  SCONCE,
} from '../models/furniture.ts';
import { house, TRIMS, type House } from '../models/house.ts';
import { BARRELS, CRATES, litLantern } from '../models/props.ts';

export interface Dwelling {
  readonly address: Address;
  readonly shell: Design;
  readonly rooms: readonly Room[];
}

const [EAST, SOUTH, WEST] = [90, 180, 270];
const CEILING_M = 2.78;

/** Where furniture backs on to each wall. */
function wallsOf(widthM: number, depthM: number) {
  const inM = OUTER_WALL_M + 0.02;
  return { west: inM - widthM / 2, east: widthM / 2 - inM, front: -inM, back: inM - depthM };
}

function tavern(): Floorplan {
  const [widthM, depthM] = [12.4, 8.4];
  const { west, east, front, back } = wallsOf(widthM, depthM);
  const bedroom = (side: number, colour: keyof typeof RUGS) => [
    piece(BEDSTEADS[colour], [side * east, -1.5, 0], -side * EAST),
    piece(CHEST, [side * east, -3.3, 0], -side * EAST),
    piece(RUGS[colour], [side * 2.2, -2.4, 0]),
    piece(SCONCE, [side * 0.22, -2.4, 1.8], side * EAST),
  ];
  return {
    widthM,
    depthM,
    hall: [
      piece(HEARTH, [west, -3, 0], EAST),
      piece(RUGS.red, [-3.4, -3, 0]),
      piece(ROUND_TABLE, [-2.7, -1.7, 0], SOUTH),
      piece(LONG_TABLE, [3.7, -1.6, 0]),
      piece(COUNTER, [4.1, -5, 0]),
      piece(BARRELS, [-1.6, -5.8, 0]),
      piece(CHANDELIER, [-2.2, -3.4, CEILING_M]),
      piece(CHANDELIER, [2.9, -3.4, CEILING_M]),
    ],
    nook: [piece(DRESSER, [2.9, back, 0]), piece(CASKS, [4.75, back, 0])],
    upstairs: [piece(CHEST, [west, -5.5, 0], EAST), piece(SCONCE, [0, -4.67, 1.9], SOUTH)],
    bedrooms: [bedroom(-1, 'blue'), bedroom(1, 'green')],
    cellar: [
      ...[-4.4, -2.4, -0.4, 1.6].map((x) => piece(CASKS, [x, front, 0], SOUTH)),
      piece(DRESSER, [east, -3.2, 0], WEST),
      piece(CRATES, [4.5, -5.6, 0]),
      piece(BARRELS, [1.8, -5.7, 0]),
      piece(SACKS, [4.7, -1.3, 0], SOUTH),
      piece(CHANDELIER, [0.7, -3.4, CEILING_M]),
    ],
  };
}

function cottage(colour: keyof typeof RUGS, shelves: Design): Floorplan {
  const [widthM, depthM] = [9, 7.6];
  const { west, east, front } = wallsOf(widthM, depthM);
  const lamp = piece(CHANDELIER, [0.8, -3, CEILING_M]);
  return {
    widthM,
    depthM,
    hall: [
      piece(HEARTH, [west, -2.4, 0], EAST),
      piece(RUGS[colour], [-1.7, -2.6, 0]),
      piece(ROUND_TABLE, [2.5, -1.7, 0], SOUTH),
      piece(shelves, [east, -4.2, 0], WEST),
      lamp,
    ],
    nook: [],
    upstairs: [
      piece(BEDSTEADS[colour], [west, -1.6, 0], EAST),
      piece(CHEST, [west, -3.2, 0], EAST),
      piece(RUGS[colour], [0.4, -2.8, 0], EAST),
      ...[-1.6, -3.5].map((y) => piece(shelves, [east, y, 0], WEST)),
      lamp,
    ],
    cellar: [
      piece(CASKS, [-1.5, front, 0], SOUTH),
      piece(CRATES, [2.8, -1.1, 0]),
      piece(SACKS, [3.1, -4.6, 0]),
      lamp,
    ],
  };
}

const BOARD: Design = (mesh) => {
  for (const heading of [EAST, WEST])
    panel(mesh.at([0, 0, 0], heading), oblong(0, -1.4, 1.35, 1.35), 0.02, INN_SIGN);
};

const SIGNBOARD: Design = (mesh) => {
  const iron = plain('iron');
  beam(mesh, [1.3, 0.3, 4.5], [1.3, 2.3, 4.5], 0.07, iron);
  beam(mesh, [1.3, 0.3, 5.3], [1.3, 1.7, 4.5], 0.05, iron);
  mesh.at([1.3, 1.5, 4.5]).annex((hinge) => hinge.part(BOARD, swaying(3.2, [0, 7, 0])));
};

type Looks = Omit<House, 'widthM' | 'depthM' | 'storeys'>;

function dwelling(address: Address, plan: Floorplan, looks: Looks, extras?: Design): Dwelling {
  const { widthM, depthM } = plan;
  const shell: Design = (mesh) => {
    house({ ...looks, widthM, depthM, storeys: 2, stoneBelow: true, isHollow: true })(mesh);
    mesh.at([-1.3, 0.3, 2.3]).annex(litLantern);
    extras?.(mesh);
  };
  return { address, shell, rooms: houseRooms(plan) };
}

/** Those that share a landblock come in the order of their cells. */
export function homes(): Dwelling[] {
  const { inn, weaver, scholar, lodge } = ADDRESSES;
  const { cream, rose, sage, butter } = PLASTER;
  const { red, blue, teal } = TRIMS;
  return [
    dwelling(
      inn,
      tavern(),
      { roofing: 'clay', plaster: cream, dormersM: [-3.8, 0, 3.8], ...teal },
      SIGNBOARD,
    ),
    dwelling(weaver, cottage('red', DRESSER), { roofing: 'thatch', plaster: rose, ...red }),
    dwelling(scholar, cottage('green', BOOKCASE), {
      roofing: 'slate',
      plaster: sage,
      dormersM: [-2, 2],
      ...blue,
    }),
    dwelling(lodge, tavern(), { roofing: 'snow', plaster: butter, gableToStreet: true, ...red }),
  ];
}
