// A person on the practice server, and the messages that tell clients about them.

import type { Dressing } from '../../../shared/ipc/receipts.ts';
import type { Vec3 } from '../../../shared/space/frame.ts';
import type { Position } from '../../../shared/space/position.ts';
import { STANDING, type Locomotion } from '../../physics/locomotion.ts';
import {
  DESCRIPTION_FLAG,
  ITEM_TYPE,
  MOTION,
  PHYSICS_STATE,
  shortMotion,
  STANCE,
  type InterpretedState,
  type Movement,
  type ServerMessage,
} from '../../protocol/index.ts';
import { PERSON } from '../world/content.ts';
import { Stamps } from './stamps.ts';

const ALWAYS = PHYSICS_STATE.gravity | PHYSICS_STATE.edgeSlide;
const PRESENT = ALWAYS | PHYSICS_STATE.reportCollisions;
const IN_PORTAL_SPACE = ALWAYS | PHYSICS_STATE.hidden | PHYSICS_STATE.ignoreCollisions;
const SHOWN_ON_RADAR = 4;
const HUMAN_CLASS = 1;
const ACTION_COUNTER_MASK = 0x7fff;

export function movementOf(
  { running, forward, sidestep, turn }: Locomotion,
  pose?: number,
  commands: InterpretedState['commands'] = [],
): Movement {
  const stance = shortMotion(STANCE.nonCombat);
  const gait = running ? MOTION.runForward : MOTION.walkForward;
  const state = {
    flags: 0,
    commands,
    stance,
    ...(pose !== undefined && { forwardCommand: shortMotion(pose) }),
    ...(forward !== 0 && { forwardCommand: shortMotion(gait), forwardSpeed: forward }),
    ...(sidestep !== 0 && {
      sidestepCommand: shortMotion(MOTION.sidestepRight),
      sidestepSpeed: sidestep,
    }),
    ...(turn !== 0 && { turnCommand: shortMotion(MOTION.turnRight), turnSpeed: turn }),
  };
  return { kind: 'state', flags: 0, stance, state };
}

export interface Identity {
  readonly guid: number;
  readonly name: string;
  readonly dressing: Dressing;
}

/** Each method that changes the actor returns the message that announces the change. */
export class Actor {
  readonly guid: number;
  readonly name: string;
  position: Position;
  readonly #dressing: Dressing;
  readonly #isPlayer: boolean;
  readonly #stamps: Stamps;
  #state: number;
  #movement = movementOf(STANDING);
  #actions = 1;

  /** A player's instance is their login count. Townsfolk have none. */
  constructor({ guid, name, dressing }: Identity, position: Position, logins = 0) {
    this.guid = guid;
    this.name = name;
    this.position = position;
    this.#dressing = dressing;
    this.#isPlayer = logins > 0;
    this.#state = this.#isPlayer ? IN_PORTAL_SPACE : PRESENT;
    this.#stamps = new Stamps(logins);
  }

  get inPortalSpace(): boolean {
    return this.#state === IN_PORTAL_SPACE;
  }

  creation(): ServerMessage {
    const { guid, name, position } = this;
    const physics = {
      flags: 0,
      state: this.#state,
      movement: this.#movement,
      autonomous: false,
      position,
      motionTable: PERSON.motionTable,
      setup: PERSON.setup,
      sequences: this.#stamps.current(),
    };
    const weenie = {
      flags: 0,
      name,
      wcid: HUMAN_CLASS,
      icon: 0,
      itemType: ITEM_TYPE.creature,
      descriptionFlags: DESCRIPTION_FLAG.stuck | (this.#isPlayer ? DESCRIPTION_FLAG.player : 0),
      radarBehavior: SHOWN_ON_RADAR,
    };
    return { name: 'CreateObject', fields: { guid, dressing: this.#dressing, physics, weenie } };
  }

  deletion(): ServerMessage {
    return { name: 'DeleteObject', fields: { guid: this.guid, sequences: this.#stamps.current() } };
  }

  reportPosition(grounded = true): ServerMessage {
    const { guid, position } = this;
    const sequences = this.#stamps.advance('position');
    return { name: 'UpdatePosition', fields: { guid, flags: 0, position, grounded, sequences } };
  }

  move(locomotion: Locomotion, autonomous: boolean, pose?: number): ServerMessage {
    return this.announce(movementOf(locomotion, pose), autonomous);
  }

  /** A player's action as it is passed on: under the server's counter, not the client's. */
  relayed(command: number): InterpretedState['commands'][number] {
    return { command, sequence: ++this.#actions & ACTION_COUNTER_MASK, autonomous: true, speed: 1 };
  }

  /** `autonomous` marks a motion that the player's own client began. */
  announce(movement: Movement, autonomous: boolean): ServerMessage {
    this.#movement = movement;
    if (!autonomous) this.#stamps.advance('serverControl');
    const sequences = this.#stamps.advance('movement');
    return { name: 'UpdateMotion', fields: { guid: this.guid, sequences, autonomous, movement } };
  }

  launch(velocity: Vec3): ServerMessage {
    const sequences = this.#stamps.advance('vector');
    const fields = { guid: this.guid, velocity, omega: [0, 0, 0], sequences } as const;
    return { name: 'VectorUpdate', fields };
  }

  teleport(destination: Position): ServerMessage {
    this.position = destination;
    return { name: 'PlayerTeleport', fields: { sequences: this.#stamps.advance('teleport') } };
  }

  setPortalSpace(inside: boolean): ServerMessage {
    const state = (this.#state = inside ? IN_PORTAL_SPACE : PRESENT);
    return {
      name: 'SetState',
      fields: { guid: this.guid, state, sequences: this.#stamps.advance('state') },
    };
  }
}
