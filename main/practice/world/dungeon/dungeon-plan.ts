// The Wayfarers' Halls: four levels of chambers on a lattice, with the hub in the middle.

import { add, type Vec3 } from '../../../../shared/space/frame.ts';
import { FIRST_ROOM } from '../../../../shared/space/position.ts';
import { STONEWORK } from '../art/indoors.ts';
import { piece, type Room } from '../interiors/room.ts';
import {
  BANNERS,
  BEDSTEADS,
  BOOKCASE,
  CASKS,
  CHEST,
  DRESSER,
  LONG_TABLE,
  ROUND_TABLE,
  RUGS,
  SACKS,
  SCONCE,
} from '../models/furniture.ts';
import {
  BRAZIER,
  column,
  CRYSTALS,
  HOARD,
  LODESTAR,
  pier,
  STATUE,
  TOADSTOOLS,
  TOMB,
  WELL,
} from '../models/relics.ts';
import { HUB } from '../site.ts';
import {
  crossing,
  DIAGONALS,
  hall,
  hub,
  ring,
  rotunda,
  STONES,
  type Chamber,
  type Fixture,
} from './chambers.ts';
import { Corridors, type Climb, type Stop } from './corridors.ts';

const LATTICE_M = 32;
const LEVEL_M = 6;

function stop(chamber: Chamber, east: number, north: number, level: number): Stop {
  const offset: Vec3 = [east * LATTICE_M, north * LATTICE_M, level * LEVEL_M];
  return { chamber, at: add(HUB.origin, offset) };
}

function stops() {
  const { honey, mossy, dusky } = STONES;
  const [bright, damp, dark] = [crossing(honey), crossing(mossy), crossing(dusky)];
  const lamp: Fixture = [SCONCE, 0, 0, 2.9];
  const books: Fixture[] = [[BOOKCASE, 0, -0.9], [BOOKCASE, 0, 0.84], lamp];
  const piers: Fixture = [pier(6.4, STONEWORK.mossy), 2.9, -1.5];
  const stores = hall(mossy, {
    bays: 5,
    runs: 'north',
    fixtures: [[CASKS, 0, 0.8], [SACKS, 0.8, -0.9], piers, lamp],
  });
  const tombs = hall(dusky, {
    bays: 5,
    runs: 'north',
    fixtures: [
      [TOMB, 1.3, 0.8],
      [CRYSTALS.small, 0.35, -1.1],
      [pier(6.4, STONEWORK.dusky), 3.2, -1.5],
    ],
  });
  return {
    hub: stop(hub(), 0, 0, 0),
    library: stop(
      hall(honey, {
        bays: 5,
        runs: 'north',
        fixtures: [...books, [ROUND_TABLE, 2.6]],
        carpet: RUGS.blue,
      }),
      0,
      1,
      0,
    ),
    refectory: stop(
      hall(honey, {
        bays: 5,
        runs: 'east',
        fixtures: [[LONG_TABLE, 2.3], [DRESSER, 0], lamp],
        carpet: RUGS.red,
      }),
      1,
      0,
      0,
    ),
    guardroom: stop(
      hall(honey, {
        bays: 3,
        runs: 'east',
        fixtures: [
          [CHEST, 0],
          [BANNERS.red, 0, 0, 3.9],
          [BRAZIER, 2.6],
        ],
        carpet: RUGS.red,
      }),
      -1,
      0,
      0,
    ),
    gallery: stop(
      hall(honey, {
        bays: 5,
        runs: 'north',
        fixtures: [
          [STATUE, 0.7, 0.3],
          [column(6.5), 3, -1.4],
          [SCONCE, 0, -1.1, 2.6],
        ],
        carpet: RUGS.green,
      }),
      0,
      -1,
      0,
    ),
    northWest: stop(bright, -1, 1, 0),
    northEast: stop(bright, 1, 1, 0),
    southWest: stop(bright, -1, -1, 0),
    southEast: stop(bright, 1, -1, 0),

    observatory: stop(
      rotunda(honey, [piece(LODESTAR, [0, 0, 4.6]), ...ring(BOOKCASE, DIAGONALS, 6.98)]),
      0,
      2,
      1,
    ),
    study: stop(
      hall(honey, { bays: 3, runs: 'east', fixtures: books, carpet: RUGS.green }),
      -2,
      2,
      1,
    ),
    dormitory: stop(
      hall(honey, {
        bays: 5,
        runs: 'east',
        fixtures: [[BEDSTEADS.blue, 0, -0.7], [CHEST, 0, 0.8], lamp],
        carpet: RUGS.blue,
      }),
      2,
      2,
      1,
    ),
    westLoft: stop(bright, -1, 2, 1),
    eastLoft: stop(bright, 1, 2, 1),
    westLanding: stop(bright, -2, 1, 1),
    eastLanding: stop(bright, 2, 1, 1),

    buttery: stop(stores, 2, 0, -1),
    undercroft: stop(stores, -2, 0, -1),
    cistern: stop(
      rotunda(mossy, [piece(WELL, [0, 0, 0]), ...ring(SCONCE, DIAGONALS, 6.98, 2.4)]),
      2,
      -2,
      -1,
    ),
    grotto: stop(rotunda(mossy, ring(TOADSTOOLS, DIAGONALS, 5)), -2, -2, -1),
    garden: stop(
      hall(mossy, { bays: 5, runs: 'east', fixtures: [[TOADSTOOLS, 1.4, 0.2], piers] }),
      0,
      -2,
      -1,
    ),
    eastDrain: stop(damp, 2, -1, -1),
    westDrain: stop(damp, -2, -1, -1),
    eastSteps: stop(damp, 1, -2, -1),
    westSteps: stop(damp, -1, -2, -1),

    eastDeep: stop(dark, 1, -1, -2),
    westDeep: stop(dark, -1, -1, -2),
    eastTombs: stop(tombs, 1, 0, -2),
    westTombs: stop(tombs, -1, 0, -2),
    heart: stop(
      rotunda(dusky, [piece(CRYSTALS.great, [0, 0, 0]), ...ring(CRYSTALS.small, DIAGONALS, 5.8)]),
      0,
      0,
      -2,
    ),
    treasury: stop(
      hall(dusky, {
        bays: 3,
        runs: 'north',
        fixtures: [[CHEST, 0], [HOARD, 2.2], lamp],
        carpet: RUGS.red,
      }),
      0,
      1,
      -2,
    ),
  };
}

