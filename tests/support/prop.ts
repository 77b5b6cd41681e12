// An object on a puppet server. Each method returns a message, and a test can set any stamp.

import { dressingFor, GEAR, PERSON } from '../../main/practice/world/content.ts';
import {
  DESCRIPTION_FLAG,
  ITEM_TYPE,
  MOTION,
  PHYSICS_STATE,
  shortMotion,
  STANCE,
  type Sequences,
  type ServerMessage,
} from '../../main/protocol/index.ts';
import { ZERO, type Vec3 } from '../../shared/space/frame.ts';
import type { Position } from '../../shared/space/position.ts';

const { gravity, edgeSlide, reportCollisions, missile, alignPath, pathClipped, inelastic } =
  PHYSICS_STATE;
export const ALIVE = gravity | edgeSlide | reportCollisions;
export const HIDDEN = gravity | edgeSlide | PHYSICS_STATE.hidden | PHYSICS_STATE.ignoreCollisions;
export const FLYING = missile | alignPath | pathClipped | inelastic | reportCollisions;
export const RIGHT_HAND = 1;

const BODY = { setup: PERSON.setup, motionTable: PERSON.motionTable, state: ALIVE };
const CREATURE = { itemType: ITEM_TYPE.creature, radarBehavior: 4 };
const KINDS = {
  player: [BODY, { ...CREATURE, descriptionFlags: DESCRIPTION_FLAG.player }],
  monster: [BODY, { ...CREATURE, descriptionFlags: DESCRIPTION_FLAG.attackable }],
  sword: [{ setup: GEAR.sword.setup, state: gravity | PHYSICS_STATE.ethereal }, {}],
  arrow: [{ setup: GEAR.arrow.setup, state: FLYING | gravity }, {}],
  bolt: [{ setup: GEAR.bolt.setup, state: FLYING }, {}],
} as const;

const STAMP_NAMES =
  'position movement state vector teleport serverControl forcePosition appearance';

export class Prop {
  readonly guid: number;
  position: Position | undefined;
  readonly stamps = { instance: 0 } as { -readonly [Name in keyof Sequences]: number };
  /** Both go into its creates. */
  readonly physics: Record<string, unknown> & { state: number };
  readonly weenie: Record<string, unknown>;

  constructor(kind: keyof typeof KINDS, guid: number, position?: Position, firstStamp = 0) {
    const [physics, weenie] = KINDS[kind];
    this.guid = guid;
    this.position = position;
    this.physics = { flags: 0, ...physics };
    const name = `${kind} ${guid & 0xffff}`;
    this.weenie = { flags: 0, name, wcid: 1, icon: 0, itemType: 0, descriptionFlags: 0, ...weenie };
    for (const stamp of STAMP_NAMES.split(' ')) this.stamps[stamp] = firstStamp;
  }

  create(changes = {}): ServerMessage {
    const { guid, position, weenie } = this;
    Object.assign(this.physics, changes);
    const physics = { ...this.physics, position, sequences: { ...this.stamps } };
    const fields = { guid, dressing: dressingFor(guid % 8), physics, weenie: { ...weenie } };
    return { name: 'CreateObject', fields } as ServerMessage;
  }

  remove(): ServerMessage {
    return this.#message('DeleteObject', {});
  }

  moveTo(position = this.position, changes = {}, ...stamps: string[]): ServerMessage {
    this.position = position;
    this.physics.parent = undefined;
    const fields = { flags: 0, position, grounded: true, ...changes };
    return this.#message('UpdatePosition', fields, 'position', ...stamps);
  }

  teleportTo(position: Position, changes = {}): ServerMessage {
    return this.moveTo(position, changes, 'teleport');
  }

  forceTo(position: Position): ServerMessage {
    return this.moveTo(position, {}, 'forcePosition');
  }

  /** All that ACE tells a player who is teleported, short of the un-hide. */
  portalTo(position: Position): ServerMessage[] {
    return [
      this.#message('PlayerTeleport', {}, 'teleport'),
      this.moveTo(position),
      this.setState(HIDDEN),
    ];
  }

  setState(state: number): ServerMessage {
    this.physics.state = state;
    return this.#message('SetState', { state }, 'state');
  }

  launch(velocity: Vec3, omega = ZERO): ServerMessage {
    return this.#message('VectorUpdate', { velocity, omega }, 'vector');
  }

  /** With no rate it stands. */
  run(rate = 0, turn = 0): ServerMessage {
    return this.perform({
      ...(rate && { forwardCommand: shortMotion(MOTION.runForward), forwardSpeed: rate }),
      ...(turn && { turnCommand: shortMotion(MOTION.turnRight), turnSpeed: turn }),
    });
  }

  perform(changes: object): ServerMessage {
    const stance = shortMotion(STANCE.nonCombat);
    return this.order({ kind: 'state', state: { flags: 0, commands: [], stance, ...changes } });
  }

  order(movement: object): ServerMessage {
    const common = { flags: 0, stance: shortMotion(STANCE.nonCombat) };
    const fields = { autonomous: false, movement: { ...common, ...movement } };
    return this.#message('UpdateMotion', fields, 'movement');
  }

  pickUp(): ServerMessage {
    this.position = this.physics.parent = undefined;
    return this.#message('PickupEvent', {}, 'position');
  }

  attachTo({ guid: parent, stamps }: Prop, location = RIGHT_HAND): ServerMessage {
    this.position = undefined;
    Object.assign(this.physics, { parent: { guid: parent, location }, placement: 1 });
    const sequences = { parentInstance: stamps.instance, childPosition: this.#next('position') };
    const fields = { parent, child: this.guid, location, placement: 1, sequences };
    return { name: 'ParentEvent', fields };
  }

  #next(stamp: string): number {
    return (this.stamps[stamp] = (this.stamps[stamp] + 1) & 0xffff);
  }

  #message(name: ServerMessage['name'], fields: object, ...stamps: string[]): ServerMessage {
    for (const stamp of stamps) this.#next(stamp);
    const sequences = { ...this.stamps };
    return { name, fields: { guid: this.guid, ...fields, sequences } } as ServerMessage;
  }
}
