// The kinds of room that corridors join. Each keeps clear the ways in from north, east, south and west.

import { composeFrames, type Vec3 } from '../../../../shared/space/frame.ts';
import { FLAGSTONES, STARRY, STONEWORK } from '../art/indoors.ts';
import { plain } from '../art/swatches.ts';
import { frameAt, piece, type Piece, type Room } from '../interiors/room.ts';
import { lathe } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { BANNERS, SCONCE } from '../models/furniture.ts';
import { BRAZIER, column, LODESTAR, STATUE } from '../models/relics.ts';
import { hubGate } from '../models/waypoints.ts';
import { itemAt } from '../random.ts';
import { around } from '../site.ts';
import { HUB_REACH_M, NICHE_PORTAL_M, TOWN_NAMES, TOWNS } from '../waypoints.ts';
import { dome, surround, vault, type Stonework } from './vaults.ts';

export const STONES = {
  honey: {
    floor: FLAGSTONES.honey,
    wall: STONEWORK.honey,
    ceiling: STARRY,
    trim: plain('stone', 0.72),
  },
  mossy: {
    floor: FLAGSTONES.mossy,
    wall: STONEWORK.mossy,
    ceiling: STONEWORK.brick,
    trim: plain('stone', 0.42),
  },
  dusky: {
    floor: FLAGSTONES.dusky,
    wall: STONEWORK.dusky,
    ceiling: STONEWORK.dusky,
    trim: plain('rock', 0.4),
  },
} as const satisfies Record<string, Stonework>;

export interface Chamber {
  /** Round its own middle. */
  readonly rooms: readonly Room[];
  /** From its middle to its east and north walls. */
  readonly reachM: readonly [east: number, north: number];
  readonly stone: Stonework;
  /** Corridors narrow to a doorway where they meet it. */
  readonly hasDoorways: boolean;
}

export const BAY_M = 4;
const HALL = { widthM: 11, wallM: 4.2, crownM: 7 };

/** On each of some bearings from the middle, and facing it. */
export function ring(
  model: Design,
  bearingsDeg: readonly number[],
  reachM: number,
  z = 0,
): Piece[] {
  return bearingsDeg.map((deg) => piece(model, [...around([0, 0], deg, reachM), z], deg + 180));
}

export const DIAGONALS = [45, 135, 225, 315];
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((n) => 22.5 + n * 45);

export function crossing(stone: Stonework): Chamber {
  const shape = dome({ sides: 4, reachM: 2.8, wallM: 4.6, crownM: 5.6 }, stone);
  const furniture = ring(SCONCE, [45, 225], 3.6, 2.3);
  return {
    rooms: [{ shape, frame: frameAt([0, 0, 0]), furniture }],
    reachM: [2.8, 2.8],
    stone,
    hasDoorways: false,
  };
}

/** A model, how far it stands out from a hall's wall, and how far along it and up. */
export type Fixture = readonly [model: Design, outM: number, alongM?: number, upM?: number];

export interface Hall {
  readonly bays: 3 | 5;
  readonly runs: 'north' | 'east';
  /** Along both walls of every bay but the middle one, which has the side doors. */
  readonly fixtures: readonly Fixture[];
  readonly carpet?: Design;
}

export function hall(stone: Stonework, { bays, runs, fixtures, carpet }: Hall): Chamber {
  const shape = vault({ ...HALL, lengthM: BAY_M }, stone);
  const alongWalls = [-1, 1].flatMap((side) =>
    fixtures.map(([model, outM, alongM = 0, upM = 0]) =>
      piece(
        model,
        [side * (HALL.widthM / 2 - outM - 0.02), BAY_M / 2 + 0.25 + alongM, upM],
        -side * 90,
      ),
    ),
  );
  const underfoot = carpet ? [piece(carpet, [0, BAY_M / 2, 0])] : [];
  const halfM = (bays * BAY_M) / 2;
  const rooms = Array.from({ length: bays }, (_, n): Room => {
    const startM = n * BAY_M - halfM;
    return {
      shape,
      frame: runs === 'north' ? frameAt([0, startM, 0]) : frameAt([startM, 0, 0], 90),
      furniture: n === (bays - 1) / 2 ? underfoot : [...underfoot, ...alongWalls],
    };
  });
  const reachM =
    runs === 'north' ? ([HALL.widthM / 2, halfM] as const) : ([halfM, HALL.widthM / 2] as const);
  return { rooms, reachM, stone, hasDoorways: true };
}