type Name = keyof ReturnType<typeof stops>;

/** Each route joins its chambers in turn, and changes level in one way. */
const ROUTES: readonly (readonly [Climb, ...Name[]])[] = [
  ['stairs', 'observatory', 'library', 'hub', 'gallery', 'garden'],
  ['stairs', 'hub', 'refectory', 'buttery', 'eastDrain', 'cistern', 'eastSteps', 'garden'],
  ['ramp', 'hub', 'guardroom', 'undercroft', 'westDrain', 'grotto', 'westSteps', 'garden'],
  ['stairs', 'library', 'northEast', 'refectory', 'southEast', 'gallery'],
  ['stairs', 'library', 'northWest', 'guardroom', 'southWest', 'gallery'],
  ['stairs', 'observatory', 'eastLoft', 'dormitory', 'eastLanding', 'northEast'],
  ['ramp', 'observatory', 'westLoft', 'study', 'westLanding', 'northWest'],
  ['stairs', 'eastSteps', 'eastDeep', 'eastTombs', 'heart', 'treasury'],
  ['ramp', 'westSteps', 'westDeep', 'westTombs', 'heart'],
];

/** The dungeon's rooms, in the order of their cells. */
export function dungeonPlan(): Room[] {
  const named = stops();
  const corridors = new Corridors();
  const rooms = [
    ...Object.values(named).flatMap(({ chamber, at }) =>
      chamber.rooms.map((room) => ({
        ...room,
        frame: { ...room.frame, origin: add(at, room.frame.origin) },
      })),
    ),
    ...ROUTES.flatMap(([climb, ...names]) =>
      names.slice(1).flatMap((to, n) => corridors.between(named[names[n] ?? to], named[to], climb)),
    ),
  ];
  return rooms.slice(1).toSpliced((HUB.cell & 0xffff) - FIRST_ROOM, 0, ...rooms.slice(0, 1));
}
