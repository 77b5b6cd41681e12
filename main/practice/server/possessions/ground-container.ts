// A chest or a corpse. One player at a time looks into it.

import type { Position } from '../../../../shared/space/position.ts';
import { DESCRIPTION_FLAG } from '../../../protocol/index.ts';
import type { Actor } from '../actor.ts';
import { Fixture, type Reach } from '../fixture.ts';
import type { Description } from '../thing.ts';
import type { Zone } from '../zone.ts';
import { Pack, type Item } from './item.ts';

const ITEM_SLOTS = 120;
const PACK_SLOTS = 10;
const USABLE_WHEN_VIEWED = 0x30;
const CORPSE_REACH: Reach = { radiusM: 0.3, heightM: 1, useRadiusM: 2 };

export abstract class GroundContainer extends Fixture {
  readonly pack: Pack;
  readonly isCorpse: boolean;
  protected readonly zone: Zone;
  #viewer: Actor | undefined;

  constructor(
    guid: number,
    position: Position,
    description: Description,
    zone: Zone,
    reach = CORPSE_REACH,
  ) {
    const { itemCapacity = ITEM_SLOTS, containerCapacity = PACK_SLOTS } = description.weenie;
    const capacity = { itemCapacity, containerCapacity };
    const weenie = { usable: USABLE_WHEN_VIEWED, ...description.weenie, ...capacity };
    super(guid, position, { ...description, weenie }, reach);
    this.pack = new Pack(guid, itemCapacity, containerCapacity);
    this.isCorpse = (weenie.descriptionFlags & DESCRIPTION_FLAG.corpse) !== 0;
    this.zone = zone;
  }

  static viewedBy({ actor, zone }: { actor: Actor; zone: Zone }): GroundContainer | undefined {
    return zone
      .inSightOf(actor)
      .filter((thing) => thing instanceof GroundContainer)
      .find((container) => container.#viewer === actor);
  }

  override get exhibits(): readonly Item[] {
    return this.pack.everything;
  }

  get items(): readonly Item[] {
    return this.pack.items;
  }

  /** One who has walked off or been carried off may never have shut it. */
  get isWatched(): boolean {
    return this.#viewer !== undefined && this.isWithinReachOf(this.#viewer);
  }

  get isOpen(): boolean {
    return this.#viewer !== undefined;
  }

  /** For filling it while it is shut. */
  put(item: Item): void {
    this.pack.insert(item, Infinity);
  }

  /** ACE lists the contents before it creates them. A second use shuts it. */
  override use(user: Actor): void {
    if (this.#viewer === user) return this.close();
    if (!this.isWatched) this.close();
    const text = this.#viewer ? `Someone else has the ${this.name} open.` : this.refusalTo(user);
    const send = this.zone.sendTo.bind(this.zone, user);
    if (text !== undefined) return send({ name: 'CommunicationTransientString', fields: { text } });
    this.#viewer = user;
    this.opened();
    const packs = [this.pack, ...this.items.flatMap(({ contents }) => contents ?? [])];
    for (const pack of packs) send(pack.listing());
    for (const item of this.pack.everything) send(item.creation());
  }

  close(): void {
    const viewer = this.#viewer;
    if (!viewer) return;
    this.#viewer = undefined;
    this.zone.sendTo(viewer, { name: 'CloseGroundContainer', fields: { guid: this.guid } });
    this.closed();
  }

  /** Why this person may not open it, if they may not. */
  protected abstract refusalTo(user: Actor): string | undefined;

  protected opened(): void {
    // For a chest to raise its lid.
  }

  protected closed(): void {
    // For a chest to lower its lid, or a corpse to decay.
  }
}
