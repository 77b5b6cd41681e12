// Anything that clients are told of, and the messages that tell them.

import type { Dressing } from '../../../shared/ipc/receipts.ts';
import { ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../shared/space/position.ts';
import {
  shortMotion,
  STANCE,
  type Movement,
  type PhysicsDescription,
  type ServerFields,
  type ServerMessage,
  type WeenieDescription,
} from '../../protocol/index.ts';
import { Stamps } from './stamps.ts';

export const SHOWN_ON_RADAR = 4;
export const RADAR_COLOUR = { blue: 1, yellow: 8 } as const;

const UNDRESSED: Dressing = { palette: 0, subPalettes: [], textureSwaps: [], partSwaps: [] };

/** What a thing's create says to begin with. */
export interface Description {
  readonly dressing?: Dressing;
  readonly physics: Omit<PhysicsDescription, 'flags' | 'position' | 'sequences'>;
  readonly weenie: Omit<WeenieDescription, 'flags' | 'icon'> & { readonly icon?: number };
}

/** The parts of a create that depend on what a thing is doing now. */
export interface Particulars {
  readonly physics?: Partial<PhysicsDescription>;
  readonly weenie?: Partial<WeenieDescription>;
}

/** Standing still, and holding a pose or playing an action. */
export function posture(command: number, fullStance: number = STANCE.nonCombat): Movement {
  const stance = shortMotion(fullStance);
  const state = { flags: 0, commands: [], stance, forwardCommand: shortMotion(command) };
  return { kind: 'state', flags: 0, stance, state };
}

/** Each method that changes a thing returns the message that announces the change. */
export class Thing {
  readonly guid: number;
  readonly name: string;
  readonly wcid: number;
  dressing: Dressing;
  position: Position;
  protected readonly stamps: Stamps;
  readonly #description: Description;
  #state: number;
  #movement: Movement | undefined;

  constructor(guid: number, position: Position, description: Description, instance = 0) {
    this.guid = guid;
    this.name = description.weenie.name;
    this.wcid = description.weenie.wcid;
    this.dressing = description.dressing ?? UNDRESSED;
    this.position = position;
    this.stamps = new Stamps(instance);
    this.#description = description;
    this.#state = description.physics.state;
    this.#movement = description.physics.movement;
  }

  get state(): number {
    return this.#state;
  }

  get instance(): number {
    return this.stamps.current().instance;
  }

  /** What comes and goes with it, such as a weapon in its hand. */
  get belongings(): readonly Thing[] {
    return [];
  }

  /** What can be examined through it, such as a chest's contents or a vendor's wares. */
  get exhibits(): readonly Thing[] {
    return this.belongings;
  }

  get healthShare(): number {
    return 1;
  }

  creation(): ServerMessage {
    const { guid, dressing, position } = this;
    const particulars = this.particulars();
    const physics = {
      ...this.#description.physics,
      ...(this.#movement && { movement: this.#movement, autonomous: false }),
      ...{ flags: 0, state: this.#state, position, sequences: this.stamps.current() },
      ...particulars.physics,
    };
    const weenie = { flags: 0, icon: 0, ...this.#description.weenie, ...particulars.weenie };
    return { name: 'CreateObject', fields: { guid, dressing, physics, weenie } };
  }

  deletion(): ServerMessage {
    return { name: 'DeleteObject', fields: { guid: this.guid, sequences: this.stamps.current() } };
  }

  reportPosition(
    grounded = true,
    extras: Pick<ServerFields<'UpdatePosition'>, 'placement'> = {},
  ): ServerMessage {
    const { guid, position } = this;
    const sequences = this.stamps.advance('position');
    const fields = { guid, flags: 0, position, grounded, sequences, ...extras };
    return { name: 'UpdatePosition', fields };
  }

  /** `autonomous` marks a motion that the player's own client began. */
  announce(movement: Movement, autonomous: boolean): ServerMessage {
    this.#movement = movement;
    if (!autonomous) this.stamps.advance('serverControl');
    const sequences = this.stamps.advance('movement');
    return { name: 'UpdateMotion', fields: { guid: this.guid, sequences, autonomous, movement } };
  }

  pose(command: number, stance?: number): ServerMessage {
    return this.announce(posture(command, stance), false);
  }

  launch(velocity: Vec3, omega = ZERO): ServerMessage {
    const sequences = this.stamps.advance('vector');
    return { name: 'VectorUpdate', fields: { guid: this.guid, velocity, omega, sequences } };
  }

  setState(state: number): ServerMessage {
    this.#state = state;
    const sequences = this.stamps.advance('state');
    return { name: 'SetState', fields: { guid: this.guid, state, sequences } };
  }

  effect(effect: number, intensity = 1): ServerMessage {
    return { name: 'PlayEffect', fields: { guid: this.guid, effect, intensity } };
  }

  sound(sound: number): ServerMessage {
    return { name: 'Sound', fields: { guid: this.guid, sound, volume: 1 } };
  }

  protected particulars(): Particulars {
    return {};
  }
}

/** Over the ground, whatever their heights. */
export function distanceM(a: Pick<Thing, 'position'>, b: Pick<Thing, 'position'>): number {
  const [east, north] = displacement(a.position, b.position);
  return Math.hypot(east, north);
}
