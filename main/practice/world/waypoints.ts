// The portals and lifestones. Every town's portal leads to the hub, which has one back to each.

import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import { headingRotation } from '../../../shared/space/frame.ts';
import { cellId, FIRST_ROOM, landblockOf, type Position } from '../../../shared/space/position.ts';
import {
  MEADOW,
  MEADOW_SPOTS,
  onTheMeadow,
  onTheStreet,
  TOWN_SPOTS,
  type Standing,
} from './outing.ts';
import { PLACES } from './places.ts';
import { itemAt } from './random.ts';
import {
  around,
  FAR_TOWN_HEIGHT_M,
  FAR_TOWNS,
  fromTown,
  HUB,
  inTown,
  TOWN_HEIGHT_M,
} from './site.ts';

const { ethereal, gravity, ignoreCollisions, lightingOn, reportCollisions } = PHYSICS_STATE;

/** What all portals share. One collides as a cylinder. */
export const PORTAL = {
  itemType: 0x10000,
  usable: 0x20,
  physicsState: ethereal | reportCollisions | gravity | lightingOn,
  radiusM: 0.8,
  heightM: 3,
  useRadiusM: 0.5,
} as const;

/** By where it leads, since that gives a portal its colour. */
export const PORTAL_SETUPS = {
  hub: 0x02000030,
  larkhaven: 0x02000031,
  sand: 0x02000032,
  snow: 0x02000033,
  meadow: 0x02000034,
} as const;

export const LIFESTONE = {
  name: 'Life Stone',
  weenie: 900_510,
  setup: 0x02000038,
  itemType: 0x10000000,
  usable: 0x20,
  physicsState: ignoreCollisions | gravity | lightingOn,
  radiusM: 0.8,
  heightM: 2.8,
  useRadiusM: 3,
} as const;

interface Town {
  readonly name: string;
  readonly heightM: number;
  readonly arrival: Position;
  readonly portal: Standing;
  readonly lifestone: Standing;
  /** Which of the hub's niches holds the way here, clockwise from the north-east. */
  readonly niche: number;
}

const { sand, snow } = FAR_TOWNS;

export const TOWNS = {
  larkhaven: {
    name: 'Larkhaven',
    heightM: TOWN_HEIGHT_M,
    arrival: PLACES.portalGreen,
    portal: { at: [112, 4], headingDeg: 270 },
    lifestone: { at: [77, 3], headingDeg: 90 },
    niche: 2,
  },
  sand: {
    name: 'Saffron Wells',
    heightM: FAR_TOWN_HEIGHT_M,
    arrival: PLACES.sandTown,
    portal: { at: fromTown(sand, [126, 178]), headingDeg: 325 },
    lifestone: { at: fromTown(sand, [100, 182]), headingDeg: 90 },
    niche: 0,
  },
  snow: {
    name: 'Winterholm',
    heightM: FAR_TOWN_HEIGHT_M,
    arrival: PLACES.snowTown,
    portal: { at: fromTown(snow, [48.5, 73]), headingDeg: 315 },
    lifestone: { at: fromTown(snow, [46, 97]), headingDeg: 180 },
    niche: 3,
  },
} as const satisfies Record<string, Town>;
type TownName = keyof typeof TOWNS;

/** From the hub's middle to its walls, and from there to the portal in a niche. */
export const HUB_REACH_M = 11;
export const NICHE_PORTAL_M = 2.2;

/** The niches are the dungeon's first cells. */
function inNiche(niche: number): Position {
  const bearingDeg = 45 + niche * 90;
  const [x, y, z] = HUB.origin;
  return {
    cell: cellId(landblockOf(HUB.cell), FIRST_ROOM + niche),
    origin: [...around([x, y], bearingDeg, HUB_REACH_M + NICHE_PORTAL_M), z],
    rotation: headingRotation(bearingDeg + 180),
  };
}

export interface PortalPlan {
  readonly name: string;
  readonly weenie: number;
  readonly setup: number;
  /** It faces the clear ground that it is approached over. */
  readonly position: Position;
  readonly destination: Position;
}

const PORTAL_WEENIE_BASE = 900_500;
export const TOWN_NAMES = Object.keys(TOWNS) as TownName[];

export const MEADOW_PORTALS = {
  out: {
    name: `Portal to ${MEADOW.name}`,
    weenie: PORTAL_WEENIE_BASE + 4,
    setup: PORTAL_SETUPS.meadow,
    position: onTheStreet(TOWN_SPOTS.portal),
    destination: PLACES.meadow,
  },
  back: {
    name: 'Portal to the High Street',
    weenie: PORTAL_WEENIE_BASE + 5,
    setup: PORTAL_SETUPS.larkhaven,
    position: onTheMeadow(MEADOW_SPOTS.portal),
    destination: PLACES.outfitter,
  },
} as const satisfies Record<string, PortalPlan>;

/** The towns' portals, which share a weenie, then the hub's, and then the meadow's. */
export const PORTALS: readonly PortalPlan[] = [
  ...Object.values(TOWNS).map(({ portal, heightM }) => ({
    name: "Portal to the Wayfarers' Halls",
    weenie: PORTAL_WEENIE_BASE,
    setup: PORTAL_SETUPS.hub,
    position: inTown(portal.at, portal.headingDeg, heightM),
    destination: HUB,
  })),
  ...TOWN_NAMES.map((town, n) => ({
    name: `Portal to ${TOWNS[town].name}`,
    weenie: PORTAL_WEENIE_BASE + 1 + n,
    setup: PORTAL_SETUPS[town],
    position: inNiche(TOWNS[town].niche),
    destination: TOWNS[town].arrival,
  })),
  ...Object.values(MEADOW_PORTALS),
];

export interface LifestonePlan {
  readonly town: string;
  /** The ground is clear and level for 8 m round it. */
  readonly position: Position;
  /** Standing room within reach of it, facing it. */
  readonly beside: Position;
}

/** Larkhaven's is first. */
export const LIFESTONES: readonly LifestonePlan[] = Object.values(TOWNS).map(
  ({ name, heightM, lifestone: { at, headingDeg } }) => ({
    town: name,
    position: inTown(at, headingDeg, heightM),
    beside: inTown(around(at, headingDeg, 2.5), headingDeg + 180, heightM),
  }),
);

/** Where the recall spell leads. */
export const HOMEWARD = itemAt(LIFESTONES, 0).beside;
