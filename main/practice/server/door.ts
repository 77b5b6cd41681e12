// A door as ACE serves one. It is ethereal from the moment it opens until it has swung shut again.

import { rotate } from '../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../shared/space/position.ts';
import {
  DESCRIPTION_FLAG,
  MOTION,
  PHYSICS_STATE,
  shortMotion,
  STANCE,
  type Movement,
  type ServerMessage,
} from '../../protocol/index.ts';
import { DOOR, PERSON } from '../world/content.ts';
import type { DoorPlan } from '../world/dwellings.ts';
import { Stamps } from './stamps.ts';
import type { Thing, Zone } from './zone.ts';

const SWING_MS = DOOR.swingS * 1000;
/** How often a door that has shut on someone looks again. */
const HELD_POLL_MS = 1000;

export class Door implements Thing {
  readonly guid: number;
  readonly position: Position;
  readonly #plan: DoorPlan;
  readonly #zone: Zone;
  readonly #stamps = new Stamps(0);
  #isOpen = false;
  #state: number = DOOR.physicsState;
  #swingsUntilMs = 0;
  #shutsAtMs = Infinity;
  #hardensAtMs = Infinity;

  constructor(guid: number, plan: DoorPlan, zone: Zone) {
    this.guid = guid;
    this.position = plan.position;
    this.#plan = plan;
    this.#zone = zone;
    zone.add(this);
  }

  creation(): ServerMessage {
    const { guid, position } = this;
    const physics = {
      flags: 0,
      state: this.#state,
      movement: this.#movement(),
      autonomous: false,
      position,
      motionTable: DOOR.motionTable,
      setup: DOOR.setup,
      sequences: this.#stamps.current(),
    };
    const weenie = {
      flags: 0,
      name: this.#plan.name,
      wcid: this.#plan.weenie,
      icon: 0,
      itemType: DOOR.itemType,
      descriptionFlags:
        DESCRIPTION_FLAG.stuck | DESCRIPTION_FLAG.attackable | DESCRIPTION_FLAG.door,
      usable: DOOR.usable,
      useRadiusM: DOOR.useRadiusM,
    };
    const dressing = { palette: 0, subPalettes: [], textureSwaps: [], partSwaps: [] };
    return { name: 'CreateObject', fields: { guid, dressing, physics, weenie } };
  }

  /** Does nothing while it is swinging. */
  use(nowMs: number): void {
    if (nowMs >= this.#swingsUntilMs) this.#swing(nowMs);
  }

  tick(nowMs: number): void {
    if (nowMs >= this.#shutsAtMs) this.#swing(nowMs);
    if (nowMs < this.#hardensAtMs) return;
    const isHeld = this.#zone.players.some(({ position }) => this.#touches(position));
    this.#hardensAtMs = isHeld ? nowMs + HELD_POLL_MS : Infinity;
    if (!isHeld) this.#setState(DOOR.physicsState);
  }

  #swing(nowMs: number): void {
    const opens = (this.#isOpen = !this.#isOpen);
    this.#swingsUntilMs = nowMs + SWING_MS;
    this.#shutsAtMs = opens ? nowMs + DOOR.shutsAfterS * 1000 : Infinity;
    this.#hardensAtMs = opens ? Infinity : this.#swingsUntilMs;
    const sequences = this.#stamps.advance('serverControl', 'movement');
    const fields = { guid: this.guid, sequences, autonomous: false, movement: this.#movement() };
    this.#zone.broadcast(this, { name: 'UpdateMotion', fields });
    if (opens) this.#setState(DOOR.physicsState | PHYSICS_STATE.ethereal);
  }

  #setState(state: number): void {
    this.#state = state;
    const fields = { guid: this.guid, state, sequences: this.#stamps.advance('state') };
    this.#zone.broadcast(this, { name: 'SetState', fields });
  }

  #movement(): Movement {
    const stance = shortMotion(STANCE.nonCombat);
    const forwardCommand = shortMotion(this.#isOpen ? MOTION.on : MOTION.off);
    return {
      kind: 'state',
      flags: 0,
      stance,
      state: { flags: 0, commands: [], stance, forwardCommand },
    };
  }

  #touches(person: Position): boolean {
    const [i, j, k, w] = this.position.rotation;
    const [across, out, up] = rotate(displacement(this.position, person), [-i, -j, -k, w]);
    return (
      Math.abs(across) < DOOR.widthM / 2 &&
      Math.abs(out) < PERSON.radiusM + DOOR.thicknessM / 2 &&
      Math.abs(up) < PERSON.heightM
    );
  }
}
