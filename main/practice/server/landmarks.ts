// What stands in the world from the start: doors, portals and lifestones.

import { GRAVITY_MPS2 } from '../../../shared/formulas/movement.ts';
import { dot, length, scale, subtract } from '../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../shared/space/position.ts';
import { DESCRIPTION_FLAG } from '../../protocol/index.ts';
import {
  DOORS,
  LIFESTONE,
  LIFESTONES,
  PERSON,
  PLACEMENT,
  PORTAL,
  PORTALS,
} from '../world/content.ts';
import { SOUND_TABLES } from '../world/sound/ids.ts';
import type { LifestonePlan, PortalPlan } from '../world/waypoints.ts';
import { Door } from './door.ts';
import { Fixture } from './fixture.ts';
import { RADAR_COLOUR, SHOWN_ON_RADAR } from './thing.ts';
import type { Zone } from './zone.ts';

const FIRST_GUID = 0x7a9b4101;
const STANDING_FLAGS = DESCRIPTION_FLAG.stuck | DESCRIPTION_FLAG.attackable;
const AT_REST = { placement: PLACEMENT.resting, soundTable: SOUND_TABLES.thing };
/** ACE says this of a portal, though it stands on the floor. */
const SETTLING = { velocity: [0, 0, -0.66], acceleration: [0, 0, -GRAVITY_MPS2] } as const;

export class Portal extends Fixture {
  readonly destination: Position;

  constructor(guid: number, { name, weenie: wcid, setup, position, destination }: PortalPlan) {
    const { physicsState: state, itemType, usable } = PORTAL;
    const descriptionFlags = STANDING_FLAGS | DESCRIPTION_FLAG.portal;
    const weenie = {
      name,
      wcid,
      itemType,
      usable,
      descriptionFlags,
      radarBehavior: SHOWN_ON_RADAR,
    };
    super(guid, position, { physics: { ...AT_REST, ...SETTLING, setup, state }, weenie }, PORTAL);
    this.destination = destination;
  }

  /** Whether a person who went straight from one place to another touched it. */
  isCrossed(from: Position, to: Position): boolean {
    const [stride, way] = [displacement(from, to), displacement(from, this.position)];
    if (length(stride) === 0) return false;
    const share = Math.max(0, Math.min(1, dot(way, stride) / dot(stride, stride)));
    const [east, north, up] = subtract(scale(stride, share), way);
    const isLevel = up > -PERSON.heightM && up < PORTAL.heightM;
    return isLevel && Math.hypot(east, north) <= PORTAL.radiusM + PERSON.radiusM;
  }
}

export class Lifestone extends Fixture {
  readonly greeting: string;

  constructor(guid: number, { town, position }: LifestonePlan) {
    const { name, weenie: wcid, setup, physicsState: state, itemType, usable } = LIFESTONE;
    const weenie = {
      ...{ name, wcid, itemType, usable },
      descriptionFlags: STANDING_FLAGS | DESCRIPTION_FLAG.lifestone,
      ...{ radarBehavior: SHOWN_ON_RADAR, radarColor: RADAR_COLOUR.blue },
    };
    super(guid, position, { physics: { ...AT_REST, setup, state }, weenie }, LIFESTONE);
    this.greeting = `The stone of ${town} knows you now. You will return here when you recall or die.`;
  }
}

export function raiseLandmarks(zone: Zone): void {
  let guid = FIRST_GUID;
  for (const plan of DOORS) zone.add(new Door(guid++, plan, zone));
  for (const plan of PORTALS) zone.add(new Portal(guid++, plan));
  for (const plan of LIFESTONES) zone.add(new Lifestone(guid++, plan));
}
