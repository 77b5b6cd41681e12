// A person on the practice server.

import type { Dressing } from '../../../shared/ipc/receipts.ts';
import {
  headingOf,
  headingOfVector,
  RADIANS_PER_DEGREE,
  rotate,
  turnBetween,
  type Vec3,
} from '../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../shared/space/position.ts';
import { STANDING, type Locomotion } from '../../physics/locomotion.ts';
import {
  ACTION_COUNTER_MASK,
  CHAT_TYPE,
  DESCRIPTION_FLAG,
  ITEM_TYPE,
  MOTION,
  ORDER_DEFAULTS,
  PHYSICS_STATE,
  shortMotion,
  STANCE,
  type InterpretedState,
  type Movement,
  type ServerMessage,
} from '../../protocol/index.ts';
import { PERSON } from '../world/content.ts';
import { BADGES } from '../world/icons/ids.ts';
import { SOUND_TABLES } from '../world/sound/ids.ts';
import type { Item } from './possessions/item.ts';
import { SHOWN_ON_RADAR, Thing, type Particulars } from './thing.ts';

const ALWAYS = PHYSICS_STATE.gravity | PHYSICS_STATE.edgeSlide;
const PRESENT = ALWAYS | PHYSICS_STATE.reportCollisions;
const IN_PORTAL_SPACE = ALWAYS | PHYSICS_STATE.hidden | PHYSICS_STATE.ignoreCollisions;
const PLAYER_FLAGS = DESCRIPTION_FLAG.player | DESCRIPTION_FLAG.attackable;
const HUMAN_CLASS = 1;
const TURN_RAD_PER_S = 2.25;

/** How every order to move or turn begins. */
export const AT_EASE = { flags: 0, stance: shortMotion(STANCE.nonCombat) } as const;

export const PERSON_SLOTS = { itemCapacity: 102, containerCapacity: 7 } as const;

export const PERSON_MODEL = {
  setup: PERSON.setup,
  motionTable: PERSON.motionTable,
  soundTable: SOUND_TABLES.person,
  effectTable: PERSON.effectTable,
} as const;

