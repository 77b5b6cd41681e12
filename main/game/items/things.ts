// Finds whatever the player can point at or name, and says where it stands.

import type { ItemView } from '../../../shared/ipc/views/items.ts';
import { sameName } from '../../../shared/same-name.ts';
import type { Entity } from '../../world/entity.ts';
import { presentationOf } from '../../world/presentation.ts';
import type { World } from '../../world/world.ts';
import { isCalled } from '../names.ts';
import { nearest } from '../nearby.ts';
import { deedsOf, type Standing } from './deeds.ts';
import type { Inventory } from './inventory.ts';
import { itemView } from './item-view.ts';
import { nameOf, type Thing } from './thing.ts';

/**
 * Those of that name, plural or guid. Failing them, those with these words in their name, as long
 * as all have the same name.
 */
export function called<Each extends Thing>(things: readonly Each[], wanted: string): Each[] {
  const namesOf = (thing: Thing) => [nameOf(thing), nameOf(thing, 2)];
  const exact = things.filter(
    (thing) => isCalled(thing, wanted) || namesOf(thing).some((name) => sameName(name, wanted)),
  );
  if (exact.length > 0) return exact;
  const words = ` ${wanted.toLowerCase()} `;
  const partly = things.filter((thing) =>
    namesOf(thing).some((name) => ` ${name.toLowerCase()} `.includes(words)),
  );
  return new Set(partly.map((thing) => nameOf(thing))).size === 1 ? partly : [];
}

export class Things {
  readonly #world: World;
  readonly #inventory: Inventory;
  readonly #lists: (() => readonly Thing[])[] = [];

  constructor(world: World, inventory: Inventory) {
    this.#world = world;
    this.#inventory = inventory;
  }

  /** Whatever `list` gives at the time can be selected, named and examined. */
  lend(list: () => readonly Thing[]): void {
    this.#lists.push(list);
  }

  get(guid: number): Thing | undefined {
    const entity = this.#world.entities.get(guid);
    if (entity && this.standingOf(entity) !== 'listed') return entity;
    return this.#listed.find((thing) => thing.guid === guid);
  }

  standingOf({ guid }: Thing): Standing {
    const { entities } = this.#world;
    if (guid === entities.playerGuid) return 'self';
    if (this.#inventory.owns(guid)) return this.#inventory.wears(guid) ? 'worn' : 'packed';
    if (this.#inventory.stores(guid)) return 'stored';
    const entity = entities.get(guid);
    return entity && presentationOf(entity, entities).present ? 'about' : 'listed';
  }

  viewOf(thing: Thing): ItemView {
    return itemView(thing, deedsOf(thing, this.standingOf(thing)));
  }

  /** By its name or guid, in the first of those standings that has it, and there the nearest. */
  find(wanted: string, standings: readonly Standing[]): Thing | undefined {
    const { player } = this.#world;
    if (standings.includes('self') && /^(me|myself|self)$/i.test(wanted)) return player;
    return called(
      standings.flatMap((standing) => this.#all(standing)),
      wanted,
    )[0];
  }

  get #listed(): Thing[] {
    return this.#lists.flatMap((list) => list());
  }

  #all(standing: Standing): readonly Thing[] {
    const { player } = this.#world;
    const stands = (entity: Entity) => this.standingOf(entity) === standing;
    switch (standing) {
      case 'self':
        return player ? [player] : [];
      case 'packed':
      case 'worn':
        return this.#inventory.owned.filter(stands);
      case 'stored':
        return this.#inventory.stored;
      case 'about':
        return nearest(this.#world, ({ entity }) => stands(entity));
      case 'listed':
        return this.#listed;
    }
  }
}
