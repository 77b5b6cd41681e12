// The order of things in their containers. It follows the server's words about slots alone, since
// those keep their order, while a create may come before or after them.

import type { ServerFields, ServerMessage } from '../../protocol/index.ts';
import type { Entities } from '../../world/entities.ts';
import type { Entity } from '../../world/entity.ts';

type Contents = ServerFields<'ViewContents'>['contents'];

/** Packs and foci are counted apart from all else. */
interface Rows {
  readonly items: number[];
  readonly packs: number[];
}

const CONTAINER_PROPERTY = 2;

export class Slots {
  readonly #entities: Entities;
  readonly #byContainer = new Map<number, Rows>();

  constructor(entities: Entities) {
    this.#entities = entities;
  }

  /** What has no slot yet is new, and comes first. */
  arrange(container: number, contents: readonly Entity[]): Entity[] {
    const { items = [], packs = [] } = this.#byContainer.get(container) ?? {};
    const ranks = new Map([...items, ...packs].map((guid, rank) => [guid, rank]));
    const rankOf = ({ guid, incarnation }: Entity) => ranks.get(guid) ?? -incarnation;
    return contents.toSorted((a, b) => rankOf(a) - rankOf(b));
  }

  /** How many things the server has listed there, whether or not it has described them yet. */
  listedIn(container: number): number {
    const rows = this.#byContainer.get(container);
    return rows ? rows.items.length + rows.packs.length : 0;
  }

  receive({ name, fields }: ServerMessage): void {
    switch (name) {
      case 'PlayerDescription':
        return this.#list(this.#entities.playerGuid, fields.inventory);
      case 'ViewContents':
        return this.#list(fields.guid, fields.contents);
      case 'InventoryPutObjInContainer':
        return this.#put(fields);
      case 'UpdateObject':
        // Retail moves what has been remade to the first slot, and ACE silently does likewise.
        this.#remove(fields.guid)?.unshift(fields.guid);
        break;
      case 'PublicUpdateInstanceId':
        if (fields.property === CONTAINER_PROPERTY) this.#remove(fields.guid);
        break;
      case 'DeleteObject':
        if (this.#entities.get(fields.guid)) break;
        this.#byContainer.delete(fields.guid);
        this.#remove(fields.guid);
        break;
      case 'CloseGroundContainer':
        this.#byContainer.delete(fields.guid);
        break;
      case 'WieldObject':
      case 'InventoryPutObjectIn3D':
      case 'InventoryRemoveObject':
        this.#remove(fields.guid);
        break;
      default:
    }
  }

  #list(container: number, contents: Contents): void {
    const row = (packs: boolean) =>
      contents.filter(({ slotKind }) => (slotKind !== 0) === packs).map(({ guid }) => guid);
    this.#byContainer.set(container, { items: row(false), packs: row(true) });
  }

  /** A container that was never listed is somebody else's. */
  #put({ guid, container, slot, slotKind }: ServerFields<'InventoryPutObjInContainer'>): void {
    this.#remove(guid);
    const rows = this.#byContainer.get(container);
    rows?.[slotKind === 0 ? 'items' : 'packs'].splice(Math.max(0, slot), 0, guid);
  }

  /** Gives the row that it was in. */
  #remove(guid: number): number[] | undefined {
    for (const { items, packs } of this.#byContainer.values()) {
      for (const row of [items, packs]) {
        const slot = row.indexOf(guid);
        if (slot < 0) continue;
        row.splice(slot, 1);
        return row;
      }
    }
    return undefined;
  }
}