export function movementOf(
  { running, forward, sidestep, turn }: Locomotion,
  pose?: number,
  commands: InterpretedState['commands'] = [],
  fullStance: number = STANCE.nonCombat,
): Movement {
  const stance = shortMotion(fullStance);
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

/** How long ACE allows a body for turning to face a thing. */
export function turningS(from: Thing, to: Pick<Thing, 'position'>): number {
  const wayDeg = headingOfVector(displacement(from.position, to.position));
  const turnDeg = Math.abs(turnBetween(headingOf(from.position.rotation), wayDeg));
  return (turnDeg * RADIANS_PER_DEGREE) / TURN_RAD_PER_S;
}

/** Standing, and playing a command at a speed. A striker sticks to what they strike. */
export function performance(
  command: number,
  fullStance: number,
  speed = 1,
  stuckTo?: Thing,
): Movement {
  const stance = shortMotion(fullStance);
  const state = {
    flags: 0,
    commands: [],
    stance,
    forwardCommand: shortMotion(command),
    forwardSpeed: speed,
  };
  return { kind: 'state', flags: 0, stance, state, stickyObject: stuckTo?.guid };
}

/** What ACE announces for a jumper. It names not even a stance. */
const BLANK_MOVEMENT: Movement = {
  kind: 'state',
  flags: 0,
  stance: 0,
  state: { flags: 0, commands: [] },
};

export interface Identity {
  readonly guid: number;
  readonly name: string;
  readonly dressing?: Dressing;
  /** Beyond those that every person, or every player, has. */
  readonly descriptionFlags?: number;
  readonly radarColor?: number;
}

export class Actor extends Thing {
  readonly wielded = new Set<Item>();
  /** ACE keeps whether the last position that a player gave was one for everyone to hear. */
  sharesPosition = true;
  /** Every motion names it. */
  stance: number = STANCE.nonCombat;
  monarch: number | undefined;
  #actions = 1;

  /** A player's instance is their login count. Townsfolk have none. */
  constructor(identity: Identity, position: Position, logins = 0) {
    const { guid, name, dressing, descriptionFlags = 0, radarColor } = identity;
    const physics = {
      ...PERSON_MODEL,
      state: logins > 0 ? IN_PORTAL_SPACE : PRESENT,
      movement: movementOf(STANDING),
    };
    const weenie = {
      name,
      wcid: HUMAN_CLASS,
      icon: BADGES.islander,
      ...PERSON_SLOTS,
      itemType: ITEM_TYPE.creature,
      descriptionFlags: descriptionFlags | DESCRIPTION_FLAG.stuck | (logins > 0 ? PLAYER_FLAGS : 0),
      radarBehavior: SHOWN_ON_RADAR,
      radarColor,
    };
    super(guid, position, { dressing, physics, weenie }, logins);
  }

  get inPortalSpace(): boolean {
    return this.state === IN_PORTAL_SPACE;
  }

  override get belongings(): readonly Item[] {
    return [...this.wielded].filter(({ isPublic }) => isPublic);
  }

  hand(item: Item, location: number): void {
    [item.wielder, item.location] = [this, location];
    this.wielded.add(item);
  }

  unhand(item: Item): void {
    [item.wielder, item.location] = [undefined, 0];
    this.wielded.delete(item);
  }

  /** How every order to this person to move or turn begins. */
  get bearing() {
    return { flags: 0, stance: shortMotion(this.stance) };
  }

  override pose(command: number, stance = this.stance): ServerMessage {
    return super.pose(command, stance);
  }

  perform(command: number, speed: number, stuckTo?: Thing): ServerMessage {
    return this.announce(performance(command, this.stance, speed, stuckTo), false);
  }

  turnTo({ guid: target }: Thing): ServerMessage {
    const order = { ...this.bearing, target, headingDeg: 0, params: ORDER_DEFAULTS };
    return this.announce({ kind: 'turnToObject', ...order }, false);
  }

  move(locomotion: Locomotion, autonomous: boolean, pose?: number): ServerMessage {
    return this.announce(movementOf(locomotion, pose, [], this.stance), autonomous);
  }

  /** ACE orders a recall or a log-out as an entry in the list of actions. */
  act(command: number): ServerMessage {
    const action = { ...this.relayed(shortMotion(command)), autonomous: false };
    return this.announce(movementOf(STANDING, MOTION.ready, [action]), false);
  }

  /** A player's action as it is passed on: under the server's counter, not the client's. */
  relayed(command: number): InterpretedState['commands'][number] {
    return { command, sequence: ++this.#actions & ACTION_COUNTER_MASK, autonomous: true, speed: 1 };
  }

  /** `velocity` is in the person's own axes. */
  jump(velocity: Vec3): ServerMessage[] {
    return [
      this.announce(BLANK_MOVEMENT, true),
      this.launch(rotate(velocity, this.position.rotation)),
    ];
  }

  speech(text: string): ServerMessage {
    const fields = { text, senderName: this.name, sender: this.guid, chatType: CHAT_TYPE.speech };
    return { name: 'HearSpeech', fields };
  }

  teleport(destination: Position): ServerMessage {
    this.position = destination;
    return { name: 'PlayerTeleport', fields: { sequences: this.stamps.advance('teleport') } };
  }

  setPortalSpace(inside: boolean): ServerMessage {
    return this.setState(inside ? IN_PORTAL_SPACE : PRESENT);
  }

  /** ACE sends this whenever a person wields or puts away anything. */
  reportDressing(): ServerMessage {
    const { guid, dressing } = this;
    return {
      name: 'ObjDescEvent',
      fields: { guid, dressing, sequences: this.stamps.advance('appearance') },
    };
  }

  protected override particulars(): Particulars {
    const children = this.belongings.flatMap(({ guid, hold }) =>
      hold ? { guid, location: hold.location } : [],
    );
    const weenie = { monarch: this.monarch };
    return children.length > 0 ? { physics: { children }, weenie } : { weenie };
  }
}
