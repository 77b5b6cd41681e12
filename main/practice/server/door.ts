// A door as ACE serves one. It is ethereal from the moment it opens until it has swung shut again.

import { rotate } from '../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../shared/space/position.ts';
import { DESCRIPTION_FLAG, MOTION, PHYSICS_STATE } from '../../protocol/index.ts';
import { DOOR, PERSON } from '../world/content.ts';
import type { DoorPlan } from '../world/dwellings.ts';
import { SOUND_TABLES } from '../world/sound/ids.ts';
import type { Script } from './agenda.ts';
import { Fixture } from './fixture.ts';
import { posture } from './thing.ts';
import type { Zone } from './zone.ts';

/** How often a door that has shut on someone looks again. */
const HELD_POLL_S = 1;

export class Door extends Fixture {
  readonly #zone: Zone;
  #isOpen = false;
  #swingsUntilMs = 0;

  constructor(guid: number, { name, weenie: wcid, position }: DoorPlan, zone: Zone) {
    const { setup, motionTable, physicsState: state, itemType, usable } = DOOR;
    const physics = {
      setup,
      motionTable,
      soundTable: SOUND_TABLES.door,
      state,
      movement: posture(MOTION.off),
    };
    const { stuck, attackable, door } = DESCRIPTION_FLAG;
    const weenie = { name, wcid, itemType, usable, descriptionFlags: stuck | attackable | door };
    super(guid, position, { physics, weenie }, { ...DOOR, radiusM: DOOR.widthM / 2 });
    this.#zone = zone;
  }

  /** Does nothing while it is swinging. */
  override use(): void {
    const { agenda } = this.#zone;
    if (agenda.nowMs < this.#swingsUntilMs) return;
    agenda.cancel(this);
    agenda.run(this.#isOpen ? this.#shut() : this.#open(), this);
  }

  *#open(): Script {
    this.#swing(true);
    this.#zone.broadcast(this, this.setState(DOOR.physicsState | PHYSICS_STATE.ethereal));
    yield DOOR.shutsAfterS;
    yield* this.#shut();
  }

  *#shut(): Script {
    this.#swing(false);
    yield DOOR.swingS;
    while (this.#zone.players.some(({ position }) => this.#touches(position))) yield HELD_POLL_S;
    this.#zone.broadcast(this, this.setState(DOOR.physicsState));
  }

  #swing(opens: boolean): void {
    this.#isOpen = opens;
    this.#swingsUntilMs = this.#zone.agenda.nowMs + DOOR.swingS * 1000;
    this.#zone.broadcast(this, this.pose(opens ? MOTION.on : MOTION.off));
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
