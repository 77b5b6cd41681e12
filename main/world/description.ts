// An entity as a create describes it, and the later messages that change its description.

import { RESTING_PLACEMENT } from '../../shared/assets/model.ts';
import { Mover } from '../physics/motion/index.ts';
import {
  DESCRIPTION_FLAG,
  ITEM_TYPE,
  type ServerFields,
  type ServerMessage,
  type WeenieDescription,
} from '../protocol/index.ts';
import type { Entity } from './entity.ts';
import { Waypoints } from './waypoints.ts';

export type Creation = ServerFields<'CreateObject'>;

/** Far beyond any creature. A damaged scale must not throw a body across the map. */
const MAX_SCALE = 100;
/** What retail gives an object before its create says otherwise. */
const INITIAL_STATE = 0x400c08;

const INT_PROPERTY = { radarColor: 95, radarBehavior: 133, killerStatus: 134 } as const;
const GUID_PROPERTY = { container: 2, wielder: 3, monarch: 26 } as const;
const KILLER_FLAG_BY_STATUS = new Map<number, number>([
  [0x04, DESCRIPTION_FLAG.playerKiller],
  [0x20, DESCRIPTION_FLAG.impenetrable],
  [0x40, DESCRIPTION_FLAG.playerKillerLite],
]);
const KILLER_FLAGS = KILLER_FLAG_BY_STATUS.values().reduce((all, flag) => all | flag);

export function isPlausibleScale(scale: number): boolean {
  return scale > 0 && scale <= MAX_SCALE;
}

function roleOf({ descriptionFlags, itemType }: WeenieDescription): Entity['role'] {
  if (descriptionFlags & DESCRIPTION_FLAG.player) return 'player';
  return itemType & ITEM_TYPE.creature ? 'creature' : 'object';
}

/** The part of an entity that each create states afresh. */
export function descriptionIn({ dressing, physics, weenie }: Creation) {
  const { scale = 1 } = physics;
  return {
    role: roleOf(weenie),
    weenie,
    appearance: {
      setup: physics.setup ?? 0,
      motionTable: physics.motionTable ?? 0,
      placement: physics.placement ?? RESTING_PLACEMENT,
      scale: isPlausibleScale(scale) ? scale : 1,
      translucency: physics.translucency ?? 0,
      dressing,
      soundTable: physics.soundTable ?? 0,
      effectTable: physics.effectTable ?? 0,
      defaultEffect: physics.defaultEffect ?? 0,
      defaultEffectIntensity: physics.defaultEffectIntensity ?? 0,
    },
    friction: physics.friction,
    elasticity: physics.elasticity,
  } satisfies Partial<Entity>;
}

/** It is nowhere yet, and has not taken the create's state. */
export function newEntity(creation: Creation, incarnation: number): Entity {
  const { role, weenie, appearance, friction, elasticity } = descriptionIn(creation);
  return {
    guid: creation.guid,
    incarnation,
    role,
    weenie,
    appearance,
    friction,
    elasticity,
    stamps: { ...creation.physics.sequences },
    state: INITIAL_STATE,
    holder: undefined,
    mover: new Mover(),
    led: false,
    lastAction: undefined,
    orders: [],
    launch: undefined,
    placed: undefined,
    parked: undefined,
    collider: undefined,
    waypoints: new Waypoints(),
    leash: undefined,
    flight: undefined,
    touching: [],
    unseenSinceMs: undefined,
    lapsed: false,
    heardMs: 0,
    history: new Map(),
  };
}

export interface Amendment {
  readonly guid: number;
  amend(weenie: WeenieDescription): WeenieDescription;
}

function setting(guid: number, changes: Partial<WeenieDescription>): Amendment {
  return { guid, amend: (weenie) => ({ ...weenie, ...changes }) };
}

function propertyChange(
  names: Readonly<Record<string, number>>,
  { guid, property, value }: ServerFields<'PublicUpdateInstanceId'>,
): Amendment | undefined {
  const name = Object.keys(names).find((known) => names[known] === property);
  if (name !== 'killerStatus') return name ? setting(guid, { [name]: value }) : undefined;
  const flag = KILLER_FLAG_BY_STATUS.get(value) ?? 0;
  const amend = (weenie: WeenieDescription) => ({
    ...weenie,
    descriptionFlags: ((weenie.descriptionFlags & ~KILLER_FLAGS) | flag) >>> 0,
  });
  return { guid, amend };
}

/** What a message changes of who carries an object, or of how the radar shows it. */
export function amendmentIn({ name, fields }: ServerMessage, player: number) {
  switch (name) {
    case 'PublicUpdatePropertyInt':
      return propertyChange(INT_PROPERTY, fields);
    case 'PrivateUpdatePropertyInt':
      return propertyChange(INT_PROPERTY, { ...fields, guid: player });
    case 'PublicUpdateInstanceId':
      return propertyChange(GUID_PROPERTY, fields);
    case 'PrivateUpdatePropertyInstanceID':
      return propertyChange(GUID_PROPERTY, { ...fields, guid: player });
    case 'InventoryPutObjInContainer':
      return setting(fields.guid, { container: fields.container, wielder: 0 });
    case 'WieldObject':
      return setting(fields.guid, { container: 0, wielder: player });
    case 'InventoryPutObjectIn3D':
    case 'InventoryRemoveObject':
      return setting(fields.guid, { container: 0, wielder: 0 });
    default:
      return undefined;
  }
}
