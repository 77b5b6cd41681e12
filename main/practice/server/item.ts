// A weapon or shield, on the ground or in someone's hand.

import type { Position } from '../../../shared/space/position.ts';
import { DESCRIPTION_FLAG, PHYSICS_STATE, type ServerMessage } from '../../protocol/index.ts';
import { PLACEMENT } from '../world/content.ts';
import { SOUND_TABLES } from '../world/sound/ids.ts';
import { Thing, type Particulars } from './thing.ts';

const { ethereal, ignoreCollisions, gravity } = PHYSICS_STATE;

/** Where on its bearer a thing hangs, and which of its own poses it takes there. */
export interface Hold {
  readonly location: number;
  readonly placement: number;
}

export interface Gear extends Hold {
  readonly name: string;
  readonly weenie: number;
  readonly setup: number;
  readonly itemType: number;
  readonly wieldSlot: number;
}

export class Item extends Thing {
  readonly gear: Gear;
  wielder: Thing | undefined;

  constructor(guid: number, gear: Gear, position: Position) {
    const { name, weenie: wcid, setup, itemType, wieldSlot: validLocations } = gear;
    super(guid, position, {
      physics: {
        setup,
        soundTable: SOUND_TABLES.thing,
        state: ethereal | ignoreCollisions | gravity,
        placement: PLACEMENT.resting,
      },
      weenie: {
        name,
        wcid,
        itemType,
        validLocations,
        descriptionFlags: DESCRIPTION_FLAG.attackable,
      },
    });
    this.gear = gear;
  }

  /** Whether wielding it is enough to put it on the body. */
  get isShown(): boolean {
    return this.gear.location !== 0;
  }

  /** It leaves the ground or the hand, and is nowhere. */
  pickup(): ServerMessage {
    const sequences = this.stamps.advance('position');
    return { name: 'PickupEvent', fields: { guid: this.guid, sequences } };
  }

  attachment(parent: Thing, { location, placement }: Hold = this.gear): ServerMessage {
    const childPosition = this.stamps.advance('position').position;
    const sequences = { parentInstance: parent.instance, childPosition };
    const fields = { parent: parent.guid, child: this.guid, location, placement, sequences };
    return { name: 'ParentEvent', fields };
  }

  /** ACE marks this as a teleport, so that clients don't slide it there. */
  restAt(position: Position): ServerMessage {
    this.position = position;
    this.stamps.advance('teleport');
    return this.reportPosition(true, { placement: PLACEMENT.resting });
  }

  protected override particulars(): Particulars {
    if (!this.wielder) return {};
    const { guid, position } = this.wielder;
    const { location, placement, wieldSlot } = this.gear;
    const weenie = { wielder: guid, wieldedLocation: wieldSlot };
    if (!this.isShown) return { physics: { position: undefined }, weenie };
    return { physics: { parent: { guid, location }, placement, position }, weenie };
  }
}
