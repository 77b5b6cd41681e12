// The houses that can be entered: where they stand, and which cells their rooms are.

import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import { composeFrames, headingRotation, type Vec3 } from '../../../shared/space/frame.ts';
import { cellId, landblockOf, type Position } from '../../../shared/space/position.ts';
import { around, FAR_TOWNS, inFarTown, inTown, PLAZA_MIDDLE } from './site.ts';

/** The rooms that every such house has, in the order of its first cells. */
export const MAIN_ROOMS = ['doorway', 'hall', 'upstairs', 'cellar'] as const;

/** A house's floor clears the ground, which runs on beneath it. */
export const FLOOR_M = 0.1;
export const TALL_STOREY_M = 3.2;

export interface Address {
  readonly name: string;
  /** On the ground at the middle of its front wall, facing out. */
  readonly front: Position;
  /** The low half of its first cell's id. A landblock's houses number their cells in turn. */
  readonly firstRoom: number;
}

export const ADDRESSES = {
  inn: { name: 'Inn', front: inTown(around(PLAZA_MIDDLE, 315, 18.4), 135), firstRoom: 0x100 },
  weaver: { name: "Weaver's", front: inTown([133, 78.5], 180), firstRoom: 0x10e },
  scholar: { name: "Scholar's", front: inTown([66.5, 78.5], 180), firstRoom: 0x118 },
  lodge: { name: 'Lodge', front: inFarTown(FAR_TOWNS.snow, [105, 84], 270), firstRoom: 0x100 },
} as const satisfies Record<string, Address>;

/** A spot given in a house's own space, where north is out through the door. */
export function atHouse(
  { front, firstRoom }: Address,
  room: (typeof MAIN_ROOMS)[number] | 'outside',
  origin: Vec3,
  headingDeg: number,
): Position {
  return {
    cell:
      room === 'outside'
        ? front.cell
        : cellId(landblockOf(front.cell), firstRoom + MAIN_ROOMS.indexOf(room)),
    ...composeFrames(front, { origin, rotation: headingRotation(headingDeg) }),
  };
}

/** The model that all doors share. */
export const DOOR = {
  setup: 0x02000010,
  motionTable: 0x09000010,
  /** Miscellaneous, and usable from a distance. */
  itemType: 0x80,
  usable: 0x20,
  physicsState:
    PHYSICS_STATE.hasPhysicsBsp | PHYSICS_STATE.reportCollisions | PHYSICS_STATE.ignoreCollisions,
  thicknessM: 0.1,
  widthM: 1.5,
  heightM: 2.45,
  swingS: 0.8,
  useRadiusM: 2,
  shutsAfterS: 30,
} as const;

export interface DoorPlan {
  readonly name: string;
  readonly weenie: number;
  readonly position: Position;
}

const DOOR_WEENIE_BASE = 900_300;

export const DOORS: readonly DoorPlan[] = Object.values(ADDRESSES).map((address, n) => ({
  name: `${address.name} Door`,
  weenie: DOOR_WEENIE_BASE + n,
  position: atHouse(address, 'doorway', [0, -0.2, FLOOR_M], 0),
}));
