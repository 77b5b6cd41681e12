// A chest that locks itself and fills again some time after it was opened.

import { SOUND } from '../../../../shared/sounds.ts';
import { MOTION } from '../../../protocol/index.ts';
import type { Resident, Weenie } from '../../catalogue/index.ts';
import type { Actor } from '../actor.ts';
import type { Script } from '../agenda.ts';
import { PERSON_REACH } from '../fixture.ts';
import type { Zone } from '../zone.ts';
import { describe } from './description.ts';
import { GroundContainer } from './ground-container.ts';
import { makeItem } from './item.ts';

const LOCKED_PROPERTY = 3;

export class Chest extends GroundContainer {
  readonly weenie: Weenie;
  #isLocked = true;
  #lockSequence = 0;

  constructor(guid: number, { weenie, home }: Resident, zone: Zone) {
    const { useRadiusM = PERSON_REACH.useRadiusM } = weenie.properties;
    super(guid, home, describe(weenie), zone, { ...PERSON_REACH, ...weenie.size, useRadiusM });
    this.weenie = weenie;
    this.#fill();
  }

  get isLocked(): boolean {
    return this.#isLocked;
  }

  unlock(): void {
    this.#setLocked(false);
    this.zone.broadcast(this, this.sound(SOUND.unlock));
    this.zone.agenda.run(this.#reset(), this);
  }

  override use(user: Actor): void {
    super.use(user);
    if (this.#isLocked) this.zone.broadcast(this, this.sound(SOUND.stillLocked));
  }

  protected override refusalTo(): string | undefined {
    return this.#isLocked ? `The ${this.name} is locked.` : undefined;
  }

  protected override opened(): void {
    this.zone.broadcast(this, this.pose(MOTION.on));
  }

  protected override closed(): void {
    this.zone.broadcast(this, this.pose(MOTION.off));
  }

  *#reset(): Script {
    do yield this.weenie.properties.resetS ?? Infinity;
    while (this.isWatched);
    this.close();
    this.#fill();
    this.#setLocked(true);
  }

  /** What a player left in it stays. */
  #fill(): void {
    for (const { weenie, count } of this.weenie.contents ?? []) {
      if (this.items.some((item) => item.weenie === weenie)) continue;
      const item = makeItem(this.zone, weenie.id, count);
      if (this.pack.hasRoomFor(item)) this.put(item);
    }
  }

  #setLocked(value: boolean): void {
    this.#isLocked = value;
    const sequence = this.#lockSequence++ & 0xff;
    const fields = { sequence, guid: this.guid, property: LOCKED_PROPERTY, value };
    this.zone.broadcast(this, { name: 'PublicUpdatePropertyBool', fields });
  }
}
