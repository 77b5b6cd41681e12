import type { Entity } from './entity.ts';

/** Each entity names at most one guid. This finds those that name a guid with no search of them all. */
export class Ties {
  readonly #guidOf = new Map<Entity, number>();
  readonly #tiedTo = new Map<number, Set<Entity>>();

  /** It replaces the entity's last tie. With no guid, or 0, it has none. */
  tie(entity: Entity, guid?: number): void {
    const before = this.#guidOf.get(entity) ?? 0;
    const others = this.#tiedTo.get(before);
    others?.delete(entity);
    if (others?.size === 0) this.#tiedTo.delete(before);
    if (!guid) return void this.#guidOf.delete(entity);
    this.#guidOf.set(entity, guid);
    this.#tiedTo.set(guid, (this.#tiedTo.get(guid) ?? new Set<Entity>()).add(entity));
  }

  to(guid: number): Entity[] {
    return [...(this.#tiedTo.get(guid) ?? [])];
  }
}
