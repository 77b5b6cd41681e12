// The weenies of portals and lifestones.

import { ALWAYS_ON_RADAR, type Resident } from '../catalogue/index.ts';
import { LIFESTONE, LIFESTONES, PORTAL, PORTALS } from '../world/content.ts';
import { positionColumns, type AceWeenie } from './weenie.ts';

const DESTINATION = 2;
const OPEN_TO_ALL = 0x1;
const ON = { portal: 4, use: 7 } as const;
const SET_BOOL = 69;
const RECALLS_DISABLED = 107;

/** ACE forbids a new character to recall until something, in retail's world a portal, allows it. */
const allowingRecalls = (category: number) => [
  {
    category,
    threshold: 1,
    actions: [{ type: SET_BOOL, delay: 0, stat: RECALLS_DISABLED, amount: 0 }],
  },
];

export function portals(): Resident<AceWeenie>[] {
  const { itemType, usable, useRadiusM, physicsState } = PORTAL;
  return PORTALS.map(({ name, weenie: id, setup, position, destination }) => ({
    weenie: {
      id,
      className: `practiceportal${id}`,
      type: 'portal',
      properties: {
        ...{ name, setup, itemType, usable, useRadiusM, physicsState },
        stuck: true,
        radarBehavior: ALWAYS_ON_RADAR,
        portalRestrictions: OPEN_TO_ALL,
      },
      details: { position: [{ position_Type: DESTINATION, ...positionColumns(destination) }] },
      emotes: allowingRecalls(ON.portal),
    },
    home: position,
  }));
}

export function lifestones(): Resident<AceWeenie>[] {
  const { name, weenie: id, setup, itemType, usable, useRadiusM, physicsState } = LIFESTONE;
  const weenie: AceWeenie = {
    id,
    className: 'practicelifestone',
    type: 'lifestone',
    properties: {
      ...{ name, setup, itemType, usable, useRadiusM, physicsState },
      stuck: true,
      radarBehavior: ALWAYS_ON_RADAR,
      useMessage: 'The stone knows you now, and will call you back to this place.',
    },
    emotes: allowingRecalls(ON.use),
  };
  return LIFESTONES.map(({ position }) => ({ weenie, home: position }));
}