export function rotunda(stone: Stonework, furniture: readonly Piece[]): Chamber {
  const shape = dome({ sides: 8, reachM: 7, wallM: 4.6, crownM: 9 }, stone);
  return {
    rooms: [{ shape, frame: frameAt([0, 0, 0]), furniture }],
    reachM: [7, 7],
    stone,
    hasDoorways: true,
  };
}

/** A compass rose, let into the floor. */
function rose(mesh: Mesh): void {
  const bands = [
    plain('gold', 0.55),
    plain('blue', 0.3),
    plain('gold', 0.55),
    plain('white', 0.45),
  ];
  const radiiM = [5.6, 5.4, 4.7, 4.55, 0];
  lathe(
    mesh,
    radiiM.map((radiusM) => [radiusM, 0.015]),
    24,
    (band) => itemAt(bands, band),
  );
  for (let n = 0; n < 8; n++) {
    const [point, reachM] = [mesh.at([0, 0, n % 2 ? 0.025 : 0.035], n * 45), n % 2 ? 3.2 : 4.5];
    const [west, east]: [Vec3, Vec3] = [
      [-0.7, 0.7, 0],
      [0.7, 0.7, 0],
    ];
    const swatch = n === 0 ? 'red' : n % 2 ? 'gold' : 'blue';
    point.polygon([[0, 0, 0], [0, reachM, 0], west], plain(swatch, 0.6));
    point.polygon([[0, 0, 0], east, [0, reachM, 0]], plain(swatch, 0.3));
  }
}

/** The gate of a town's portal, or else a statue. */
function inNiche(niche: number): Piece {
  const town = TOWN_NAMES.find((name) => TOWNS[name].niche === niche);
  return town
    ? piece(hubGate(town), [0, NICHE_PORTAL_M, 0], 180)
    : piece(STATUE, [0, 2.95, 0], 180);
}

/** The great domed hall, with a niche between each pair of its four doors. */
export function hub(): Chamber {
  const [stone, reachM, wallM] = [STONES.honey, HUB_REACH_M, 7];
  const recess = { widthM: 4.6, wallM: 3.4, crownM: 5.4, lengthM: 3.6 };
  const niche = vault(recess, stone);
  const ornament: Design = (mesh) => {
    rose(mesh);
    for (const deg of DIAGONALS)
      surround(mesh.at([0, 0, 0], deg).at([0, reachM, 0]), recess, stone.trim);
  };
  const pillar = column(wallM + 1);
  const furniture = [
    piece(LODESTAR, [0, 0, 7.5]),
    ...ring(pillar, CORNERS, 10.6),
    ...ring(BRAZIER, CORNERS, 8.2),
    ...[0, 90, 180, 270].flatMap((deg) =>
      [-2.6, 2.6].map((x) => ({
        model: deg % 180 ? BANNERS.red : BANNERS.blue,
        frame: composeFrames(frameAt([0, 0, 0], deg), frameAt([x, reachM - 0.02, 5.8], 180)),
      })),
    ),
  ];
  const rooms = [
    {
      shape: dome({ sides: 8, reachM, wallM, crownM: 14 }, stone, ornament),
      frame: frameAt([0, 0, 0]),
      furniture,
    },
    ...DIAGONALS.map((deg, n) => ({
      shape: niche,
      frame: frameAt([...around([0, 0], deg, reachM), 0], deg),
      furniture: [inNiche(n)],
    })),
  ];
  return { rooms, reachM: [reachM, reachM], stone, hasDoorways: true };
}
