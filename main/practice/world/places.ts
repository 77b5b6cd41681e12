// Named spots where a person can stand, each facing what it is named for.

import type { Position } from '../../../shared/space/position.ts';
import { ADDRESSES, atHouse, FLOOR_M, TALL_STOREY_M } from './dwellings.ts';
import { RAVINE, TOR_FOOT } from './island/geography.ts';
import { MEADOW_SPOTS, onTheMeadow, onTheStreet, TOWN_SPOTS } from './outing.ts';
import { FAR_TOWNS, HUB, inFarTown, inTown } from './site.ts';

const { inn } = ADDRESSES;
const { sand, snow } = FAR_TOWNS;
const [bridgeX, bridgeY] = RAVINE.crossing;

export const PLACES = {
  innDoor: atHouse(inn, 'outside', [0, 2, 0], 180),
  innHall: atHouse(inn, 'hall', [0, -2.5, FLOOR_M], 180),
  innUpstairs: atHouse(inn, 'upstairs', [1, -5.5, FLOOR_M + TALL_STOREY_M], 270),
  innCellar: atHouse(inn, 'cellar', [-3, -4, FLOOR_M - TALL_STOREY_M], 90),
  bridge: inTown([bridgeX + 1, bridgeY + 27], 180),
  underBridge: inTown([bridgeX + 1, bridgeY + 0.02], 90, RAVINE.bedM),
  cliffFoot: inTown(TOR_FOOT, 90),
  portalGreen: inTown([106, 4], 270),
  outfitter: onTheStreet(TOWN_SPOTS.customer),
  meadow: onTheMeadow(MEADOW_SPOTS.arrival),
  hub: HUB,
  sandTown: inFarTown(sand, sand.arrival, 180),
  snowTown: inFarTown(snow, snow.arrival, 90),
} as const satisfies Record<string, Position>;
