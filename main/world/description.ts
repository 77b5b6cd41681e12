// An entity as a create describes it.

import { RESTING_PLACEMENT } from '../../shared/assets/model.ts';
import { Mover } from '../physics/motion/index.ts';
import {
  DESCRIPTION_FLAG,
  ITEM_TYPE,
  type ServerFields,
  type WeenieDescription,
} from '../protocol/index.ts';
import type { Entity } from './entity.ts';
import { Waypoints } from './waypoints.ts';

export type Creation = ServerFields<'CreateObject'>;

/** Far beyond any creature. A damaged scale must not throw a body across the map. */
const MAX_SCALE = 100;
/** What retail gives an object before its create says otherwise. */
const INITIAL_STATE = 0x400c08;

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
